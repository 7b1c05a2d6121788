"""Noticing that a file was probably not read as it was meant."""

import re
from collections.abc import Sequence

from dilmar.kazakh import CYRILLIC, normalise
from dilmar.support import InputError, Text, clip
from pipeline.formats.glosses import kazakh_share
from pipeline.formats.layout import Row, SourceTable

_FEWEST_FAULTS = 2
_FEWEST_FOR_A_LANGUAGE = 5
_WORDS = re.compile(r"[\u0400-\u04ff?][\u0400-\u04ff\d\s.,'’!?\u2010-\u2015-]*")
_SIGNS = {
    r"<[?!/]?[a-zA-Z]": Text(
        "It seems to be XML or HTML. For an Apertium dictionary, give --format dix; save any other as a table."
    ),
    r"(?i)\b(?:insert\s+into|create\s+table|values\s*\()": Text("It seems to be SQL. Export its table as CSV."),
    r'^\s*[\[{]\s*["{\[]': Text("It seems to be JSON: give --format json."),
}


def check_reading(table: SourceTable, sample: Sequence[Row]) -> None:
    """Raises InputError if most of the first rows have no Kazakh word where the words were looked for."""
    place, pos = table.columns["word"], table.columns.get("pos")
    rows = [
        (line, cells)
        for line, cells in sample
        if cells[place].strip() and (pos is None or cells[pos] != "other_language")
    ]
    faulty = [(line, cells) for line, cells in rows if not _WORDS.fullmatch(normalise(cells[place].strip()))]
    if len(faulty) >= _FEWEST_FAULTS and len(faulty) > len(rows) / 2:
        raise _misread(table, faulty[0], _advice([cells for _, cells in faulty]))
    if len(rows) >= _FEWEST_FOR_A_LANGUAGE and not table.is_laid_out and "gloss_kk" in table.columns:
        words, glosses = ([cells[at] for _, cells in rows] for at in (place, table.columns["gloss_kk"]))
        if kazakh_share(words) == 0 and kazakh_share(glosses) > 0.4:
            raise _misread(
                table,
                rows[0],
                Text("The Kazakh seems to stand second. Save the file as a table, and give --column word=2."),
            )


def _advice(rows: Sequence[list[str]]) -> Text:
    lines = [" ".join(cells) for cells in rows]
    for sign, advice in _SIGNS.items():
        if any(re.search(sign, line) for line in lines[:20]):
            return advice
    if not any(map(CYRILLIC.search, lines)):
        return Text(
            "It seems to be in Latin script, and only Cyrillic is read. If it shows as nonsense, give --encoding."
        )
    return Text("Name the column of the words with --column word=N, or the kind of file with --format.")


def _misread(table: SourceTable, row: Row, advice: Text) -> InputError:
    line, cells = row
    text = Text(
        "Most rows have no Kazakh word where one was looked for; this one has “{found}”. {advice}",
        found=clip(cells[table.columns["word"]].strip()),
        advice=advice,
    )
    return InputError("misread", text, table.name, line)

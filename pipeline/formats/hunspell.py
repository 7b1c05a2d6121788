"""Hunspell `.dic`: a count, then `word/FLAGS`, perhaps with fields such as `po:noun`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from dilmar.support import GZIP, read_lines
from pipeline.formats.layout import Lines, Row, SourceTable

_END_OF_WORD = re.compile(r"(?<!\\)/|\t| +(?=[a-z]{2}:)")
_POS = re.compile(r"\spo:(\S+)")
# By the option of the affix file that names the flag: the cells of a word that Hunspell does not accept alone.
_NOT_ALONE = {
    "FORBIDDENWORD": ["", "0"],
    **{option: ["not_a_word", "1"] for option in ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")},
}


class Affixes:
    """What the `.aff` beside a dictionary says of its flags."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        rows = [row for line in lines if len(row := line.split()) > 1]
        self._kind = next((row[1] for row in rows if row[0] == "FLAG"), "")
        self._aliases = [row[1] for row in rows if row[0] == "AF"]  # The first is their count.
        self._not_alone = {row[1]: _NOT_ALONE[row[0]] for row in rows if row[0] in _NOT_ALONE}

    def refusal(self, flags: str) -> list[str] | None:
        if self._aliases and flags.isdecimal() and len(flags) < 9 and int(flags) < len(self._aliases):
            flags = self._aliases[int(flags)]
        each = flags.split(",") if self._kind == "num" else re.findall(".." if self._kind == "long" else ".", flags)
        return next((self._not_alone[flag] for flag in each if flag in self._not_alone), None)


def read_hunspell(name: str, lines: Lines, path: Path, encoding: str | None) -> SourceTable:
    beside = path.with_name(path.name.removesuffix(GZIP) or "-").with_suffix(".aff")
    affixes = Affixes(line for _, line in read_lines(beside, encoding)) if beside.is_file() else Affixes()
    return SourceTable.of(name, ("word", "pos", "active"), _records(lines, affixes), is_list=True)


def _records(lines: Lines, affixes: Affixes) -> Iterator[Row]:
    first = True
    for number, line in lines:
        text = line.strip()
        if not text or text.startswith(("#", "/")):
            continue
        if not (first and text.split()[0].isdecimal()):
            word = _END_OF_WORD.split(text, maxsplit=1)[0]
            flags = text[len(word) :].split()[0][1:] if text[len(word) :].startswith("/") else ""
            yield number, [word.replace("\\/", "/"), *(affixes.refusal(flags) or [",".join(_POS.findall(text))])]
        first = False

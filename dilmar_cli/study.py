"""The study list: missed words as a CSV file that Anki imports with no questions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dilmar.lexicon import Lexicon
from dilmar_cli import meanings, sheets
from dilmar_cli.messages import translate

ANKI_HEADER = "#separator:Comma\n#html:false\n#tags column:3\n#columns:"


def study_lines(missed: Sequence[Mapping[str, Any]], lexicon: Lexicon, pattern: str) -> Iterator[str]:
    entries = lexicon.lookup_all(row["word"] for row in missed)
    rows = (
        (
            entry.word,
            translate(meanings.meaning(entry)),
            "dilmar model-written-gloss" if meanings.MODEL in (entry.gloss_by or "") else "dilmar",
            row["count"],
            meanings.link(pattern, entry.word),
        )
        for entry, row in zip(entries, missed, strict=True)
    )
    yield ANKI_HEADER
    yield from sheets.csv_lines(("word", "meaning", "tags", "missed", "link"), rows)

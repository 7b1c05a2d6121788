"""The study list: missed words as a CSV file that Anki imports with no questions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dilmar.lexicon import Lexicon
from dilmar.support import Language
from dilmar_cli.reports.sheets import csv_lines
from dilmar_cli.views import words

ANKI_HEADER = "#separator:Comma\n#html:false\n#tags column:3\n#columns:"


def study_lines(
    missed: Sequence[Mapping[str, Any]], lexicon: Lexicon, language: Language, pattern: str
) -> Iterator[str]:
    entries = lexicon.lookup_all(row["word"] for row in missed)
    rows = (
        (
            entry.word,
            words.meaning(entry).render(language),
            "dilmar model-written-gloss" if words.MODEL in (entry.gloss_by or "") else "dilmar",
            row["count"],
            words.link(pattern, entry.word),
        )
        for entry, row in zip(entries, missed, strict=True)
    )
    yield ANKI_HEADER
    yield from csv_lines(("word", "meaning", "tags", "missed", "link"), rows)

"""The study list: the words that a player missed or met, as a CSV file that Anki imports with no questions."""

from collections.abc import Iterator
from itertools import islice

from dilmar.analysis import Trends
from dilmar.lexicon import Lexicon
from dilmar.support import Language
from dilmar_cli.reports.sheets import csv_lines
from dilmar_cli.views import words

# There is no `#columns:` line. With one, Anki fills only the fields of those names, which differ with its language.
ANKI_HEADER = "#separator:Comma\n#html:false\n#tags column:3\n"


def study_lines(trends: Trends, lexicon: Lexicon, language: Language, pattern: str) -> Iterator[str]:
    missed, met = ({row["word"]: row["count"] for row in rows} for rows in (trends.missed, trends.met))
    rows = []
    for entry in lexicon.lookup_all(missed | met):
        word = entry.word
        tags = ["dilmar", *(tag for tag, counts in (("missed", missed), ("met", met)) if word in counts)]
        tags += ["model-written-gloss"] if words.model_notes([entry]) else []
        back = words.meaning(entry).render(language)
        rows.append((word, back, " ".join(tags), missed.get(word, 0), words.link(pattern, word)))
    yield ANKI_HEADER
    yield from islice(csv_lines((), rows), 1, None)

"""Stage 7: give the words that have no tier one, from a frequency list."""

import re
from collections import Counter

import pandas as pd

from dilmar.kazakh import is_form, normalise, possible_bases
from pipeline.formats import read_word_tables
from pipeline.report import Report
from pipeline.sources import ReadOptions, Source
from pipeline.vocabulary import REMARKS, key

# The commonest words that together make up this share of what the list counts.
_SHARES = {"common": 0.8, "standard": 0.98}
_FORMS_CREDITED = 100_000
_COUNT = re.compile(r"\d{1,15}(?:[.,]\d{1,15})?")
_THOUSANDS = re.compile(r"[\s,.](?=\d{3}(?!\d))")


def set_tiers(words: pd.DataFrame, frequencies: Source, options: ReadOptions, report: Report) -> pd.DataFrame:
    """A form counts for its base, and a word that the list lacks is rare."""
    playable, counts = set(words["word"]), Counter[str]()
    for place, (form, count) in enumerate(_read_counts(frequencies, options, report).most_common()):
        if form in playable:
            counts[form] += count
        elif place < _FORMS_CREDITED and (bases := [b for b in possible_bases(form) & playable if is_form(form, b)]):
            counts[max(bases, key=lambda base: (len(base), base))] += count
    tiers: dict[str, str] = {}
    by_count: dict[int, str] = {}
    before, total = 0, counts.total()
    for word, count in counts.most_common():
        tier = next((tier for tier, share in _SHARES.items() if before < share * total), "rare")
        tiers[word], before = by_count.setdefault(count, tier), before + count
    return words.assign(tier=words["tier"].mask(words["tier"].eq(""), words["word"].map(tiers).fillna("rare")))


def _read_counts(source: Source, options: ReadOptions, report: Report) -> Counter[str]:
    """A list with no counts is taken to be in order, the commonest first."""
    counts = Counter[str]()
    for table in read_word_tables(source, ReadOptions(options.encoding), report.notices):
        word = table.columns["word"]
        titled = [place for place, title in enumerate(table.header[1]) if REMARKS.get(key(title)) == "count"]
        for rank, (_, cells) in enumerate(table.records, 1):
            chosen = [cells[place] for place in titled if place < len(cells)] or [
                *cells[word + 1 :],
                *(c for c in cells[:word] if c.strip() != str(rank)),
            ]
            number = next(filter(_COUNT.fullmatch, (_THOUSANDS.sub("", cell.strip()) for cell in chosen)), None)
            counts[normalise(cells[word])] += round(float(number.replace(",", ".")) * 1000) if number else 10**9 // rank
    return counts

"""Choosing words by their spelling, labels and glosses."""

import fnmatch
import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from dilmar.kazakh import fold, normalise_letter, tidy
from dilmar.lexicon import DroppedRow, Entry, Lexicon

_GLOSS_WORD = re.compile(r"(\w+)(\*?)")
_MAX_GLOSS_WORDS = 20


class Filter(NamedTuple):
    """A word must meet every field that is set. Within `pos` and `tiers`, one match is enough."""

    pattern: str = ""
    prefix: str = ""
    ending: str = ""
    lengths: range | None = None
    pos: Collection[str] = ()
    tiers: Collection[str] = ()
    gloss: str | None = None
    vulgar: bool | None = None
    doubtful: bool | None = None


def search_words(lexicon: Lexicon, wanted: Filter) -> list[Entry]:
    """The playable words that fit, in alphabet order."""
    fits = _spelling_test(wanted)
    glossed = None if wanted.gloss is None else _with_gloss(lexicon, wanted.gloss)
    return [
        entry
        for entry in lexicon.entries()
        if fits(entry.word, entry.pos)
        and (not wanted.tiers or entry.tier in wanted.tiers)
        and (glossed is None or entry.word in glossed)
        and wanted.vulgar in (None, entry.vulgar)
        and wanted.doubtful in (None, entry.doubtful)
    ]


def dropped_rows(lexicon: Lexicon, wanted: Filter, reasons: Collection[str]) -> Iterator[DroppedRow]:
    """The rows that the build refused, in the order that it read them."""
    fits = _spelling_test(wanted)
    rows = lexicon.file.dropped_rows()
    return (row for row in rows if (not reasons or row.reason in reasons) and fits(row.word, row.pos))


def _spelling_test(wanted: Filter) -> Callable[[str, Collection[str]], bool]:
    prefix, ending = _letters(wanted.prefix).strip("-*"), _letters(wanted.ending).strip("-*")
    # A dot and an underscore are what crossword solvers write for one letter.
    pattern = re.compile(fnmatch.translate(re.sub("[._]", "?", _letters(wanted.pattern)).replace("[^", "[!") or "*"))

    def fits(word: str, pos: Collection[str]) -> bool:
        return (
            word.startswith(prefix)
            and word.endswith(ending)
            and (wanted.lengths is None or len(word) in wanted.lengths)
            and (not wanted.pos or any(name in wanted.pos for name in pos))
            and bool(pattern.match(word))
        )

    return fits


def _letters(text: str) -> str:
    return "".join(map(normalise_letter, tidy(text)))


def _with_gloss(lexicon: Lexicon, text: str) -> set[str]:
    """The words whose gloss has every word of `text`. Each is quoted, so that none is read as an operator."""
    terms = []
    for word, star in _GLOSS_WORD.findall(fold(tidy(text)))[:_MAX_GLOSS_WORDS]:
        # The index keeps ё apart from е, and a Russian word has one ё at most.
        spellings = [word, *(word[:at] + "ё" + word[at + 1 :] for at, letter in enumerate(word[:40]) if letter == "е")]
        terms.append("(" + " OR ".join(f'"{spelling}"{star}' for spelling in spellings) + ")")
    if not terms:
        return set()
    sql = "SELECT word FROM glosses WHERE rowid IN (SELECT rowid FROM glosses_fts WHERE glosses_fts MATCH ?)"
    return {word for (word,) in lexicon.file.query(sql, " AND ".join(terms))}

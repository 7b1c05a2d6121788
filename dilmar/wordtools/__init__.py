"""Tools for the keeper of a word list, all working on a built lexicon."""

from dilmar.wordtools.audit import AUDIT_RULES, audit_words
from dilmar.wordtools.compare import Difference, Stats, difference, stats_of
from dilmar.wordtools.review import Review
from dilmar.wordtools.scan import WORD_KINDS, Scan, Unknown, scan_words
from dilmar.wordtools.search import Filter, dropped_rows, search_words
from dilmar.wordtools.texts import read_texts

__all__ = [
    "AUDIT_RULES",
    "WORD_KINDS",
    "Difference",
    "Filter",
    "Review",
    "Scan",
    "Stats",
    "Unknown",
    "audit_words",
    "difference",
    "dropped_rows",
    "read_texts",
    "scan_words",
    "search_words",
    "stats_of",
]

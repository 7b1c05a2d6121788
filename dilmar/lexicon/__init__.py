"""The words that play: the built file, its labels, looking a word up, and the personal list."""

from dilmar.lexicon.entry import Entry, split_names, why_refused, with_suggestions
from dilmar.lexicon.labels import (
    MAX_LENGTH,
    MIN_LENGTH,
    OTHER_READINGS,
    PLAYING,
    REASONS,
    TIER_NAMES,
    TIERS,
    spelling_fault,
)
from dilmar.lexicon.lookup import conjugates, declines, likeliest_base, refused_entries
from dilmar.lexicon.personal import PersonalRow, change_personal, check_spelling, default_pos, read_personal
from dilmar.lexicon.reader import APPLICATION_ID, LEXICON_FORMAT, Lexicon, fingerprint_of, is_lexicon_file

__all__ = [
    "APPLICATION_ID",
    "LEXICON_FORMAT",
    "MAX_LENGTH",
    "MIN_LENGTH",
    "OTHER_READINGS",
    "PLAYING",
    "REASONS",
    "TIERS",
    "TIER_NAMES",
    "Entry",
    "Lexicon",
    "PersonalRow",
    "change_personal",
    "check_spelling",
    "conjugates",
    "declines",
    "default_pos",
    "fingerprint_of",
    "is_lexicon_file",
    "likeliest_base",
    "read_personal",
    "refused_entries",
    "spelling_fault",
    "split_names",
    "why_refused",
    "with_suggestions",
]

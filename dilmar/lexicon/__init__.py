"""The words that play: the built file, its labels, looking a word up, and the personal list."""

from dilmar.lexicon.bases import conjugates, declines, readings_of
from dilmar.lexicon.edits import Edit, Labels, Wish, edit_words, undo_edit
from dilmar.lexicon.entry import Entry, why_refused, with_suggestions
from dilmar.lexicon.file import APPLICATION_ID, LEXICON_FORMAT, DroppedRow, fingerprint_of, is_lexicon_file
from dilmar.lexicon.labels import (
    GLOSS_LANGUAGES,
    MAX_LENGTH,
    MIN_LENGTH,
    OTHER_READINGS,
    PLAYING,
    REASONS,
    TIER_NAMES,
    TIERS,
    spelling_fault,
)
from dilmar.lexicon.personal import check_spelling, read_personal
from dilmar.lexicon.reader import Lexicon

__all__ = [
    "APPLICATION_ID",
    "GLOSS_LANGUAGES",
    "LEXICON_FORMAT",
    "MAX_LENGTH",
    "MIN_LENGTH",
    "OTHER_READINGS",
    "PLAYING",
    "REASONS",
    "TIERS",
    "TIER_NAMES",
    "DroppedRow",
    "Edit",
    "Entry",
    "Labels",
    "Lexicon",
    "Wish",
    "check_spelling",
    "conjugates",
    "declines",
    "edit_words",
    "fingerprint_of",
    "is_lexicon_file",
    "read_personal",
    "readings_of",
    "spelling_fault",
    "undo_edit",
    "why_refused",
    "with_suggestions",
]

"""The Kazakh language: its alphabet, its endings and the slips of its spelling."""

from dilmar.kazakh.alphabet import (
    ALPHABET,
    CYRILLIC,
    LETTERS,
    alphabet_key,
    fold,
    in_alphabet,
    mend,
    normalise,
    normalise_letter,
    tidy,
)
from dilmar.kazakh.endings import is_case_form, is_form, possible_bases, unchanging_part
from dilmar.kazakh.loose import LooseIndex, is_key, letters_for
from dilmar.kazakh.spelling import Speller, is_plain, unlikeness

__all__ = [
    "ALPHABET",
    "CYRILLIC",
    "LETTERS",
    "LooseIndex",
    "Speller",
    "alphabet_key",
    "fold",
    "in_alphabet",
    "is_case_form",
    "is_form",
    "is_key",
    "is_plain",
    "letters_for",
    "mend",
    "normalise",
    "normalise_letter",
    "possible_bases",
    "tidy",
    "unchanging_part",
    "unlikeness",
]

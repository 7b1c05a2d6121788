"""Telling a gloss's language by its letters."""

import re
from collections.abc import Sequence

from dilmar.kazakh import is_plain
from dilmar.lexicon import GLOSS_LANGUAGES

_CYRILLIC_WORD = re.compile(r"[\u0400-\u04ff]+")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_LATIN_FIRST = re.compile(r"[\W\d]*[A-Za-z]")
# From Hebrew and Arabic on, but for punctuation.
_OTHER_SCRIPTS = re.compile(r"[\u0590-\u1dff\u2e80-\U0010ffff]+")


def gloss_language(gloss: str) -> str:
    """That of most of its words, or of its first. A few Kazakh ones, such as the word's base, do not make it Kazakh."""
    cyrillic = _CYRILLIC_WORD.findall(gloss.lower())
    latin = _LATIN_WORD.findall(gloss)
    if not cyrillic or (len(latin), bool(_LATIN_FIRST.match(gloss))) > (len(cyrillic), False):
        return "en"
    return "kk" if sum(not is_plain(word) for word in cyrillic) * 4 >= len(cyrillic) else "ru"


def gloss_cells(gloss: str, language: str = "") -> list[str]:
    """A cell for each language, of which the gloss fills one. What it has in other scripts is left out."""
    gloss = " ".join(_OTHER_SCRIPTS.sub(" ", gloss).split()).strip(",;/ ")
    language = language or gloss_language(gloss)
    return [gloss if code == language and any(map(str.isalpha, gloss)) else "" for code in GLOSS_LANGUAGES]


def kazakh_share(words: Sequence[str]) -> float:
    """Of those that have a letter which Russian lacks. In a Kazakh list it is over a half."""
    return sum(not is_plain(word.lower()) for word in words) / max(len(words), 1)

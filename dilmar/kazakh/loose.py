"""Kazakh as it is typed with no Kazakh keyboard. A key may stand for several letters, so it is matched to words."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from dilmar.kazakh.alphabet import ALPHABET, CYRILLIC, normalise

# For each letter, what stands for it alone, and after the bar what it shares with another or has lost a mark.
_SPELLINGS = {
    "а": "a",
    "ә": "ä á a' 2 | а a",
    "б": "b",
    "в": "v | w",
    "г": "g",
    "ғ": "ğ ǵ g' gh 5 | г g",
    "д": "d",
    "е": "e | ye yo io",
    "ж": "j zh",
    "з": "z",
    "и": "i ı i' | iy ый ій",
    "й": "i ı i' | y",
    "к": "k",
    "қ": "q 0 | к k",
    "л": "l",
    "м": "m",
    "н": "n",
    "ң": "ñ ń ŋ n' ng 4 | н n",
    "о": "o",
    "ө": "ö ó o' - | о o",
    "п": "p",
    "р": "r",
    "с": "s",
    "т": "t",
    "у": "u ý y' w | y",
    "ұ": "ū 9 | у u",
    "ү": "ü ú u' 8 | у u",
    "ф": "f",
    "х": "h x kh",
    "һ": "h = | х x kh",
    "ц": "ts | c",
    "ч": "ç ch c' | c",
    "ш": "ş sh s' | s",
    "щ": "şş shch shsh s's' | sch ss",
    "ъ": "| '",
    "ы": "y",
    "ь": "| '",
    "і": "ı i 3 | и ы",
    "э": "e",
    "ю": "yu iu ıý i'y' | ü u ıu iy ıy",
    "я": "ya ia ıa i'a | ä a",
}
_UNWRITTEN = "ъь"
_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
_LONGEST_KEYS = 4
_LONGEST_TYPED = 100


@cache
def _letters_by_keys() -> dict[str, dict[str, int]]:
    """For each run of keys, the letters that it may stand for, each with 1 if that is a guess and otherwise 0."""
    table: dict[str, dict[str, int]] = {letter: {letter: 0} for letter in ALPHABET}
    for letter, spellings in _SPELLINGS.items():
        for guess, some in enumerate(spellings.split("|")):
            for keys in some.split():
                table.setdefault(keys, {})[letter] = guess
    return table


def letters_for(typed: str) -> list[str]:
    """The letters that some keys may stand for, the likeliest first."""
    guesses = _letters_by_keys().get(_keys(typed), {})
    return sorted(guesses, key=guesses.__getitem__)


def is_key(character: str) -> bool:
    """Whether it has a part in some spelling."""
    return any(_keys(character) in keys for keys in _letters_by_keys())


class LooseIndex:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)

    def matches(self, typed: str) -> dict[str, int]:
        """The words that `typed` spells from end to end, each with the number of its letters that were guessed."""
        keys, found = _keys(typed), dict[str, int]()
        waiting = [(0, "", 0)] if len(keys) <= _LONGEST_TYPED else []
        while waiting:
            read, head, guesses = waiting.pop()
            place = bisect_left(self._words, head)
            if place == len(self._words) or not self._words[place].startswith(head):
                continue
            if read == len(keys) and self._words[place] == head:
                found[head] = min(guesses, found.get(head, guesses))
            waiting += [(read, head + letter, guesses + 1) for letter in _UNWRITTEN]
            for end in range(read + 1, min(read + _LONGEST_KEYS, len(keys)) + 1):
                letters = _letters_by_keys().get(keys[read:end], {})
                waiting += [(end, head + letter, guesses + guess) for letter, guess in letters.items()]
        return found


def _keys(typed: str) -> str:
    """Latin letters keep their marks, which `normalise` would take for stress."""
    if CYRILLIC.search(typed):
        return normalise(typed).translate(_APOSTROPHES)
    return unicodedata.normalize("NFC", typed).replace("İ", "i").lower().strip().translate(_APOSTROPHES)

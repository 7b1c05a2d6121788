"""Near spellings of a word, for a player who has mistyped it or has no Kazakh keyboard."""

from collections import Counter
from collections.abc import Iterable, Iterator

from dilmar.kazakh.alphabet import ALPHABET

# Each group's letters are typed for one another.
_GROUPS = ("кқ", "гғ", "нң", "аә", "оө", "уұү", "иіы", "хһ", "шч")
_PLAIN = str.maketrans({letter: group[0] for group in _GROUPS for letter in group})
_PLAIN_LETTERS = frozenset(ALPHABET.translate(_PLAIN))


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_plain: dict[str, list[str]] = {}
        for word in words:
            self._by_plain.setdefault(_plain(word), []).append(word)

    def twins(self, word: str) -> list[str]:
        """The words that differ from `word` only within the groups of confused letters."""
        return [other for other in self._by_plain.get(_plain(word), ()) if other != word]

    def neighbours(self, word: str) -> list[str]:
        """The words that are one slip away, confused letters apart: a letter more, less, changed or swapped."""
        plain = _plain(word)
        slips = (self._by_plain.keys() & _slips(plain)) - {plain}
        return [other for slip in slips for other in self._by_plain[slip]]


def is_plain(word: str) -> bool:
    """Whether the word could have been typed with no Kazakh letters."""
    return set(word).isdisjoint("әғқңөұүһі")


def _plain(word: str) -> str:
    # The sound ый is spelled и.
    return word.translate(_PLAIN).replace("ий", "и")


def unlikeness(word: str, other: str) -> int:
    """How many letters one word has and the other lacks: it tells a near slip from a far one."""
    letters, others = (Counter(text.replace("ый", "и").replace("ій", "и")) for text in (word, other))
    return max((letters - others).total(), (others - letters).total())


def _slips(word: str) -> Iterator[str]:
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in _PLAIN_LETTERS:
            yield head + letter + tail
            yield head + letter + tail[1:]

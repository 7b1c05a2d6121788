"""The 41 letters, their order, and the one text normaliser."""

import re
import unicodedata

ALPHABET = "аәбвгғдежзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя"
LETTERS = frozenset(ALPHABET)

_ORDER = {ord(letter): 0x400 + place for place, letter in enumerate(ALPHABET)}
# Case matters here: a capital H looks like Н, a small h like һ.
_LOOK_ALIKES = str.maketrans("aceiopxyhACEIOPXHFYəƏӊӉëËɵƟҡҠӄӃı", "асеіорхуһАСЕІОРХНҒҮәӘңҢеЕөӨқҚқҚі")
CYRILLIC = re.compile("[\u0400-\u04ff]")
# Stress marks, soft hyphens, zero-width characters, direction marks and stray byte-order marks.
_UNSEEN = re.compile("[\u0300\u0301\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def in_alphabet(word: str) -> bool:
    return LETTERS.issuperset(word)


def alphabet_key(word: str) -> str:
    """A sort key for Kazakh order, which is not code-point order."""
    return word.translate(_ORDER)


def tidy(text: str) -> str:
    """Drop what cannot be seen, and compose й and ё."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", unicodedata.normalize("NFD", text))).strip()


def mend(word: str) -> str:
    """Replace look-alikes in a Cyrillic word. A word wholly in another script stays as it is."""
    return word.translate(_LOOK_ALIKES) if CYRILLIC.search(word) else word


def fold(word: str) -> str:
    return word.lower().replace("ё", "е")


def normalise(word: str) -> str:
    """The spelling that the game uses: lower case, Ё as Е, look-alikes mended, invisible marks gone."""
    return word if in_alphabet(word) else fold(mend(tidy(word)))


def normalise_letter(letter: str) -> str:
    """Like `normalise`, for a lone letter: it has no neighbours to show that Cyrillic was meant."""
    return letter if letter in LETTERS else fold(tidy(letter).translate(_LOOK_ALIKES))

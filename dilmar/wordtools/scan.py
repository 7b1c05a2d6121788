"""How much of a text a lexicon knows, and which words it lacks."""

from collections import Counter
from typing import NamedTuple

from dilmar.kazakh import is_form, possible_bases
from dilmar.lexicon import Entry, Lexicon, readings_of
from dilmar.support import Text
from dilmar.wordtools.audit import SURNAME
from dilmar.wordtools.bases import known_words, with_possible_bases
from dilmar.wordtools.texts import TextWords

WORD_KINDS = {
    "playable": Text("Words that play"),
    "inflected": Text("Forms of words that play"),
    "refused": Text("Other known words"),
    "unknown": Text("Unknown words"),
}

_SHORTEST_BASE = 4
_FORMS_SHOWN = 5


class Unknown(NamedTuple):
    """An unknown word. `occurrences` includes those of its `forms`, the commonest of which are listed."""

    word: str
    occurrences: int
    forms: list[str]
    example: str
    likely_name: bool


class Scan(NamedTuple):
    occurrences: dict[str, int]
    distinct: dict[str, int]
    unknown: list[Unknown]
    """The commonest first, and the likely names after all the others."""

    @property
    def total(self) -> int:
        return sum(self.occurrences.values())

    @property
    def covered(self) -> int:
        return self.total - self.occurrences["unknown"]


def scan_words(lexicon: Lexicon, text: TextWords) -> Scan:
    known, words = known_words(lexicon), text.counts
    kinds = {word: _kind(word, bases, known) for word, bases in with_possible_bases(words, known.values())}
    occurrences, distinct = dict.fromkeys(WORD_KINDS, 0), dict.fromkeys(WORD_KINDS, 0)
    for word, kind in kinds.items():
        occurrences[kind] += words[word]
        distinct[kind] += 1
    unknown = Counter({word: words[word] for word, kind in kinds.items() if kind == "unknown"})
    return Scan(occurrences, distinct, _grouped(unknown, text))


def _kind(word: str, bases: list[Entry], known: dict[str, Entry]) -> str:
    entry = known.get(word)
    if entry and entry.playable:
        return "playable"
    if entry and entry.reason not in ("inflected", "unlabelled"):
        return "refused"
    if readings := readings_of(word, bases):
        _, reason, base = readings[0]
        return "inflected" if reason == "inflected" and known[str(base)].playable else "refused"
    return "refused" if entry and entry.reason == "inflected" else "unknown"


def _grouped(unknown: Counter[str], text: TextWords) -> list[Unknown]:
    """A word's forms are counted under it, if the text has the word itself."""
    head: dict[str, str] = {}
    for word in sorted(unknown, key=len):
        bases = [base for base in possible_bases(word) & head.keys() if len(base) >= _SHORTEST_BASE]
        base = max((base for base in bases if is_form(word, base)), key=lambda base: (len(base), base), default=None)
        head[word] = head[base] if base else word
    families: dict[str, list[str]] = {}
    for word, _ in unknown.most_common():
        families.setdefault(head[word], []).append(word)
    rows = [
        Unknown(
            word,
            sum(map(unknown.__getitem__, family)),
            [form for form in family if form != word][:_FORMS_SHOWN],
            text.examples[word],
            _is_likely_name(family, text),
        )
        for word, family in families.items()
    ]
    return sorted(rows, key=lambda row: (row.likely_name, -row.occurrences))


def _is_likely_name(forms: list[str], text: TextWords) -> bool:
    """It is never in lower case, in a text that has lower case, and not only because it once begins a sentence."""
    if not (text.in_lower_case and text.in_lower_case.isdisjoint(forms)):
        return False
    is_repeated = sum(map(text.counts.__getitem__, forms)) > 1
    return is_repeated or not text.capitalised_within.isdisjoint(forms) or any(map(SURNAME.fullmatch, forms))

"""How much of a text a lexicon knows, and which words it lacks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dilmar.kazakh import is_form, normalise, possible_bases, tidy
from dilmar.lexicon import MAX_LENGTH, Entry, Lexicon, readings_of, spelling_fault
from dilmar.support import InputError, Text, read_lines, unreadable
from dilmar.wordtools.bases import known_words, with_possible_bases

MAX_DISTINCT = 3_000_000
WORD_KINDS = {
    "playable": Text("Words that play"),
    "inflected": Text("Forms of words that play"),
    "refused": Text("Other known words"),
    "unknown": Text("Unknown words"),
}

_TOKEN = re.compile(r"[^\W_]+(?:[-‐‑][^\W_]+)*")
_HYPHEN = re.compile("[-‐‑]")
_SPLIT_WORD = re.compile(r"\b([^\W\d_]+)[-‐]$")
_SHORTEST_BASE = 4
_FORMS_SHOWN = 5
# A book may be saved with no line ends.
_LONGEST_LINE = 50_000_000


class Unknown(NamedTuple):
    """An unknown word. `occurrences` includes those of its `forms`, the commonest of which are listed."""

    word: str
    occurrences: int
    forms: list[str]


class Scan(NamedTuple):
    occurrences: dict[str, int]
    distinct: dict[str, int]
    unknown: list[Unknown]
    """The commonest first."""

    @property
    def total(self) -> int:
        return sum(self.occurrences.values())

    @property
    def covered(self) -> int:
        return self.total - self.occurrences["unknown"]


def read_texts(texts: Sequence[str], encoding: str | None) -> Counter[str]:
    files = [file for text in texts for file in _text_files(text)]
    words = count_words(line for file in files for _, line in read_lines(file, encoding, longest=_LONGEST_LINE))
    if not words:
        raise InputError("no_rows", Text("There are no Kazakh words in Cyrillic letters here."), ", ".join(texts))
    return words


def _text_files(text: str) -> Iterator[str]:
    try:
        if Path(text).is_dir():
            yield from sorted(str(path) for path in Path(text).rglob("*") if path.suffix.lower() == ".txt")
        else:
            yield text
    except OSError as error:
        raise unreadable(text, error) from error


def count_words(lines: Iterable[str]) -> Counter[str]:
    """The Kazakh words of a text, normalised. Numbers, single letters and other scripts are left out."""
    tokens: Counter[str] = Counter()
    for line in _rejoined(lines):
        tokens.update(_TOKEN.findall(line))
        if len(tokens) > MAX_DISTINCT:
            raise InputError("too_large", Text("A text may have at most {limit} different words.", limit=MAX_DISTINCT))
    words: Counter[str] = Counter()
    for token, count in tokens.items():
        first, *rest = _HYPHEN.split(token)
        # In 5-ші and АҚШ-тың the hyphen joins an ending, and in ата-ана a second word.
        joins_ending = spelling_fault(normalise(first)) or (first.isupper() and not token.isupper())
        for word in map(normalise, [first] if joins_ending else [first, *rest]):
            if not spelling_fault(word):
                words[word] += count
    return words


def _rejoined(lines: Iterable[str]) -> Iterator[str]:
    """The lines, with a word that a hyphen splits over two of them made whole."""
    carried = ""
    for written in lines:
        line = carried + tidy(written)
        split = _SPLIT_WORD.search(line, max(0, len(line) - MAX_LENGTH))
        carried = split[1] if split else ""
        yield line[: split.start()] if split else line
    yield carried


def scan_words(lexicon: Lexicon, words: Counter[str]) -> Scan:
    known = known_words(lexicon)
    kinds = {word: _kind(word, bases, known) for word, bases in with_possible_bases(words, known.values())}
    occurrences, distinct = dict.fromkeys(WORD_KINDS, 0), dict.fromkeys(WORD_KINDS, 0)
    for word, kind in kinds.items():
        occurrences[kind] += words[word]
        distinct[kind] += 1
    unknown = Counter({word: words[word] for word, kind in kinds.items() if kind == "unknown"})
    return Scan(occurrences, distinct, _grouped(unknown))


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


def _grouped(unknown: Counter[str]) -> list[Unknown]:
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
        Unknown(word, sum(map(unknown.__getitem__, family)), [form for form in family if form != word][:_FORMS_SHOWN])
        for word, family in families.items()
    ]
    return sorted(rows, key=lambda row: -row.occurrences)

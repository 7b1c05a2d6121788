"""The words of a text: how often each occurs, how it is capitalised, and a sentence that has it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dilmar.kazakh import normalise, tidy
from dilmar.lexicon import MAX_LENGTH, spelling_fault
from dilmar.support import InputError, Text, read_lines, unreadable

MAX_DISTINCT = 3_000_000

_TOKEN = re.compile(r"[^\W_]+(?:[-‐‑][^\W_]+)*")
_HYPHEN = re.compile("[-‐‑]")
_SPLIT_WORD = re.compile(r"\b([^\W\d_]+)[-‐]$")
# An initial does not end a sentence.
_SENTENCE_END = re.compile(r"(?<=[.!?…:])(?<!\b\w\.)\s+|\s*[«“]")
_AROUND = 60
# A book may be saved with no line ends.
_LONGEST_LINE = 50_000_000


@dataclass
class TextWords:
    """All by the normalised word. Numbers, single letters and other scripts are left out."""

    counts: Counter[str] = field(default_factory=Counter)
    in_lower_case: set[str] = field(default_factory=set)
    capitalised_within: set[str] = field(default_factory=set)
    """Those that have a capital where no sentence begins."""
    examples: dict[str, str] = field(default_factory=dict)


def read_texts(texts: Sequence[str], encoding: str | None) -> TextWords:
    files = [file for text in texts for file in _text_files(text)]
    words = count_words(line for file in files for _, line in read_lines(file, encoding, longest=_LONGEST_LINE))
    if not words.counts:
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


def count_words(lines: Iterable[str]) -> TextWords:
    tokens, openings, examples = Counter[str](), Counter[str](), dict[str, str]()
    for sentence in (part for line in _rejoined(lines) for part in _SENTENCE_END.split(line)):
        found, before = _TOKEN.findall(sentence), len(tokens)
        tokens.update(found)
        openings.update(found[:1])
        if len(tokens) > MAX_DISTINCT:
            raise InputError("too_large", Text("A text may have at most {limit} different words.", limit=MAX_DISTINCT))
        if len(tokens) > before:
            for place in _TOKEN.finditer(sentence):
                if place[0] not in examples:
                    examples[place[0]] = sentence if len(sentence) < 3 * _AROUND else _around(place)
    words = TextWords()
    for token, count in tokens.items():
        first, *rest = _HYPHEN.split(token)
        # In 5-ші and АҚШ-тың the hyphen joins an ending, and in ата-ана a second word.
        joins_ending = spelling_fault(normalise(first)) or (first.isupper() and not token.isupper())
        for written in [first] if joins_ending else [first, *rest]:
            if not spelling_fault(word := normalise(written)):
                words.counts[word] += count
                words.examples.setdefault(word, examples[token])
                if written.islower():
                    words.in_lower_case.add(word)
                elif count > openings[token]:
                    words.capitalised_within.add(word)
    return words


def _around(token: re.Match[str]) -> str:
    begin, end = max(token.start() - _AROUND, 0), token.end() + _AROUND
    return "…" * (begin > 0) + token.string[begin:end] + "…" * (end < len(token.string))


def _rejoined(lines: Iterable[str]) -> Iterator[str]:
    """The lines, with a word that a hyphen splits over two of them made whole."""
    carried = ""
    for written in lines:
        line = carried + tidy(written)
        split = _SPLIT_WORD.search(line, max(0, len(line) - MAX_LENGTH))
        carried = split[1] if split else ""
        yield line[: split.start()] if split else line
    yield carried

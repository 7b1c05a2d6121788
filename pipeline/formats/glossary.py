"""A word and then its meaning on each line, with any separator between: `су==вода`, `су: вода`, `су water`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pipeline.formats.glosses import gloss_cells, kazakh_share
from pipeline.formats.layout import Lines, Row, SourceTable
from pipeline.formats.plain_list import LIST_MARK
from pipeline.vocabulary import GLOSSES, is_tag

_HEAD = r"[\u0400-\u04ff][\w\u0301\u00ad]*(?:[ -][\u0400-\u04ff][\w\u0301]*){0,5}?"
# Commas, semicolons, tabs and bars make a table or a run of words, which have readers of their own.
_SEPARATOR = re.compile(
    rf"{LIST_MARK.pattern}{_HEAD}(?: *([^\w\s,;|\"'.!?«-][^\w\s\"«]*|-+>|--+) *(?=\S)| +(?=[A-Za-z\u0590-\uffff]))"
)
_WORD_FIRST = re.compile(r"[^\W\d_]+ +[^\W\d_]")
_CLOSING = {"(": ")", "[": "]"}
_SPACE = " "


def find_separator(lines: Sequence[str]) -> str | None:
    """The one that most lines have after their word, if there is one. A dash between spaces is a plain list's."""
    found = Counter(
        match[1] or _SPACE for line in lines if "\t" not in line and (match := _SEPARATOR.match(line.strip()))
    )
    for separator, count in found.most_common(1):
        if count > len(lines) / 2 and not any(f" {separator} " in line for line in lines if separator in "–—"):
            return separator
    # With only a space between, a translation is told from a second word by its letters.
    pairs = [line.split(maxsplit=1) for line in lines if _WORD_FIRST.match(line.strip()) and "\t" not in line]
    if len(pairs) > max(len(lines) * 0.8, 2):
        words, rests = zip(*pairs, strict=True)
        return _SPACE if kazakh_share(words) > 5 * kazakh_share(rests) else None
    return None


def read_glossary(name: str, lines: Lines, separator: str) -> SourceTable:
    return SourceTable.of(name, ("word", "pos", *GLOSSES), _records(lines, separator), is_list=True)


def _records(lines: Lines, separator: str) -> Iterator[Row]:
    for number, line in lines:
        text = LIST_MARK.sub("", line.strip(), count=1)
        if separator == _SPACE and (found := _SEPARATOR.match(text)) and not found[1]:
            word, meaning = found[0], text[found.end() :]
        else:
            word, _, meaning = text.partition(separator)
        meaning = meaning.strip().removesuffix(_CLOSING.get(separator, ""))
        # A dictionary may give any headword a capital. A name's meaning has one too.
        word = word.lower() if word.istitle() and meaning[:1].islower() else word
        yield number, [word, meaning] if is_tag(meaning) and len(meaning) > 3 else [word, "", *gloss_cells(meaning)]

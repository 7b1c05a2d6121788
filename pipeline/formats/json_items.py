"""The items of a JSON word list, each with its line: of an array, alone or under a key, or of JSON Lines."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, islice

from dilmar.kazakh import CYRILLIC
from dilmar.support import InputError, Text, too_large
from pipeline.formats.layout import SAMPLE_ROWS, Lines
from pipeline.vocabulary import COLUMN_ROLES, key

MAX_CHARACTERS = 300_000_000

_LIST_KEYS = ("words", "сөздер", "слова", "rows", "entries", "items", "data")
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder(strict=False)
_LONGEST_ROW = 10_000_000

Items = Iterator[tuple[int, object]]


def json_items(name: str, lines: Lines) -> Items:
    first = next((row for row in lines if row[1].strip()), None)
    if first is None:
        return
    second = next((row for row in lines if row[1].strip()), None)
    # The blank lines between the two are put back, to keep the count of lines.
    below = [*((number, "") for number in range(first[0] + 1, second[0])), second] if second else []
    lines = chain([first], below, lines)
    if _is_whole_row(first[1], alone=not second):
        for number, line in lines:
            try:
                if line.strip():
                    yield number, _DECODER.decode(line)
            except (ValueError, RecursionError) as error:
                raise _invalid(error, name, number) from error
        return
    try:
        yield from _Document(_whole_text(name, lines), first[0]).items(name)
    except (ValueError, RecursionError) as error:
        raise _invalid(error, name, first[0]) from error


def _is_whole_row(line: str, alone: bool) -> bool:
    if line.lstrip().startswith("{") and len(line) <= _LONGEST_ROW:
        with suppress(ValueError, RecursionError):
            row = _DECODER.decode(line)
            holds_list = any(title.lower() in _LIST_KEYS and isinstance(row[title], list) for title in row)
            is_wrapper = not any(COLUMN_ROLES.get(key(title)) == "word" for title in row) and any(
                map(_holds_rows, row.values())
            )
            return not holds_list and not (alone and (_is_by_word(row) or is_wrapper))
    return False


def _holds_rows(value: object) -> bool:
    """Unlike the details of a file, such as its version and authors, it has Kazakh in it."""
    if isinstance(value, dict):
        return bool(value) and (
            _is_by_word(value) or any(isinstance(v, list | dict) and _holds_rows(v) for v in value.values())
        )
    return isinstance(value, list) and bool(CYRILLIC.search(str(value[:SAMPLE_ROWS])))


def _is_by_word(titles: Collection[str]) -> bool:
    """Whether an object's keys are the words, as in `{"бала": 12}` or `{"бала": "noun"}`."""
    return not any(title.isascii() for title in islice(titles, 2)) and not all(key(t) in COLUMN_ROLES for t in titles)


def _whole_text(name: str, lines: Lines) -> str:
    # Joined in blocks: an indented file has many short lines, and each would cost more than its text.
    blocks, block, size = [], [], 0
    for _, line in lines:
        size += len(line) + 1
        if size > MAX_CHARACTERS:
            raise too_large(Text("A JSON file may have at most {limit} characters.", limit=MAX_CHARACTERS), name)
        block.append(line)
        if len(block) == 10_000:
            blocks.append("\n".join(block))
            block = []
    return "\n".join([*blocks, *block])


def _invalid(error: Exception, name: str, first_line: int) -> InputError:
    line, column = (error.lineno, error.colno) if isinstance(error, json.JSONDecodeError) else (1, 1)
    text = Text("This is not valid JSON, at character {column}.", column=column)
    return InputError("bad_json", text, name, first_line + line - 1)


class _Document:
    """Decodes an item at a time, so that a million rows are never all in memory as objects."""

    def __init__(self, text: str, first_line: int, at: int = 0) -> None:
        self._text = text
        self._at = self._counted = at
        self._line = first_line

    def items(self, name: str) -> Items:
        # More than one value is JSON Lines of arrays, or lists that were joined end to end.
        while self._next_mark():
            yield from self._list(name)

    def _list(self, name: str) -> Items:
        """An array; an object whose keys are words; or the one such list that an object holds."""
        if self._next_mark() == "[":
            yield from self._array()
            return
        pairs: list[tuple[int, list[object]]] = []
        held: dict[str, tuple[int, int]] = {}
        is_found = False
        for _ in self._members("{", "}"):
            line, title = self._current_line(), str(self._value())
            self._take(":")
            if title.lower() in _LIST_KEYS and self._next_mark() == "[":
                is_found = True
                yield from self._array()
                continue
            place = self._at, self._current_line()
            pairs.append((line, [title, value := self._value()]))
            if _holds_rows(value):
                held[title] = place
        if is_found:
            return
        if pairs and _is_by_word([str(pair[0]) for _, pair in pairs]) and not (len(pairs) == 1 and held):
            yield from pairs
        elif len(held) == 1:
            [(at, line)] = held.values()
            pairs.clear()
            yield from _Document(self._text, line, at)._list(name)
        else:
            text = Text("JSON must be an array, or an object with one list in it. Name the list of words “words”.")
            raise InputError("bad_json", text, name)

    def _array(self) -> Items:
        for _ in self._members("[", "]"):
            yield self._current_line(), self._value()

    def _current_line(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member. A comma after the last is forgiven."""
        self._take(opening)
        while self._next_mark() != closing:
            yield
            if self._next_mark() != closing:
                self._take(",")
        self._take(closing)

    def _value(self) -> object:
        self._next_mark()
        value, self._at = _DECODER.raw_decode(self._text, self._at)
        return value

    def _take(self, mark: str) -> None:
        if self._next_mark() != mark:
            raise json.JSONDecodeError(f"Expecting {mark}", self._text, self._at)
        self._at += 1

    def _next_mark(self) -> str:
        self._at = next(_SPACE.finditer(self._text, self._at)).end()
        return self._text[self._at : self._at + 1]

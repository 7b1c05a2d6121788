"""Working out a table's delimiter, header and columns from its first lines."""

import csv
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dilmar import normalise
from dilmar._alphabet import in_alphabet
from pipeline._vocabulary import COLUMNS, FLAGS, is_tag, key

_DELIMITERS = "\t;,|"
# The names that can head a plain list. Not сөз: alone on its line, it is read as the word that it is.
_LIST_HEADERS = ("word", "words", "lemma", "headword", "сөздер", "слово", "слова")


class Layout(NamedTuple):
    delimiter: str
    columns: dict[str, int]
    header: list[str]
    """The header's cells; empty if there is none."""
    skip: int
    """How many of the lines stand before the first row: the header and any title."""


def split_cells(line: str, delimiter: str) -> list[str]:
    """One line's cells. A stray quote stays in its cell, and never swallows the rows below."""
    if '"' in line:
        try:
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return line.split(delimiter)


def find_layout(lines: Sequence[str]) -> Layout:
    delimiter, header, skip = _find_header(lines) or (_likeliest_delimiter(lines), [], 0)
    columns: dict[str, int] = {}
    for place, name in enumerate(header):
        if role := COLUMNS.get(key(name)):
            columns.setdefault(role, place)
    rows = [split_cells(line, delimiter) for line in lines[skip:]]

    def guess(role: str, fits: Callable[[str], bool], after: int = -1) -> None:
        for place in range(after + 1, max(map(len, rows), default=0)):
            cells = [row[place] for row in rows if place < len(row) and row[place].strip()]
            if role not in columns and place not in columns.values() and sum(map(fits, cells)) > len(cells) / 2:
                columns[role] = place

    # Some tags are words too (сан, зат), so a table of one column is always a list of words.
    if any(sum(bool(cell.strip()) for cell in row) > 1 for row in rows):
        guess("pos", is_tag, after=0)
        guess("pos", is_tag)
    guess("word", lambda cell: in_alphabet(normalise(cell)))
    if not header:
        columns.setdefault("word", int(columns.get("pos") == 0))
        # A column with a name that is not known might mean the opposite of active, so only a nameless one is guessed.
        guess("active", lambda cell: key(cell) in FLAGS, after=columns["word"])
    return Layout(delimiter, columns, header, skip)


def _find_header(lines: Sequence[str]) -> tuple[str, list[str], int] | None:
    """The first line with two known names. Failing that, one with a single known name above the first row."""
    weak, below_rows = None, False
    for skip, line in enumerate(lines, 1):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            cells = split_cells(line, delimiter)
            names = [key(cell) for cell in cells if key(cell)]
            roles = {COLUMNS[name] for name in names if name in COLUMNS}
            values = [name for name in names if name not in COLUMNS and _is_value(name)]
            # The row `сөз;зат есім;белсенді` has two known names too, but a part of speech in place of its name.
            if len(roles) > 1 and ("pos" in roles or not any(map(is_tag, values))):
                return delimiter, cells, skip
            if roles and not (weak or below_rows or values) and (len(names) > 1 or names[0] in _LIST_HEADERS):
                weak = delimiter, cells, skip
            below_rows = below_rows or bool(values) or (len(names) == 1 and " " not in line.strip())
    return weak


def _is_value(name: str) -> bool:
    return is_tag(name) or name in FLAGS or name[0].isdigit()


def _likeliest_delimiter(lines: Sequence[str]) -> str:
    return max(_DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))

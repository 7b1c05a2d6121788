"""Tables in plain text, and lists of a word a line, with or without counts."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from pipeline.formats.layout import SAMPLE_ROWS, Named, Row, SourceTable, find_header, lay_out

_DELIMITERS = "\t;,|"
_MAX_CELL_LINES = 50
_NUMBER = r"\d[\d.,]*(?:[ \xa0\u202f]\d{3})*"
# `сөз 1234`, `1234 сөз` and `12. сөз`: a number that only spaces part from the word.
_COUNTED = re.compile(rf"(?:{_NUMBER}\)?[ \xa0]+)?([^\s\d;,|][^\t\d;,|]*?)(?:(?: [-–—]|:)?[ \xa0]+{_NUMBER}%?)*")
_MAX_COUNTED_LINE = 200

Lines = Iterator[tuple[int, str]]


def read_delimited(name: str, all_lines: Lines, named: Named) -> SourceTable:
    lines: Lines = (row for row in all_lines if _has_content(row[1]))
    head = list(islice(lines, SAMPLE_ROWS))
    sample, lines = [line for _, line in head], chain(head, lines)
    if sum(_without_count(line) != line.strip() for line in sample) > len(sample) / 2:
        return lay_out(name, _counted_records(lines), named)
    delimiter = _find_delimiter(sample, named)
    # A note may run over several lines, but a cell that is read never does: that needs the columns first.
    columns = lay_out(name, ((number, _split(line, delimiter)) for number, line in head), named).columns
    unwrapped = [place for role, place in columns.items() if not role.startswith("gloss")]
    return lay_out(name, _records(lines, delimiter, unwrapped), named)


def _has_content(line: str) -> bool:
    text = line.strip()
    # A header may begin with a `#` column.
    return bool(text) and not (text.startswith("#") and line[1:2] not in ("\t", ";", ","))


def _without_count(line: str) -> str:
    text = line.strip()
    counted = _COUNTED.fullmatch(text) if len(text) <= _MAX_COUNTED_LINE else None
    return counted[1] if counted else text


def _counted_records(lines: Lines) -> Iterator[Row]:
    for place, (number, line) in enumerate(lines):
        word = _without_count(line)
        # A first line of several words and no number is the header.
        yield number, line.split() if place == 0 and word == line.strip() else [word]


def _find_delimiter(lines: Sequence[str], named: Named) -> str:
    """The one that shows a header, or else the one that most lines have."""

    def merit(delimiter: str) -> tuple[bool, int]:
        rows = [_split(line, delimiter) for line in lines]
        header = find_header(rows, named)
        return header is not None and len(rows[header]) > 1, sum(len(row) > 1 for row in rows)

    return max(_DELIMITERS, key=merit)


def _split(line: str, delimiter: str) -> list[str]:
    """One line's cells. A stray quote stays in its cell, and never swallows the rows below."""
    if '"' in line:
        try:
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return line.split(delimiter)


def _records(lines: Lines, delimiter: str, unwrapped: Sequence[int]) -> Iterator[Row]:
    ahead: deque[tuple[int, str]] = deque()
    while row := ahead.popleft() if ahead else next(lines, None):
        number, line = row
        cells = None
        if line.count('"') % 2:
            ahead.extend(islice(lines, _MAX_CELL_LINES - len(ahead)))
            cells = _join_wrapped(line, ahead, delimiter, unwrapped)
        yield number, cells or _split(line, delimiter)


def _join_wrapped(
    line: str, ahead: deque[tuple[int, str]], delimiter: str, unwrapped: Sequence[int]
) -> list[str] | None:
    """The row's cells if a quoted note in it runs over several lines, which then leave `ahead`."""
    lines = (text + "\n" for text in chain([line], (text for _, text in ahead)))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    # Two stray quotes also look like one long cell, but in a column that never wraps.
    if any("\n" in cells[place].strip() for place in unwrapped if place < len(cells)):
        return None
    for _ in range(reader.line_num - 1):
        ahead.popleft()
    return cells

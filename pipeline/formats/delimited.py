"""Tables in plain text, and telling them from plain lists."""

import csv
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from pipeline.formats.layout import SAMPLE_ROWS, Lines, Named, Row, SourceTable, find_header, lay_out
from pipeline.formats.plain_list import is_marked_list, is_run_of_words, read_plain_list

_DELIMITERS = "\t;,|"
_MAX_CELL_LINES = 50


def read_delimited(name: str, all_lines: Lines, named: Named) -> SourceTable:
    lines: Lines = (row for row in all_lines if _has_content(row[1]))
    head = list(islice(lines, SAMPLE_ROWS))
    sample, lines = [line for _, line in head], chain(head, lines)
    if is_marked_list(sample):
        number, titles = head[0][0], sample[0].split()
        return read_plain_list(name, lines, (number, [] if find_header([titles], named) is None else titles))
    delimiter = _find_delimiter(sample, named)
    rows = [(number, _split(line, delimiter)) for number, line in head]
    _, columns, _, header, _ = lay_out(name, iter(rows), named)
    has_only_words = len(columns) == 1 and len(header[1]) <= 1 and not named
    if has_only_words and is_run_of_words([cells for _, cells in rows], sample):
        return read_plain_list(name, lines, header)
    # A note may run over several lines, but a cell that is read never does: that needs the columns first.
    unwrapped = [place for role, place in columns.items() if not role.startswith("gloss")]
    return lay_out(name, _records(lines, delimiter, unwrapped), named)


def _has_content(line: str) -> bool:
    text = line.strip()
    # A header may begin with a `#` column.
    return bool(text) and not (text.startswith("#") and line[1:2] not in ("\t", ";", ","))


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

"""The cells of a table's row in plain text."""

import csv
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain


def split_row(line: str, delimiter: str) -> list[str]:
    """One line's cells. A stray quote stays in its cell, and never swallows the rows below."""
    if '"' in line:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    return line.split(delimiter)


def wrapped_row(
    line: str, ahead: deque[tuple[int, str]], delimiter: str, unwrapped: Sequence[int] = (0,)
) -> list[str] | None:
    """The row's cells if a quoted note in it may run on into the lines `ahead`. Those that it takes are removed."""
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

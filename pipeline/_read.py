"""Stage 1: read the tables into one, keeping each row's file and line."""

import csv
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

import pandas as pd

from dilmar import InputError
from dilmar._text import Text, printable
from dilmar._textfile import read_lines, too_large
from pipeline._layout import Layout, find_layout, split_cells
from pipeline._report import Notice, Report
from pipeline._sources import MAX_LINES, Source

_LABELS = ("pos", "active", "tier", "vulgar")
_SAMPLE_LINES = 200
_MAX_CELL_LINES = 50

Lines = Iterator[tuple[int, str]]


def read(sources: Sequence[Source], encoding: str | None, report: Report) -> pd.DataFrame:
    """Columns: source, line, spelling, and the cells pos, active, tier and vulgar as they were written."""
    tables, room = [], MAX_LINES
    for source in sources:
        tables.append(_read_table(source, encoding, room, report))
        room -= len(tables[-1])
    rows = pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()
    if rows.empty:
        raise InputError("no_rows", Text("There are no words to read."), ", ".join(s.name for s in sources) or None)
    return rows


def _read_table(source: Source, encoding: str | None, room: int, report: Report) -> pd.DataFrame:
    lines = _content_lines(source, encoding, room)
    sample = list(islice(lines, _SAMPLE_LINES))
    layout = find_layout([line for _, line in sample])
    name = printable(source.name)
    header_line = sample[layout.skip - 1][0] if layout.skip else 1
    if "word" not in layout.columns:
        raise InputError(
            "no_word_column", Text("No column holds the words. Name it word, сөз or слово."), name, header_line
        )
    numbers: list[int] = []
    spellings: list[str] = []
    labels: dict[str, list[str]] = {role: [] for role in _LABELS if role in layout.columns}
    targets = [(layout.columns[role], column) for role, column in labels.items()]
    word_place, width = layout.columns["word"], max(layout.columns.values()) + 1
    for number, cells in _records(chain(sample[layout.skip :], lines), layout):
        if cells == layout.header or not "".join(cells).strip():
            continue
        cells += [""] * (width - len(cells))
        numbers.append(number)
        spellings.append(cells[word_place].strip())
        for place, column in targets:
            column.append(sys.intern(cells[place].strip()))
    for place, title in enumerate(layout.header):
        if title.strip() and place not in layout.columns.values():
            report._notices.append(Notice("unused_column", title.strip(), len(numbers), name, header_line))
    columns = {"source": name, "spelling": spellings, **dict.fromkeys(_LABELS, ""), **labels}
    return pd.DataFrame(columns, dtype=object).assign(line=pd.Series(numbers, dtype="int64"))


def _content_lines(source: Source, encoding: str | None, room: int) -> Lines:
    """The lines that are neither blank nor comments."""
    refusal = too_large(Text("A build may read at most {limit} lines.", limit=MAX_LINES), source.name)
    if _count_line_ends(source, room) > room:
        raise refusal
    for number, line in read_lines(source.path, encoding):
        if number > room:
            raise refusal
        text = line.strip()
        # A header may begin with a `#` column.
        if text and not (text.startswith("#") and line[1:2] not in ("\t", ";", ",")):
            yield number, line


def _count_line_ends(source: Source, enough: int) -> int:
    """A quick count, so that a file past the limit is refused before it fills the memory."""
    count = 0
    with suppress(OSError):  # The reader reports it.
        if source.path.is_file():
            with source.path.open("rb") as file:
                while count <= enough and (block := file.read(1 << 20)):
                    count += block.count(b"\n")
    return count


def _records(lines: Lines, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    ahead: deque[tuple[int, str]] = deque()
    while row := ahead.popleft() if ahead else next(lines, None):
        number, line = row
        cells = None
        if line.count('"') % 2:
            ahead.extend(islice(lines, _MAX_CELL_LINES - len(ahead)))
            cells = _join_wrapped(line, ahead, layout)
        yield number, cells or split_cells(line, layout.delimiter)


def _join_wrapped(line: str, ahead: deque[tuple[int, str]], layout: Layout) -> list[str] | None:
    """The row's cells if a quoted note in it runs over several lines, which then leave `ahead`."""
    lines = (text + "\n" for text in chain([line], (text for _, text in ahead)))
    reader = csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    # Two stray quotes also look like one long cell, but in a column that never wraps.
    if any("\n" in cells[place].strip() for place in layout.columns.values() if place < len(cells)):
        return None
    for _ in range(reader.line_num - 1):
        ahead.popleft()
    return cells

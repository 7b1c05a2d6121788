"""Stage 1: read the sources into one table, keeping each row's file and line."""

import sys
from collections.abc import Callable, Sequence

import pandas as pd

from dilmar.support import InputError, Text, clip, printable
from pipeline.formats import SourceTable, named_place, read_tables, too_many_rows
from pipeline.report import Notice, Report
from pipeline.sources import MAX_LINES, ReadOptions, Source
from pipeline.vocabulary import ROLES, is_remark, is_tag

_LABELS = ROLES[1:]
_ROWS_A_TICK = 20_000


def read_rows(
    sources: Sequence[Source], options: ReadOptions, report: Report, tick: Callable[[int], None] = lambda rows: None
) -> pd.DataFrame:
    """Columns: source, line, rank, is_list, spelling, and the label cells as written. `tick` hears the count."""
    frames: list[pd.DataFrame] = []
    unmet = {title for title in options.columns.values() if not title.isdecimal()}
    count = 0
    for source in sources:

        def skipped(sheet: str, rows: int, file: str = source.name) -> None:
            report.notices.append(Notice("unused_sheet", sheet, rows, file, 1))

        for table in read_tables(source, ReadOptions() if source.is_bundled else options, MAX_LINES - count, skipped):
            frame = _collect(table, count, tick, report)
            _note_unused_columns(table, len(frame), report)
            unmet = {title for title in unmet if named_place(table.header[1], title) is None}
            frames.append(frame.assign(rank=source.rank, is_list=table.is_list))
            count += len(frame)
    names = ", ".join(source.name for source in sources) or None
    if unmet:
        raise InputError("no_column", Text("There is no column “{title}”.", title=clip(min(unmet))), names)
    if not count:
        raise InputError("no_rows", Text("There are no words to read."), names)
    return pd.concat(frames, ignore_index=True)


def _collect(table: SourceTable, before: int, tick: Callable[[int], None], report: Report) -> pd.DataFrame:
    numbers: list[int] = []
    spellings: list[str] = []
    labels: dict[str, list[str]] = {role: [] for role in _LABELS if role in table.columns}
    targets = [(table.columns[role], column) for role, column in labels.items()]
    word_place, width = table.columns["word"], max(table.columns.values()) + 1
    accounted_for, strays = len(table.header[1] or table.columns), []
    for number, cells in table.records:
        if cells == table.header[1] or not "".join(cells).strip():
            continue
        if len(cells) > accounted_for and _has_stray_words(table, cells):
            strays.append(number)
        cells += [""] * (width - len(cells))
        numbers.append(number)
        spellings.append(_encodable(cells[word_place].strip()))
        for place, column in targets:
            cell = cells[place]
            column.append(cell and sys.intern(_encodable(cell.strip())))
        if before + len(numbers) > MAX_LINES:
            raise too_many_rows(table.name)
        if not len(numbers) % _ROWS_A_TICK:
            tick(before + len(numbers))
    if strays:
        report.notices.append(Notice("unused_cells", "", len(strays), table.name, strays[0]))
    if not numbers:
        report.notices.append(Notice("empty_file", "", 0, table.name, 1))
    columns = {"source": table.name, "spelling": spellings, **dict.fromkeys(_LABELS, ""), **labels}
    return pd.DataFrame(columns, dtype=object).assign(line=pd.Series(numbers, dtype="int64"))


def _has_stray_words(table: SourceTable, cells: list[str]) -> bool:
    """Whether words stand in cells that no column accounts for. Tags that run on from the last column rejoin it."""
    used = table.columns.values()
    strays = [place for place in range(len(table.header[1]), len(cells)) if place not in used and cells[place].strip()]
    pos = table.columns.get("pos", -1)
    while strays and pos == max(len(table.header[1]) - 1, *used) and is_tag(cells[strays[0]]):
        cells[pos] += "," + cells[strays.pop(0)]
    return any(any(map(str.isalpha, cells[place])) for place in strays)


def _encodable(cell: str) -> str:
    """JSON can spell half a surrogate pair, which SQLite cannot store."""
    return cell if cell.isprintable() else cell.encode(errors="replace").decode()


def _note_unused_columns(table: SourceTable, rows: int, report: Report) -> None:
    line, titles = table.header
    for place, title in enumerate(titles):
        if title.strip() and place not in table.columns.values() and not is_remark(title):
            report.notices.append(Notice("unused_column", printable(title.strip()), rows, table.name, line))

"""Stage 1: read the sources into one table, keeping each row's file and line."""

import sys
from collections.abc import Sequence

import pandas as pd

from dilmar.support import OWN_ENCODING, QUIET, InputError, Progress, Text, clip, printable
from pipeline.formats import SourceTable, named_place, read_word_tables, too_many_rows
from pipeline.report import Notice, Report, TableReading
from pipeline.sources import MAX_ROWS, ReadOptions, Source
from pipeline.stages.rows import has_gloss
from pipeline.vocabulary import ROLES, is_remark

_LABELS = ROLES[1:]
_ROWS_A_TICK = 20_000
_WORDS_SHOWN = 5


def read_rows(
    sources: Sequence[Source], options: ReadOptions, report: Report, progress: Progress = QUIET
) -> pd.DataFrame:
    """Columns: source, line, rank, is_correction, is_list, spelling, and the label cells as written."""
    frames: list[pd.DataFrame] = []
    unmet = {title for title in options.columns.values() if not title.isdecimal()}
    count = 0
    for source in sources:
        own_options = ReadOptions(OWN_ENCODING) if source.is_bundled else options
        for table in read_word_tables(source, own_options, report.notices, MAX_ROWS - count):
            frame = _collect(table, count, progress, report)
            report.readings.append(_reading(table, frame))
            if not source.is_bundled and "gloss_by" not in table.columns:
                frame["gloss_by"] = frame["gloss_by"].mask(has_gloss(frame), printable(source.path.name))
            _note_unused_columns(table, len(frame), report)
            unmet = {title for title in unmet if named_place(table.header[1], title) is None}
            frames.append(frame.assign(rank=source.rank, is_correction=source.is_correction, is_list=table.is_list))
            count += len(frame)
    names = ", ".join(source.name for source in sources) or None
    if unmet:
        raise InputError("no_column", Text("There is no column “{title}”.", title=clip(min(unmet))), names)
    if not count:
        raise InputError("no_rows", Text("There are no words to read."), names)
    return pd.concat(frames, ignore_index=True)


def _collect(table: SourceTable, before: int, progress: Progress, report: Report) -> pd.DataFrame:
    numbers: list[int] = []
    spellings: list[str] = []
    labels: dict[str, list[str]] = {role: [] for role in _LABELS if role in table.columns}
    targets = [(table.columns[role], column) for role, column in labels.items()]
    word_place = table.columns["word"]
    for number, cells in table.records:
        numbers.append(number)
        spellings.append(_encodable(cells[word_place].strip()))
        for place, column in targets:
            cell = cells[place]
            column.append(cell and sys.intern(_encodable(cell.strip())))
        if before + len(numbers) > MAX_ROWS:
            raise too_many_rows(table.name)
        if not len(numbers) % _ROWS_A_TICK:
            progress.update(Text("Reading"), before + len(numbers))
    if not numbers:
        report.notices.append(Notice("empty_file", "", 0, table.name, 1))
    columns = {"source": table.name, "spelling": spellings, **dict.fromkeys(_LABELS, ""), **labels}
    return pd.DataFrame(columns, dtype=object).assign(line=pd.Series(numbers, dtype="int64"))


def _reading(table: SourceTable, frame: pd.DataFrame) -> TableReading:
    titles, filled = table.header[1], [role for role in _LABELS if frame[role].ne("").any()]
    places = {role: table.columns[role] for role in ("word", *filled)}
    columns = {
        role: "" if not table.is_laid_out else (titles[place].strip() if place < len(titles) else "") or str(place + 1)
        for role, place in places.items()
    }
    return TableReading(table.name, columns, frame["spelling"].head(_WORDS_SHOWN).tolist())


def _encodable(cell: str) -> str:
    """JSON can spell half a surrogate pair, which SQLite cannot store."""
    return cell if cell.isprintable() else cell.encode(errors="replace").decode()


def _note_unused_columns(table: SourceTable, rows: int, report: Report) -> None:
    line, titles = table.header
    for place, title in enumerate(titles):
        if title.strip() and place not in table.columns.values() and not is_remark(title):
            report.notices.append(Notice("unused_column", printable(title.strip()), rows, table.name, line))

"""The rows of a source that hold a word: the one reading of a word list, for a build and for all else."""

from collections.abc import Iterator
from itertools import chain, islice

from pipeline.formats.layout import Row, SourceTable
from pipeline.formats.misreading import check_reading
from pipeline.formats.tables import read_tables
from pipeline.report import Notice
from pipeline.sources import MAX_ROWS, ReadOptions, Source
from pipeline.vocabulary import is_tag

# A dictionary in alphabet order may begin with hundreds of numbers, signs and Latin names.
_ROWS_CHECKED = 5000


def read_word_tables(
    source: Source, options: ReadOptions, notices: list[Notice], room: int = MAX_ROWS, *, check: bool = True
) -> Iterator[SourceTable]:
    """The source's tables, with no blank row or repeated header, and with a cell for each column in every row.

    What may be words but is not read goes to `notices`, once a table's records have been gone through.
    With `check`, a table that seems to be misread raises InputError.
    """

    def skipped(sheet: str, rows: int) -> None:
        notices.append(Notice("unused_sheet", sheet, rows, source.name, 1))

    for table in read_tables(source, options, room, skipped):
        records = _filled_rows(table, notices)
        sample = list(islice(records, _ROWS_CHECKED))
        if check:
            check_reading(table, sample)
        yield table._replace(records=chain(sample, records))


def _filled_rows(table: SourceTable, notices: list[Notice]) -> Iterator[Row]:
    width = max(table.columns.values()) + 1
    accounted_for, strays = len(table.header[1] or table.columns), []
    for number, cells in table.records:
        if cells == table.header[1] or not "".join(cells).strip():
            continue
        if len(cells) > accounted_for and _has_stray_words(table, cells):
            strays.append(number)
        cells += [""] * (width - len(cells))
        yield number, cells
    if strays:
        notices.append(Notice("unused_cells", "", len(strays), table.name, strays[0]))


def _has_stray_words(table: SourceTable, cells: list[str]) -> bool:
    """Whether words stand in cells that no column accounts for. Tags that run on from the last column rejoin it."""
    used = table.columns.values()
    strays = [place for place in range(len(table.header[1]), len(cells)) if place not in used and cells[place].strip()]
    pos = table.columns.get("pos", -1)
    while strays and pos == max(len(table.header[1]) - 1, *used) and is_tag(cells[strays[0]]):
        cells[pos] += "," + cells[strays.pop(0)]
    return any(any(map(str.isalpha, cells[place])) for place in strays)

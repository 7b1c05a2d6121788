"""Spreadsheets: each visible sheet that holds words is a table, and a row's number is its line."""

from collections.abc import Callable, Iterator
from pathlib import Path

from dilmar.support import InputError, NotTextError, Sheet, read_sheets
from pipeline.formats.layout import Row, SourceTable, lay_out
from pipeline.sources import ReadOptions


def read_workbook(
    path: Path, name: str, options: ReadOptions, skipped: Callable[[str, int], None], not_text: NotTextError
) -> Iterator[SourceTable]:
    """The tables of a file that is not text. If it is no workbook either, `not_text` says what it is.

    Unless a sheet is named, one that has no header is `skipped` if another has one: it is most likely notes.
    """
    chosen = read_sheets(path, not_text, options.sheet)
    sheets = {title: sheet for title, sheet in chosen.items() if sheet.height}
    tables = {}
    for title, found in sheets.items():
        try:
            tables[title] = lay_out(f"{name}[{title}]" if len(chosen) > 1 else name, _records(found), options.columns)
        except InputError:
            if len(sheets) == 1:
                raise
    headed = [title for title, table in tables.items() if table.header[1] or "pos" in table.columns]
    for title in sheets:
        if title in (headed or tables):
            yield tables[title]
        else:
            skipped(title, sheets[title].height)


def _records(sheet: Sheet) -> Iterator[Row]:
    for number, cells in sheet.rows():
        if (first := next(filter(None, cells), "")) and not first.startswith("# "):
            yield number, cells

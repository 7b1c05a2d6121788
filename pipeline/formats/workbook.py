"""Spreadsheets: each visible sheet that holds words is a table, and a row's number is its line."""

import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from dilmar.support import InputError, NotTextError, Text, clip, too_large
from pipeline.formats.layout import Row, SourceTable, lay_out
from pipeline.sources import ReadOptions

_MAX_UNPACKED = 1 << 30


def read_workbook(
    path: Path, name: str, options: ReadOptions, skipped: Callable[[str, int], None], not_text: NotTextError
) -> Iterator[SourceTable]:
    """The tables of a file that is not text. If it is no workbook either, `not_text` says what it is.

    Unless a sheet is named, one that has no header is `skipped` if another has one: it is most likely notes.
    """
    if not any(mark in not_text.kind for mark in ("spreadsheet", "/zip", "octet-stream")):
        raise not_text
    try:
        _check_archive(path, name)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            titles = _chosen_sheets(book, name, options.sheet)
            sheets = {title: found for title in titles if (found := book.get_sheet_by_name(title)).height}
    except (CalamineError, zipfile.BadZipFile, NotImplementedError) as error:
        if "octet-stream" in not_text.kind:
            raise not_text from error
        text = Text("This cannot be read as a workbook ({cause}).", cause=clip(str(error)))
        raise InputError("bad_workbook", text, name) from error
    tables = {}
    for title, found in sheets.items():
        try:
            tables[title] = lay_out(f"{name}[{title}]" if len(titles) > 1 else name, _records(found), options.columns)
        except InputError:
            if len(sheets) == 1:
                raise
    headed = [title for title, table in tables.items() if table.header[1] or "pos" in table.columns]
    for title in sheets:
        if title in (headed or tables):
            yield tables[title]
        else:
            skipped(title, sheets[title].height)


def _check_archive(path: Path, name: str) -> None:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise too_large(Text("A workbook may unpack to at most 1 GB. Save it as CSV UTF-8."), name)


def _chosen_sheets(book: CalamineWorkbook, name: str, sheet: str | None) -> list[str]:
    sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    if sheet is None:
        return [about.name for about in sheets if about.visible == SheetVisibleEnum.Visible]
    titles = [about.name for about in sheets]
    if chosen := [title for title in titles if title.strip().casefold() == sheet.strip().casefold()]:
        return chosen
    text = Text("There is no sheet “{sheet}”. The sheets are: {sheets}.", sheet=clip(sheet), sheets=titles)
    raise InputError("no_sheet", text, name)


def _records(sheet: CalamineSheet) -> Iterator[Row]:
    # Rows come from the sheet's first, but cells only from its first column in use.
    margin = [""] * (sheet.start or (0, 0))[1]
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = margin + [cell if isinstance(cell, str) else str(cell).removesuffix(".0") for cell in row]
        if any(cells) and not cells[len(margin)].startswith("# "):
            yield number, cells

"""The one reader of spreadsheets."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

from dilmar.support.errors import InputError
from dilmar.support.text import Text, clip
from dilmar.support.textfile import NotTextError, too_large

if TYPE_CHECKING:
    from zipfile import ZipFile

    from python_calamine import CalamineSheet, CalamineWorkbook

WORKBOOKS = (".xlsx", ".xls", ".ods")

Errors = dict[int, list[tuple[int, str]]]
"""By row: the place and text of each cell that shows an error, such as #N/A."""

_MAX_UNPACKED = 1 << 30
_ERROR_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^<>]* t="e"[^<>]*>')


class Sheet:
    def __init__(self, sheet: "CalamineSheet", errors: Errors) -> None:
        self._sheet, self._errors, self.height = sheet, errors, sheet.height

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each with its number, the empty ones too."""
        # Rows come from the sheet's first, but cells only from its first column in use.
        margin = [""] * (self._sheet.start or (0, 0))[1]
        for number, row in enumerate(self._sheet.iter_rows() if self.height else (), 1):
            cells = margin + [cell if isinstance(cell, str) else str(cell).removesuffix(".0") for cell in row]
            for place, error in self._errors.get(number, ()):
                cells[place : place + 1] = [error]
            yield number, cells


def read_sheets(path: Path, not_text: NotTextError, wanted: str | None = None) -> dict[str, Sheet]:
    """The visible sheets of a file that is not text, or the one named. If it is no workbook, raises `not_text`."""
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    if not any(mark in not_text.kind for mark in ("spreadsheet", "/zip", "octet-stream")) or not path.is_file():
        raise not_text
    name = str(not_text.file)
    errors: dict[str, Errors] = {}
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                    raise too_large(Text("A workbook may unpack to at most 1 GB. Save it as CSV UTF-8."), name)
                errors = _error_cells(archive)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            return {
                title: Sheet(book.get_sheet_by_name(title), errors.get(title, {}))
                for title in _chosen(book, name, wanted)
            }
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as error:
        if "octet-stream" in not_text.kind:
            raise not_text from error
        text = Text("This cannot be read as a workbook ({cause}).", cause=clip(str(error)))
        raise InputError("bad_workbook", text, name) from error


def _error_cells(archive: "ZipFile") -> dict[str, Errors]:
    """By sheet, of an xlsx. The library reads such a cell as empty, which in a column of flags means yes."""
    from xml.etree import ElementTree

    found: dict[str, Errors] = {}
    with suppress(KeyError, ElementTree.ParseError):
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        files = {link.get("Id"): "xl/" + link.attrib["Target"].removeprefix("/xl/") for link in links}
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
            content = archive.read(next((files[v] for name, v in sheet.items() if name.endswith("}id")), ""))
            errors = found[sheet.attrib["name"]] = {}
            for letters, row in _ERROR_CELL.findall(content) if b't="e"' in content else ():
                place = reduce(lambda number, letter: number * 26 + letter - ord("@"), letters, 0) - 1
                errors.setdefault(int(row), []).append((place, "#N/A"))
    return found


def _chosen(book: "CalamineWorkbook", name: str, wanted: str | None) -> list[str]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    if wanted is None:
        return [about.name for about in sheets if about.visible == SheetVisibleEnum.Visible]
    titles = [about.name for about in sheets]
    if chosen := [title for title in titles if title.strip().casefold() == wanted.strip().casefold()]:
        return chosen
    text = Text("There is no sheet “{sheet}”. The sheets are: {sheets}.", sheet=clip(wanted), sheets=titles)
    raise InputError("no_sheet", text, name)

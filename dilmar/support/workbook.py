"""The one reader of spreadsheets."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from dilmar.support.errors import InputError
from dilmar.support.text import Text, clip
from dilmar.support.textfile import NotTextError, too_large

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

WORKBOOKS = (".xlsx", ".xls", ".ods")

_MAX_UNPACKED = 1 << 30


class Sheet:
    def __init__(self, sheet: "CalamineSheet") -> None:
        self._sheet, self.height = sheet, sheet.height

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each with its number, the empty ones too."""
        # Rows come from the sheet's first, but cells only from its first column in use.
        margin = [""] * (self._sheet.start or (0, 0))[1]
        for number, row in enumerate(self._sheet.iter_rows() if self.height else (), 1):
            yield number, margin + [cell if isinstance(cell, str) else str(cell).removesuffix(".0") for cell in row]


def read_sheets(path: Path, not_text: NotTextError, wanted: str | None = None) -> dict[str, Sheet]:
    """The visible sheets of a file that is not text, or the one named. If it is no workbook, raises `not_text`."""
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    if not any(mark in not_text.kind for mark in ("spreadsheet", "/zip", "octet-stream")) or not path.is_file():
        raise not_text
    name = str(not_text.file)
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                    raise too_large(Text("A workbook may unpack to at most 1 GB. Save it as CSV UTF-8."), name)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            return {title: Sheet(book.get_sheet_by_name(title)) for title in _chosen(book, name, wanted)}
    except (CalamineError, zipfile.BadZipFile, NotImplementedError) as error:
        if "octet-stream" in not_text.kind:
            raise not_text from error
        text = Text("This cannot be read as a workbook ({cause}).", cause=clip(str(error)))
        raise InputError("bad_workbook", text, name) from error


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

"""The lines of a log, from a text file or a workbook, with what a chat puts around a message taken off."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dilmar.kazakh import tidy
from dilmar.support import WORKBOOKS, NotTextError, read_lines, read_sheets

_TIME = r"\d\d?:\d\d(?::\d\d)?"
_HALF = r" ?[AaPp]\.?[Mm]\.?"
_DATE = r"\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?"
_DATED = rf"{_DATE},? {_TIME}(?:{_HALF})?|{_TIME}(?:{_HALF})?,? {_DATE}|{_TIME}{_HALF}"
# `[25.12.2026, 10:01] Айгүл: `, before the message.
_STAMP_FIRST = re.compile(rf"\[?(?:{_DATED}|{_TIME})\]?(?: [-–—])? ([^:]{{1,64}}):(?: |$)")
# `Айгүл, [25.12.2026 10:01]`, before the message or above it. A time with nothing else may be a score.
_NAME_FIRST = re.compile(rf"([^\W\d_][^:=]{{0,63}}?)(?:(?:,| [-–—])? [\[(]?(?:{_DATED})|, \[{_TIME})[\])]?:?(?: |$)")
_SPACES = re.compile(r"[^\S\t]+")
_RULE = re.compile(r"[-–—_=*~.,;:|+\s]*")
_DATE_HEADERS = ("date", "күні", "дата")


class Line(NamedTuple):
    """`text` has single spaces, and keeps its tabs. `sender` is from a chat."""

    number: int
    text: str
    after_blank: bool
    sender: str = ""


def numbered_lines(path: str | os.PathLike[str], encoding: str | None) -> Iterator[tuple[int, str]]:
    """A workbook's rows come with tabs between their cells, and a blank line after each sheet."""
    try:
        yield from read_lines(path, None if Path(path).suffix.lower() in WORKBOOKS else encoding)
    except NotTextError as error:
        if Path(path).suffix.lower() not in WORKBOOKS:
            raise
        for sheet in read_sheets(Path(path), error).values():
            for number, cells in sheet.rows():
                yield number, "\t".join(" ".join(cell.split()) for cell in cells)
            yield sheet.height, ""


class Unwrapper:
    """Turns raw lines into Lines. One that is blank, is a mere rule, or only names a sender gives None."""

    def __init__(self) -> None:
        self.after_blank = False
        self._sender = ""

    def line(self, number: int, raw: str) -> Line | None:
        if not raw:
            self.after_blank = True
            return None
        indent = "\t" * (len(raw) - len(raw.lstrip("\t")))
        text = _SPACES.sub(" ", tidy(raw))
        if _RULE.fullmatch(text):
            self.after_blank = True
            return None
        if (
            ":" in text
            and not text.lower().startswith(_DATE_HEADERS)
            and (chat := _STAMP_FIRST.match(text) or _NAME_FIRST.match(text))
        ):
            self._sender, text = chat[1].strip(), text[chat.end() :]
            if not text:
                return None
        line = Line(number, indent + text, self.after_blank, self._sender)
        self.after_blank, self._sender = False, ""
        return line

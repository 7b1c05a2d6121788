"""Tables for spreadsheets, and writing them to a file or to standard output."""

import csv
import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from dilmar import InputError
from dilmar._atomic import replacing
from dilmar._lexicon import is_lexicon_file
from dilmar._text import Text, printable
from dilmar._textfile import STANDARD_INPUT


def csv_lines(titles: Sequence[str], rows: Iterable[Iterable[object]], delimiter: str = ",") -> Iterator[str]:
    line = io.StringIO()
    writer = csv.writer(line, delimiter=delimiter, lineterminator="\n")
    for row in chain([titles], rows):
        line.seek(0)
        line.truncate()
        writer.writerow(map(_cell, row))
        yield line.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    text = printable(",".join(value) if isinstance(value, tuple | list) else "" if value is None else str(value))
    # A spreadsheet would run these as a formula.
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_out(lines: Iterable[str], out: Path | None, *, for_excel: bool) -> None:
    """A file is replaced atomically. Excel reads it as UTF-8 only if it begins with a byte-order mark."""
    if out is None or str(out) == STANDARD_INPUT:
        sys.stdout.writelines(lines)
        sys.stdout.flush()
        return
    with replacing(out) as draft:
        if out.exists() and is_lexicon_file(out):
            raise InputError("file_in_use", Text("This file is a lexicon. Choose another --out."), str(out))
        with draft.open("w", encoding="utf-8-sig" if for_excel else "utf-8", newline="") as file:
            file.writelines(lines)

"""Tables for spreadsheets, and writing them to a file or to standard output."""

import codecs
import csv
import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from dilmar.support import WORKBOOKS, InputError, Text, no_formula, printable, replacing

HTML_HEAD = "<!doctype html><!-- Dilmar -->"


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
    return no_formula(text)


def check_out(out: Path | None, force: bool) -> None:
    """A slip in `--out` must not replace somebody's table, nor a table that they have begun to label."""
    if out is None:
        return
    if out.suffix.lower() in WORKBOOKS:
        raise InputError("usage", Text("A workbook cannot be written. Name a .csv file: Excel opens it."))
    with suppress(OSError):  # Writing reports it.
        if not force and out.is_file() and out.stat().st_size:
            raise InputError("file_in_use", Text("This file exists. Choose another --out, or add --force."), str(out))


def check_report(out: Path | None, head: str = HTML_HEAD) -> None:
    """A report may replace an earlier one, which begins with `head`, and no other file."""
    with suppress(OSError):  # Writing reports it.
        if out and out.is_file():
            with out.open("rb") as file:
                found = file.read(len(head) + len(codecs.BOM_UTF8)).removeprefix(codecs.BOM_UTF8)
            if found and not found.startswith(head.encode()):
                text = Text("This file is not a report of Dilmar's, so it is left as it is. Choose another name.")
                raise InputError("file_in_use", text, str(out))


def write_out(lines: Iterable[str], out: Path | None, *, for_excel: bool) -> None:
    """A file is replaced atomically. Excel reads it as UTF-8 only if it begins with a byte-order mark."""
    if out is None:
        sys.stdout.writelines(lines)
        sys.stdout.flush()
        return
    with replacing(out) as draft, draft.open("w", encoding="utf-8-sig" if for_excel else "utf-8", newline="") as file:
        file.writelines(lines)

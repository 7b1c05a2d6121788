"""Choosing the reader of a file."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice

from dilmar.support import WORKBOOKS, InputError, NotTextError, Text, printable, read_lines, too_large
from pipeline.formats.delimited import read_delimited
from pipeline.formats.hunspell import read_hunspell
from pipeline.formats.json_items import MAX_CHARACTERS, json_items
from pipeline.formats.json_rows import read_json
from pipeline.formats.layout import Lines, SourceTable
from pipeline.formats.lexc import read_lexc
from pipeline.sources import FORMATS, MAX_ROWS, ReadOptions, Source

_SNIFFED_LINES = 200
# Comments in any format, and the fences around a list that was copied from a chat.
_REMARKS = ("# ", "//", "```")
_JSON_START = re.compile(r'\[\s*(["\[\]{]|$)|\{\s*(["}]|$)')
_LOG_HEADER = re.compile(r"format: dilmar \d+|start: \w{5}")
_LEXC_HEADING = re.compile(r"(LEXICON\s+\S|Multichar_Symbols\b)")


def read_tables(
    source: Source, options: ReadOptions, room: int, skipped: Callable[[str, int], None]
) -> Iterator[SourceTable]:
    """The file's tables. `room` is how many more rows the build may read; `skipped` hears of sheets left out."""
    name = printable(source.name)
    # --encoding is for the text files among the sources.
    encoding = None if source.path.suffix.lower() in WORKBOOKS else options.encoding
    written = read_lines(source.path, encoding, longest_json=MAX_CHARACTERS)
    all_lines = ((number, "" if line.startswith(_REMARKS) else line) for number, line in written)
    try:
        head = list(islice(all_lines, _SNIFFED_LINES))
    except NotTextError as error:
        if source.is_standard_input or not source.path.is_file():
            raise
        from pipeline.formats.workbook import read_workbook

        yield from read_workbook(source.path, name, options, skipped, error)
        return
    if any(_LOG_HEADER.fullmatch(line.strip()) for _, line in head):
        raise InputError("not_a_list", Text("This is a game log, not a word list."), name)
    lines: Lines = chain(head, all_lines)
    kind = options.format or _sniff([line.strip() for _, line in head if line.strip()], source.path.suffix.lower())
    if kind == "json":
        yield read_json(name, json_items(name, lines), options.columns)
        return
    if _count_line_ends(source, room) > room:
        raise too_many_rows(name)
    if kind == "hunspell":
        yield read_hunspell(name, lines)
    elif kind == "lexc":
        yield read_lexc(name, lines)
    else:
        yield read_delimited(name, lines, options.columns)


def too_many_rows(name: str) -> Exception:
    return too_large(Text("A build may read at most {limit} rows.", limit=MAX_ROWS), name)


def _sniff(lines: list[str], suffix: str) -> str:
    if lines and _JSON_START.match(lines[0]):
        return "json"
    if any(map(_LEXC_HEADING.match, lines)):
        return "lexc"
    if lines and lines[0].isdecimal():
        return "hunspell"
    return FORMATS.get(suffix, "table")


def _count_line_ends(source: Source, enough: int) -> int:
    """A quick count, so that a file past the limit is refused before it fills the memory."""
    count = 0
    with suppress(OSError):  # The reader reports it.
        if not source.is_standard_input and source.path.is_file():
            with source.path.open("rb") as file:
                while count <= enough and (block := file.read(1 << 20)):
                    count += block.count(b"\n")
    return count

"""Choosing the reader of a file."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice

from dilmar.lexicon import is_lexicon_file
from dilmar.support import WORKBOOKS, InputError, NotTextError, Text, printable, read_lines, too_large
from pipeline.formats.built import read_built
from pipeline.formats.conllu import TOKEN_LINE, read_conllu
from pipeline.formats.delimited import has_content, read_delimited
from pipeline.formats.dix import read_dix
from pipeline.formats.hunspell import read_hunspell
from pipeline.formats.json_items import MAX_CHARACTERS, json_items
from pipeline.formats.json_rows import read_json
from pipeline.formats.layout import Lines, SourceTable
from pipeline.formats.lexc import read_lexc
from pipeline.formats.tabfile import is_tabfile, read_tabfile
from pipeline.formats.workbook import read_workbook
from pipeline.sources import FORMATS, MAX_ROWS, ReadOptions, Source

_SNIFFED_LINES = 200
_JSON_START = re.compile(r'\[\s*(["\[\]{]|$)|\{\s*(["}]|$)')
_LOG_HEADER = re.compile(r"format: dilmar \d+|start: \w{5}")
_LEXC_HEADING = re.compile(r"(LEXICON\s+\S|Multichar_Symbols\b)")
_LEXC_ENTRY = re.compile(r"[^\s;,]+(?:\s+[^\s;,]+)?\s+[A-Z][A-Z\d-]*\s+;\s*(?:!|$)")
_READERS = {"lexc": read_lexc, "dix": read_dix, "conllu": read_conllu, "tabfile": read_tabfile}


def read_tables(
    source: Source, options: ReadOptions, room: int, skipped: Callable[[str, int], None]
) -> Iterator[SourceTable]:
    """The file's tables. `room` is how many more rows the build may read; `skipped` hears of sheets left out."""
    name = printable(source.name)
    if _is_built(source):
        yield read_built(name, source.path)
        return
    # --encoding is for the text files among the sources.
    encoding = None if source.suffix in WORKBOOKS else options.encoding
    all_lines = read_lines(source.path, encoding, longest_json=MAX_CHARACTERS)
    try:
        head = list(islice(all_lines, _SNIFFED_LINES))
    except NotTextError as error:
        yield from read_workbook(source.path, name, options, skipped, error)
        return
    if any(_LOG_HEADER.fullmatch(line.strip()) for _, line in head):
        raise InputError("not_a_list", Text("This is a game log, not a word list."), name)
    lines: Lines = chain(head, all_lines)
    kind = options.format or _sniff([line.strip() for _, line in head if has_content(line)], source.suffix)
    if kind == "json":
        lines = ((number, line if has_content(line) else "") for number, line in lines)
        yield read_json(name, json_items(name, lines), options.columns)
        return
    if _count_line_ends(source, room) > room:
        raise too_many_rows(name)
    if kind == "hunspell":
        yield read_hunspell(name, lines, source.path, encoding)
    elif kind == "table":
        yield read_delimited(name, lines, options.columns)
    else:
        yield _READERS[kind](name, lines)


def too_many_rows(name: str) -> Exception:
    return too_large(Text("A build may read at most {limit} rows.", limit=MAX_ROWS), name)


def _sniff(lines: list[str], suffix: str) -> str:
    if lines and _JSON_START.match(lines[0]):
        return "json"
    if any(map(_LEXC_HEADING.match, lines)) or sum(bool(_LEXC_ENTRY.match(line)) for line in lines) > len(lines) / 2:
        return "lexc"
    if lines and lines[0].startswith("<") and any("<dictionary" in line for line in lines):
        return "dix"
    if lines and TOKEN_LINE.fullmatch(lines[0]) and sum(line.count("\t_") for line in lines) >= len(lines):
        return "conllu"
    if is_tabfile(lines):
        return "tabfile"
    if lines and lines[0].isdecimal():
        return "hunspell"
    return FORMATS.get(suffix, "table")


def _is_built(source: Source) -> bool:
    with suppress(OSError):  # The reader of text reports it.
        return source.path.is_file() and is_lexicon_file(source.path)
    return False


def _count_line_ends(source: Source, enough: int) -> int:
    """A quick count, so that a file past the limit is refused before it fills the memory."""
    count = 0
    with suppress(OSError):  # The reader reports it.
        if not source.is_standard_input and source.path.is_file():
            with source.path.open("rb") as file:
                while count <= enough and (block := file.read(1 << 20)):
                    count += block.count(b"\n")
    return count

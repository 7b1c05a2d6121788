"""Tables in plain text, and telling them from plain lists."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from dilmar.support import split_row, wrapped_row
from pipeline.formats.glossary import find_separator, read_glossary
from pipeline.formats.layout import SAMPLE_ROWS, Lines, Named, Row, SourceTable, find_header, lay_out
from pipeline.formats.plain_list import is_marked_list, is_run_of_words, read_plain_list
from pipeline.vocabulary import GLOSSES

_DELIMITERS = "\t;,|"
_MAX_CELL_LINES = 50


def read_delimited(name: str, all_lines: Lines, named: Named) -> SourceTable:
    read: list[tuple[int, str]] = []
    head = list(islice((row for row in _keeping(all_lines, read) if has_content(row[1])), SAMPLE_ROWS))
    sample, all_lines = [line for _, line in head], chain(read, all_lines)
    lines: Lines = (row for row in all_lines if has_content(row[1]))
    if not named and (separator := find_separator(sample)):
        return read_glossary(name, lines, separator)
    if is_marked_list(sample):
        number, titles = head[0][0], sample[0].split()
        return read_plain_list(name, lines, (number, [] if find_header([titles], named) is None else titles))
    delimiter = _find_delimiter(sample, named)
    rows = [(number, split_row(line, delimiter)) for number, line in head]
    columns, header = (table := lay_out(name, iter(rows), named)).columns, table.header
    has_only_words = all(role == "word" or role in GLOSSES for role in columns) and len(header[1]) <= 1 and not named
    if has_only_words and is_run_of_words([cells for _, cells in rows], sample):
        return read_plain_list(name, lines, header)
    # A note may run over several lines, but a cell that is read never does: that needs the columns first.
    unwrapped = [place for role, place in columns.items() if not role.startswith("gloss")]
    return lay_out(name, _records(all_lines, delimiter, unwrapped), named)


def has_content(line: str) -> bool:
    """Not a blank line, a comment, or the fence around a list that was copied from a chat."""
    text = line.strip()
    # A header may begin with a `#` column.
    return bool(text) and not (text.startswith(("#", "//", "```")) and line[:2] not in ("#\t", "#;", "#,"))


def _keeping(lines: Lines, read: list[tuple[int, str]]) -> Lines:
    for row in lines:
        read.append(row)
        yield row


def _find_delimiter(lines: Sequence[str], named: Named) -> str:
    """The one that shows a header, or else the one that most lines have."""

    def merit(delimiter: str) -> tuple[bool, int]:
        rows = [split_row(line, delimiter) for line in lines]
        header = find_header(rows, named)
        return header is not None and len(rows[header]) > 1, sum(len(row) > 1 for row in rows)

    return max(_DELIMITERS, key=merit)


def _records(lines: Lines, delimiter: str, unwrapped: Sequence[int]) -> Iterator[Row]:
    ahead: deque[tuple[int, str]] = deque()
    while row := ahead.popleft() if ahead else next(lines, None):
        number, line = row
        if not has_content(line):
            continue
        cells = None
        if line.count('"') % 2:
            ahead.extend(islice(lines, _MAX_CELL_LINES - len(ahead)))
            cells = wrapped_row(line, ahead, delimiter, unwrapped)
        yield number, cells or split_row(line, delimiter)

"""What the lexicon commands share: taking words in, and showing entries."""

import re

import click

from dilmar.kazakh import tidy
from dilmar.lexicon import TIER_NAMES, Entry
from dilmar.support import STANDARD_INPUT, InputError, Text, read_lines, too_large
from dilmar_cli.options import Command, encoding_option
from pipeline.sources import MAX_LINES
from pipeline.vocabulary import COLUMN_ROLES, key

_DELIMITER = re.compile("[\t;,]")
_COUNT = re.compile(r"(?<=[^\W\d_])[\s;,]{1,20}\d+$")


def word_arguments(command: Command) -> Command:
    command = encoding_option(command)
    file_help = "Take the words from a file, one a line; - is standard input."
    command = click.option("--file", metavar="FILE", help=file_help)(command)
    return click.argument("words", metavar="WORD...", nargs=-1)(command)


def given_words(words: tuple[str, ...], file: str | None, encoding: str | None) -> list[str]:
    if words == (STANDARD_INPUT,) and file is None:
        words, file = (), STANDARD_INPUT
    if not words and file is None:
        raise InputError("usage", Text("Give some words, or --file."))
    # People type a list with commas.
    typed = [word.strip(",;") or word for word in words]
    return [*typed, *(_read_words(file, encoding) if file is not None else ())]


def _read_words(file: str, encoding: str | None) -> list[str]:
    words: list[str] = []
    column = None
    for number, line in read_lines(file, encoding):
        if number > MAX_LINES:
            raise too_large(Text("A word list may have at most {limit} lines.", limit=MAX_LINES), file)
        text = tidy(line)
        cells = [cell.strip('" ') for cell in _DELIMITER.split(text)]
        if not any(cells) or text.startswith("#"):
            continue
        if not words and column is None and (column := _word_column(cells)) is not None:
            continue
        word = _COUNT.sub("", text).strip(',;" \t') if column is None else "".join(cells[column : column + 1])
        words += [word] if word else []
    if not words:
        raise InputError("no_rows", Text("There are no words to read."), file)
    return words


def _word_column(cells: list[str]) -> int | None:
    """Where the words are, if this is the header of a table such as `export` and `scan` write."""
    roles = [COLUMN_ROLES.get(key(cell)) for cell in cells]
    return roles.index("word") if "word" in roles and "pos" in roles else None


def tier_name(entry: Entry) -> Text | str:
    return TIER_NAMES.get(entry.tier or "", "")

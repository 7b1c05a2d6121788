"""What the lexicon commands share: taking words in, and showing entries."""

import click

from dilmar import Entry, InputError
from dilmar._labels import TIER_NAMES
from dilmar._text import Text
from dilmar._textfile import STANDARD_INPUT
from dilmar_cli.options import Command, encoding_option
from dilmar_cli.word_lists import read_words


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
    return [*typed, *(word for _, word in (read_words(file, encoding) if file is not None else ()))]


def tier_name(entry: Entry) -> Text | str:
    return TIER_NAMES.get(entry.tier or "", "")

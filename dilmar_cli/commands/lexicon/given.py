"""The words that a command is given: as arguments, or in a file."""

from typing import NamedTuple

import click

from dilmar.kazakh import normalise
from dilmar.lexicon import check_spelling
from dilmar.support import STANDARD_INPUT, InputError, Progress, Text
from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import option, option_group
from dilmar_cli.commands.options import encoding_option
from pipeline.word_lists import read_words


class GivenWords(NamedTuple):
    words: tuple[str, ...]
    file: str | None
    encoding: str | None

    def read(self, progress: Progress, *, must_be_spelled: bool = False) -> list[str]:
        """With `must_be_spelled`, a word of the file that could never play is an error that names its line."""
        typed, file = ((), STANDARD_INPUT) if (self.words, self.file) == ((STANDARD_INPUT,), None) else self[:2]
        if not typed and file is None:
            raise InputError("usage", Text("Give some words, or --file."))
        listed = [] if file is None else read_words(file, self.encoding, progress)
        for spelling, name, line in listed if must_be_spelled else ():
            check_spelling(normalise(spelling), name, line)
        # People type a list with commas.
        return [*(word.strip(",;") or word for word in typed), *(word.spelling for word in listed)]


word_arguments = option_group(
    "given",
    GivenWords,
    click.argument("words", metavar="WORD...", nargs=-1),
    option(
        "--file",
        metavar="FILE",
        shell_complete=FILES,
        help=Text("Take the words from a list of any kind that a build reads; - is standard input."),
    ),
    encoding_option,
)

"""The words that a command is given: as arguments, or in a file."""

from typing import NamedTuple

import click

from dilmar.support import STANDARD_INPUT, InputError, Progress, Text
from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import option, option_group
from dilmar_cli.commands.options import encoding_option
from pipeline.word_lists import ListedWord, read_words


class GivenWords(NamedTuple):
    words: tuple[str, ...]
    file: str | None
    encoding: str | None

    def read(self, progress: Progress, *, check: bool = True) -> list[ListedWord]:
        """With `check`, a file that seems to be misread is an error."""
        typed, file = ((), STANDARD_INPUT) if (self.words, self.file) == ((STANDARD_INPUT,), None) else self[:2]
        if not typed and file is None:
            raise InputError("usage", Text("Give some words, or --file."))
        listed = [] if file is None else read_words(file, self.encoding, progress, check=check)
        # People type a list with commas.
        return [*(ListedWord(word.strip(",;") or word) for word in typed), *listed]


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

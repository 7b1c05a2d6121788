"""Results to standard output, everything else to standard error."""

import json
import os
import re
import sys
from collections.abc import Iterable
from typing import TextIO

import click

from dilmar.support import Language, Text
from dilmar_cli.locale import choose_language

# JSON lets these stand as they are, but a terminal would obey some and UTF-8 cannot hold the others.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Terminal:
    """Shows messages in one language. A plain string is the program's own, and is shown as it is."""

    def __init__(self, language: Language) -> None:
        self.language = language

    @property
    def program(self) -> str:
        """How to call Dilmar again in this language. Outside a game the default is one that a player may not read."""
        return "dilmar" if self.language is choose_language(None) else f"dilmar --lang {self.language.code}"

    def text(self, message: Text | str) -> str:
        return message if isinstance(message, str) else message.render(self.language)

    def say(self, message: Text | str = "") -> None:
        click.echo(self.text(message))

    def say_lines(self, lines: Iterable[Text | str]) -> None:
        click.echo("".join(self.text(line) + "\n" for line in lines), nl=False)

    def say_wrapped(self, *messages: Text | str) -> None:
        """Prose, broken between words to fit a terminal. A pipe gets it on one line."""
        for text in map(self.text, messages):
            click.echo(click.wrap_text(text, os.get_terminal_size().columns or 80) if sys.stdout.isatty() else text)

    def warn(self, message: Text | str) -> None:
        click.echo(self.text(message), err=True)

    def to_json(self, value: object) -> str:
        """A message in it becomes a string."""
        written = json.dumps(value, ensure_ascii=False, default=self.text)
        return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", written)

    def print_json(self, value: object) -> None:
        click.echo(self.to_json(value))


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def in_colour() -> bool:
    return is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")


def has_full_screen() -> bool:
    return all(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))

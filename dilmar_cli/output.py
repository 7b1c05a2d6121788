"""Results to standard output, everything else to standard error."""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TextIO

import click

from dilmar.board import Move
from dilmar.support import DilmarError, InputError, Text, printable
from dilmar_cli.messages import translate

# JSON lets these stand as they are, but a terminal would obey some and UTF-8 cannot hold the others.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Table(NamedTuple):
    """The first row is the heading, and `align` has a < or > for each column."""

    title: Text
    rows: Sequence[Sequence[object]]
    align: str


def say(message: Text | str = "") -> None:
    click.echo(translate(message))


def say_lines(lines: Iterable[Text | str]) -> None:
    click.echo("".join(translate(line) + "\n" for line in lines), nl=False)


def say_wrapped(*messages: Text | str) -> None:
    """Prose, broken between words to fit a terminal. A pipe gets it on one line."""
    for text in map(translate, messages):
        click.echo(click.wrap_text(text, os.get_terminal_size().columns or 80) if sys.stdout.isatty() else text)


def warn(message: Text | str) -> None:
    click.echo(translate(message), err=True)


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def in_colour() -> bool:
    return is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")


def has_full_screen() -> bool:
    return all(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))


def table(rows: Iterable[Sequence[object]], align: str) -> str:
    """Rows in columns; `align` has a < or > for each."""
    cells = [[translate(cell) if isinstance(cell, Text) else printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)).rstrip()
        for row in cells
    )


def to_json(value: object) -> str:
    return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def print_json(value: object) -> None:
    click.echo(to_json(value))


def move_json(move: Move | None) -> dict[str, object]:
    if move is None:
        return {"cell": None, "letter": None, "word": None, "path": [], "points": 0}
    return {**move._asdict(), "points": move.points}


def error_json(error: DilmarError) -> dict[str, object]:
    file, line = (error.file, error.line) if isinstance(error, InputError) else (None, None)
    return {"file": file, "line": line, "code": error.code, "message": translate(error.text)}


def shell_word(path: object) -> str:
    """A path as it would be typed in a command."""
    text = str(path)
    if re.fullmatch(r"[\w/.:@+-]+", text):
        return text
    return f'"{text}"' if os.name == "nt" else shlex.quote(text)

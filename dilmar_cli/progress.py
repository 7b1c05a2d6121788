"""Progress of a long job on standard error: one changing line on a terminal, and a line a stage in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from dilmar._text import Text
from dilmar_cli.messages import translate

_QUIET_SECONDS = 2


@contextmanager
def showing_progress() -> Iterator[Callable[[Text, int], None]]:
    began, shown, last_stage = time.monotonic(), "", ""

    def show(stage: Text, rows: int) -> None:
        nonlocal shown, last_stage
        line = translate(Text("{stage}… (rows: {rows})", stage=stage, rows=rows))
        if sys.stderr.isatty():
            click.echo("\r" + line.ljust(len(shown)), err=True, nl=False)
            shown = line
        elif stage.template != last_stage and time.monotonic() - began >= _QUIET_SECONDS:
            click.echo(line, err=True)
            last_stage = stage.template

    try:
        yield show
    finally:
        if shown:
            click.echo("\r" + " " * len(shown) + "\r", err=True, nl=False)

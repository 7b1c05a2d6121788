"""Progress of a long job on standard error: one changing line on a terminal, and a line a stage in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from dilmar.support import Text
from dilmar_cli import output
from dilmar_cli.messages import translate

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 2
_DRAW_SECONDS = 0.1
_LOG_SECONDS = 10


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


class Bar:
    """Counts work done towards `total`. `note` is asked for a few words to show beside it."""

    def __init__(self, stage: Text, total: int) -> None:
        self.note: Callable[[], Text | str] = str
        self._stage, self._total, self._done = stage, total, 0
        self._due = time.monotonic() + (0 if sys.stderr.isatty() else _LOG_SECONDS)
        self._progress: Progress | None = None

    def advance(self, count: int = 1) -> None:
        self._done += count
        if time.monotonic() < self._due:
            return
        if output.is_terminal(sys.stderr):
            self._draw()
        else:
            line = Text("{stage}: {done}/{total}", stage=self._stage, done=self._done, total=self._total)
            click.echo(f"{translate(line)} {translate(self.note())}".rstrip(), err=True)
        self._due = time.monotonic() + (_DRAW_SECONDS if self._progress else _LOG_SECONDS)

    def warn(self, message: Text) -> None:
        """A line above the bar."""
        if self._progress:
            self._progress.console.print(translate(message), markup=False, highlight=False, emoji=False, soft_wrap=True)
        else:
            output.warn(message)

    def close(self) -> None:
        if self._progress:
            self._progress.stop()

    def _draw(self) -> None:
        if self._progress is None:
            from rich import progress
            from rich.console import Console

            self._progress = progress.Progress(
                progress.TextColumn(translate(self._stage), markup=False),
                progress.BarColumn(bar_width=None),
                progress.MofNCompleteColumn(),
                progress.TimeRemainingColumn(),
                progress.TextColumn("{task.description}", markup=False),
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._task = self._progress.add_task("", total=self._total, completed=self._done)
            self._progress.start()
        self._progress.update(self._task, completed=self._done, description=translate(self.note()), refresh=True)


def progress_bar(stage: Text, total: int) -> closing[Bar]:
    return closing(Bar(stage, total))

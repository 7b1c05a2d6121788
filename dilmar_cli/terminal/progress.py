"""A long job's progress on standard error: a bar on a terminal, and now and then a line in a log."""

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from dilmar.support import Joined, Progress, Text
from dilmar_cli.terminal.output import Terminal, is_terminal

if TYPE_CHECKING:
    import rich.progress

_STAGE_SECONDS = 2
_LOG_SECONDS = 10
_DRAW_SECONDS = 0.1


class ProgressBar(Progress):
    """Use it with `with` if it is to be updated, so that the bar is cleared away."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._draws = is_terminal(sys.stderr)
        self._began = self._shown = time.monotonic()
        self._stage = ""
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def update(self, stage: Text, done: int, total: int | None = None, note: Callable[[], str] = str) -> None:
        now, earlier, self._stage = time.monotonic(), self._stage, stage.template
        if self._draws and (earlier != self._stage or now - self._shown >= _DRAW_SECONDS):
            self._draw(stage, done, total, note())
        elif not self._draws and self._is_line_due(now, is_next_stage=earlier not in ("", self._stage)):
            self._terminal.warn(f"{self._terminal.text(progress_line(stage, done, total))} {note()}".rstrip())
        else:
            return
        self._shown = now

    def warn(self, message: Text) -> None:
        """A line above the bar."""
        if self._bar:
            text = self._terminal.text(message)
            self._bar.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)
        else:
            self._terminal.warn(message)

    def _is_line_due(self, now: float, is_next_stage: bool) -> bool:
        return now - self._shown >= _LOG_SECONDS or (is_next_stage and now - self._began >= _STAGE_SECONDS)

    def _draw(self, stage: Text, done: int, total: int | None, note: str) -> None:
        label = self._terminal.text(progress_line(stage, done, total))
        if self._bar is None:
            from rich import progress
            from rich.console import Console

            self._bar = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(bar_width=None),
                progress.TimeRemainingColumn(),
                progress.TextColumn("{task.fields[note]}", markup=False),
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._task = self._bar.add_task(label, total=total, completed=done, note=note)
            self._bar.start()
        self._bar.update(self._task, completed=done, description=label, note=note, refresh=True)


def progress_line(stage: Text, done: int, total: int | None) -> Text:
    if total is None:
        return Text("{stage}… (rows: {rows})", stage=stage, rows=done)
    return Joined("{stage}: {done}/{total}", stage=stage, done=done, total=total)

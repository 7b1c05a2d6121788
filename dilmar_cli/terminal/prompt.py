"""Asking a person for a line."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from dilmar.kazakh import normalise
from dilmar.support import Text, printable
from dilmar_cli.locale import spellings
from dilmar_cli.terminal.output import Terminal

# Translators: every way to type the answer, with spaces between.
_YES = Text("yes y")
# Translators: every way to type the answer, with spaces between.
_NO = Text("no n")


def prepare_input() -> None:
    if not isinstance(sys.stdin, io.TextIOWrapper):
        return
    if sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")
        # With readline, Backspace removes a whole Cyrillic letter and not one byte of it.
        with suppress(ImportError):
            import readline  # noqa: F401
    else:
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")


def ask(terminal: Terminal, prompt: Text, seconds: float | None = None) -> str:
    """Raises EOFError when the input ends. After `seconds` the answer is empty, where the system has an alarm."""
    try:
        with _alarm(seconds):
            answer = input(terminal.text(prompt) + " ").strip()
    except TimeoutError:
        terminal.say()
        return ""
    if not sys.stdin.isatty():
        terminal.say(printable(answer))
    return answer


def confirm(terminal: Terminal, question: Text, default: bool) -> bool:
    """Moves that come from a pipe are not for a question to swallow, so there the default holds."""
    if sys.stdin.isatty():
        with suppress(EOFError):
            answer = normalise(ask(terminal, Text("{question} (yes/no)", question=question)))
            return answer not in spellings(_NO) if default else answer in spellings(_YES)
    return default


@contextmanager
def _alarm(seconds: float | None) -> Iterator[None]:
    if seconds is None or sys.platform == "win32":
        yield
        return

    def ring(*_: object) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds + 0.01)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)

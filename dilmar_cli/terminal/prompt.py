"""Asking a person for a line."""

import io
import sys
from contextlib import suppress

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


def ask(terminal: Terminal, prompt: Text) -> str:
    """Raises EOFError when the input ends."""
    answer = input(terminal.text(prompt) + " ").strip()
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

"""Asking a person for a line."""

import io
import sys
from contextlib import suppress

from dilmar.kazakh import normalise
from dilmar.support import Text, printable
from dilmar_cli.messages import translate
from dilmar_cli.output import say

_YES = ("y", "yes", "и", "иә", "иа", "ия", "д", "да")
_NO = ("n", "no", "ж", "жоқ", "жок", "н", "нет")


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


def ask(prompt: Text) -> str:
    """Raises EOFError when the input ends."""
    answer = input(translate(prompt) + " ").strip()
    if not sys.stdin.isatty():
        say(printable(answer))
    return answer


def confirm(question: Text, default: bool) -> bool:
    """Moves that come from a pipe are not for a question to swallow, so there the default holds."""
    if sys.stdin.isatty():
        with suppress(EOFError):
            answer = normalise(ask(Text("{question} (yes/no)", question=question)))
            return answer not in _NO if default else answer in _YES
    return default

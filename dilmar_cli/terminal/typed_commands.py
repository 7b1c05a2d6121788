"""The commands that a player types in place of a move. Those of every language are taken in each."""

from dilmar.kazakh import normalise
from dilmar.support import Text
from dilmar_cli.locale import spellings

COMMAND_MARKS = "/.:"

_NAMES = {
    # Translators: every way to type this command, with spaces between. Do the same for those that follow.
    "help": Text("/help /? /rules"),
    "board": Text("/board"),
    "history": Text("/history"),
    "hint": Text("/hint"),
    "undo": Text("/undo"),
    "meaning": Text("/meaning"),
    "add": Text("/add"),
    "resign": Text("/resign"),
    "new": Text("/new"),
    "quit": Text("/quit /exit /q"),
}


def command_named(name: str) -> str:
    """The English name of a command that is given without its mark; empty if there is none."""
    return next((command for command, names in _NAMES.items() if f"/{normalise(name)}" in spellings(names)), "")

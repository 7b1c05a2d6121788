"""Dilmar, the Kazakh word game. The names below are the public API; see docs/api.md."""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_NAMES = {
    "kazakh": ("ALPHABET", "normalise"),
    "support": ("DilmarError", "InputError"),
    "board": ("AmbiguousMoveError", "IllegalMoveError", "MalformedMoveError", "Move"),
    "lexicon": ("Entry", "Lexicon"),
    "rules": ("Game",),
    "solver": ("Solution", "solve"),
    "logs": ("LogError", "Record", "SavedGame", "read_games", "read_log", "write_log"),
    "analysis": ("Analysis", "analyze"),
    "matches": ("Tally", "run_match"),
    "session": ("Session", "start_game"),
}

__all__ = [
    "ALPHABET",
    "AmbiguousMoveError",
    "Analysis",
    "DilmarError",
    "Entry",
    "Game",
    "IllegalMoveError",
    "InputError",
    "Lexicon",
    "LogError",
    "MalformedMoveError",
    "Move",
    "Record",
    "SavedGame",
    "Session",
    "Solution",
    "Tally",
    "analyze",
    "normalise",
    "read_games",
    "read_log",
    "run_match",
    "solve",
    "start_game",
    "write_log",
]

if TYPE_CHECKING:
    from dilmar.analysis import Analysis, analyze
    from dilmar.board import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, Move
    from dilmar.kazakh import ALPHABET, normalise
    from dilmar.lexicon import Entry, Lexicon
    from dilmar.logs import LogError, Record, SavedGame, read_games, read_log, write_log
    from dilmar.matches import Tally, run_match
    from dilmar.rules import Game
    from dilmar.session import Session, start_game
    from dilmar.solver import Solution, solve
    from dilmar.support import DilmarError, InputError
else:

    def __getattr__(name: str) -> object:
        """A room is loaded when one of its names is first used, so that a quick command pays for no other."""
        for room, names in _NAMES.items():
            if name in names:
                return getattr(importlib.import_module(f"dilmar.{room}"), name)
        raise AttributeError(f"module 'dilmar' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, *globals()]

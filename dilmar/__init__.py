"""Dilmar, the Kazakh word game. The names below are the public API; see docs/api.md."""

from dilmar.board import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, Move
from dilmar.kazakh import ALPHABET, normalise
from dilmar.lexicon import Entry, Lexicon
from dilmar.logs import LogError, Record, read_log, write_log
from dilmar.rules import Game
from dilmar.solver import Solution, solve
from dilmar.support import DilmarError, InputError

__version__ = "0.1.0"

__all__ = [
    "ALPHABET",
    "AmbiguousMoveError",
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
    "Solution",
    "normalise",
    "read_log",
    "solve",
    "write_log",
]

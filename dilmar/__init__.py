"""Dilmar, the Kazakh word game. The names below are the public API; see docs/api.md."""

from dilmar._alphabet import ALPHABET, normalise
from dilmar._entry import Entry
from dilmar._errors import AmbiguousMoveError, DilmarError, IllegalMoveError, InputError, MalformedMoveError
from dilmar._game import Game
from dilmar._lexicon import Lexicon
from dilmar._log import read_log
from dilmar._log_writer import write_log
from dilmar._notation import Move
from dilmar._record import LogError, Record
from dilmar._solver import Solution, solve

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

"""Cells, moves, their notation, and the errors of moves."""

from dilmar.board.cells import (
    CELLS,
    COLUMNS,
    NEIGHBOURS,
    ROWS,
    SIZE,
    START_CELLS,
    Board,
    Chain,
    bends,
    format_diagram,
    parse_diagram,
    placements,
)
from dilmar.board.move import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, Move
from dilmar.board.notation import PASS_WORDS, no_such_cell, parse_move

__all__ = [
    "CELLS",
    "COLUMNS",
    "NEIGHBOURS",
    "PASS_WORDS",
    "ROWS",
    "SIZE",
    "START_CELLS",
    "AmbiguousMoveError",
    "Board",
    "Chain",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "bends",
    "format_diagram",
    "no_such_cell",
    "parse_diagram",
    "parse_move",
    "placements",
]

"""What a search short of the end goes by: the moves that it follows, and its estimate of where it stops.

Whole numbers only, so that a search goes the same way on every machine.
"""

from collections.abc import Sequence

from dilmar.board import Move

POINT = 8
"""The search counts in eighths of a point."""
WEIGHT_SCALE = 256
EXACT = 255
"""In place of a depth: every move, to the end of the game."""
WIDTH = 6
MARGIN = 2

Weights = Sequence[Sequence[int]]
"""For each number of empty cells, a weight for each feature, in parts of WEIGHT_SCALE."""

_RUN = 4
_MOST_CHOICES = 6


class OutOfNodesError(Exception):
    """A search has looked at as many positions as it may."""


def candidates(moves: Sequence[Move]) -> list[Move]:
    """The first WIDTH moves, one for each cell and letter, that are within MARGIN letters of the longest."""
    picked: dict[tuple[str, str], Move] = {}
    for move in moves:
        if len(picked) < WIDTH and move.points + MARGIN >= moves[0].points:
            picked.setdefault((move.cell, move.letter), move)
    return list(picked.values())


def features(moves: Sequence[Move]) -> list[int]:
    """1; the number of longest moves; and the next four words' lengths if both sides just took the longest left."""
    run: list[Move] = []
    for move in moves:
        if len(run) < _RUN and all(move.cell != taken.cell and move.word != taken.word for taken in run):
            run.append(move)
    choices = sum(move.points == moves[0].points for move in moves[:_MOST_CHOICES])
    return [1, choices, *(move.points for move in run), *[0] * (_RUN - len(run))]


def estimate(moves: Sequence[Move], weights: Sequence[int]) -> int:
    """Like a true value, it lies between 0 and the longest word."""
    if not moves:
        return 0
    total = sum(weight * feature for weight, feature in zip(weights, features(moves), strict=True))
    return min(max(total, 0) * POINT // WEIGHT_SCALE, moves[0].points * POINT)

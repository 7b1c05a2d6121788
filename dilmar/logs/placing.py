"""Finding cells for words that a log gives without them, so that all the later words fit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dilmar.board import Board, Move
from dilmar.rules import ways_to_place

MAX_POSITIONS = 20_000


class Placing(NamedTuple):
    """`moves` are in full, for as many of the words as can fit. If the search gave up, there may be more."""

    moves: list[Move | None]
    has_other_ways: bool
    gave_up: bool


class _TooManyError(Exception):
    pass


def place_words(board: Board, moves: Sequence[Move | None]) -> Placing:
    """A move may lack its chain, or its cell and letter too. None is a pass."""
    moves = moves[: _with_letters_at_hand(board, moves)]
    board, line = dict(board), list[Move | None]()
    longest: list[Move | None] = []
    ways_from: dict[tuple[int, frozenset[tuple[str, str]]], int] = {}

    def ways() -> int:
        """In which the rest can be placed, counted up to two."""
        nonlocal longest
        longest = line.copy() if len(line) > len(longest) else longest
        if len(line) == len(moves):
            return 1
        if (key := (len(line), frozenset(board.items()))) not in ways_from:
            if len(ways_from) >= MAX_POSITIONS:
                raise _TooManyError
            ways_from[key], wanted = 0, moves[len(line)]
            for move in [None] if wanted is None else _options(wanted, board):
                line.append(move)
                board.update({move.cell: move.letter} if move else {})
                ways_from[key] += ways()
                board.pop(move.cell if move else "", None)
                line.pop()
                if ways_from[key] > 1:
                    break
        return ways_from[key]

    try:
        has_other_ways = ways() > 1
    except _TooManyError:
        return Placing(longest, False, len(longest) < len(moves))
    return Placing(longest, has_other_ways, False)


def _options(move: Move, board: Board) -> list[Move]:
    options = ways_to_place(move, board)
    if not (move.path and options):
        return options
    spelled = "".join(move.letter if cell == move.cell else board.get(cell, " ") for cell in move.path)
    return [move] if spelled == move.word else []


def _with_letters_at_hand(board: Board, moves: Sequence[Move | None]) -> int:
    """How many of the moves have their letters, wherever those lie. It spares a long search for a slip of the pen."""
    stocks = {"".join(sorted(board.values()))}
    for count, move in enumerate(moves):
        if move and len(stocks) < MAX_POSITIONS // 10:
            lacking = {stock: Counter(move.word) - Counter(stock) for stock in stocks}
            stocks = {
                "".join(sorted(stock + letter))
                for stock, lacks in lacking.items()
                if lacks.total() <= 1
                for letter in lacks or move.word
            }
            if not stocks:
                return count
    return len(moves)

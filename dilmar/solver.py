"""The root of the search: deepening step by step, the best move, its line, and the values of other moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dilmar.board import CELLS, Move
from dilmar.engine import EXACT, POINT, WEIGHTS, OutOfNodesError, Weights
from dilmar.rules import PASSES_TO_END, Game

SOLVE_NODES = 200_000
MAX_NODES = 10**12

# However few nodes are given, so that every move of an ordinary position is looked at once.
_NODES_FOR_FIRST_DEPTH = 2000
# What most exact searches take with six empty cells, and how that grows with each further one.
_EXACT_NODES_AT_SIX, _GROWTH = 2800, 3.5
_GUIDING_DEPTHS = 2

Poll = Callable[[], object]
"""Called every few milliseconds of a search. It stops the search by raising."""


def never() -> None:
    """The poll of a search that only Ctrl-C stops."""


class Solution(NamedTuple):
    """`value` is the mover's points from here on, less the opponent's. Unless `exact`, it is an estimate."""

    move: Move | None
    value: float
    exact: bool
    line: tuple[Move | None, ...]
    depth: int
    nodes: int


class Pick(NamedTuple):
    """The best word at some depth, and its value in parts of a point: below 0 if a pass is better."""

    move: Move | None
    value: int
    depth: int


class Solver:
    """Searches a position within `nodes`, or with None to the end.

    `among` are the words to choose from, if not all; their order settles ties. `deepest` stops it after so many depths.
    No line of play has any of the words in `without`.
    """

    def __init__(
        self,
        game: Game,
        nodes: int | None,
        among: Sequence[Move] | None = None,
        *,
        poll: Poll = never,
        weights: Weights = WEIGHTS,
        deepest: int = EXACT,
        without: Iterable[str] = (),
    ) -> None:
        self._passes = game.passes
        self._over = bool(game.end)
        self._empty = len(game.empty_cells)
        room = min(nodes or MAX_NODES, 4 ** (self._empty + 2))
        self._search = game.lexicon.index.search(game.board, (*game.played_words, *without), weights, room, poll)
        self.moves = list(game.legal_moves() if among is None else among)
        self.settled = self.latest = Pick(None, 0, EXACT)
        """The pick of the deepest search that was finished, and that of the one which was under way."""
        if self.moves:
            self._deepen(nodes, deepest)

    @property
    def exact(self) -> bool:
        return self.settled.depth == EXACT

    @property
    def depth(self) -> int:
        return min(self.settled.depth, self._empty)

    @property
    def best(self) -> Move | None:
        return self.settled.move if self.settled.value >= 0 else None

    def value(self, move: Move | None) -> float:
        """In points, by the settled search; so no move is worth more than the best."""
        best = max(self.settled.value, 0)
        if move is None:
            # A pass hands the same position to the opponent, unless it ends the game.
            value = 0 if self._passes == PASSES_TO_END - 1 else -best
        elif move == self.settled.move:
            value = self.settled.value
        else:
            value = self._value(move, self.settled.depth, self.settled.value)
        return value // POINT if self.exact else value / POINT

    def best_of(self, moves: Sequence[Move]) -> Move | None:
        """The best of some words, by the settled search."""
        if self.settled.move in moves:
            return self.settled.move
        return [move for move, _ in self._improvements(moves, self.settled.depth)][-1] if moves else None

    def ranking(self) -> list[tuple[Move, float]]:
        """Every word with its value, the best first."""
        values = [(move, self.value(move)) for move in self.moves]
        return sorted(values, key=lambda pair: (-pair[1], pair[0] != self.settled.move))

    def solution(self) -> Solution:
        return Solution(self.best, self.value(self.best), self.exact, self._line(), self.depth, self._search.nodes)

    def _deepen(self, nodes: int | None, deepest: int) -> None:
        order = self.moves.copy()
        self._search.limit(nodes and max(nodes, _NODES_FOR_FIRST_DEPTH))
        with suppress(OutOfNodesError):
            for depth in islice(self._depths(nodes), deepest):
                for move, value in self._improvements(order, depth):
                    self.latest = Pick(move, value, depth)
                    order.insert(0, order.pop(order.index(move)))
                self.settled = self.latest
                self._search.limit(nodes)
        self._search.limit(None)
        if self.settled.move is None:
            self.settled = self.latest = self.latest if self.latest.move else Pick(order[0], 0, 1)

    def _depths(self, nodes: int | None) -> Iterator[int]:
        """Where the exact search is likely to finish, it gets most of the nodes, and a few depths point the way."""
        is_in_reach = nodes is None or nodes >= _EXACT_NODES_AT_SIX * _GROWTH ** (self._empty - 6)
        for depth in range(1, self._empty - 1):
            if is_in_reach and depth > _GUIDING_DEPTHS and (nodes is None or self._search.nodes > nodes // 20):
                break
            yield depth
        yield EXACT

    def _improvements(self, order: Sequence[Move], depth: int) -> Iterator[tuple[Move, int]]:
        first, *others = order
        value = self._value(first, depth, self.settled.value)
        yield first, value
        for move in others:
            if (least := self._bound(move, depth, value + 1)) > value:
                value = self._value(move, depth, least, least)
                yield move, value

    def _bound(self, move: Move, depth: int, threshold: int) -> int:
        """A lower bound on the move's value that reaches `threshold`, or an upper bound that does not."""
        points = move.points * POINT
        if points < threshold:
            return points
        return points - self._search.reply_bound(move, depth if depth == EXACT else depth - 1, points - threshold + 1)

    def _value(self, move: Move, depth: int, guess: int, lower: int = -len(CELLS) * POINT) -> int:
        """Close in on the value from a guess, by yes-or-no searches."""
        upper = move.points * POINT
        while lower < upper:
            threshold = min(max(guess, lower + 1), upper)
            guess = self._bound(move, depth, threshold)
            lower, upper = (guess, upper) if guess >= threshold else (lower, guess)
        return lower

    def _line(self) -> tuple[Move | None, ...]:
        """Best play as far as the search saw. An exact line goes on to the end of the game, with its passes."""
        words: list[Move] = []
        move, (_, value, depth) = self.best, self.settled
        while move:
            words.append(move)
            self._search.push(move)
            value, depth = move.points * POINT - value, depth if self.exact else depth - 1
            replies = self._search.moves() if depth else []
            move = next((reply for reply in replies if self._bound(reply, depth, value) >= value), None)
        for _ in words:
            self._search.pop()
        if self._over or len(words) == self._empty:
            return tuple(words)
        if self.exact:
            return (*words, *[None] * (PASSES_TO_END - (0 if words else self._passes)))
        return tuple(words) or (None,)


def solve(game: Game, *, nodes: int = SOLVE_NODES, exact: bool = False) -> Solution:
    """The best move that a search of `nodes` positions finds. With `exact`, it searches to the end, however long."""
    return Solver(game, None if exact else max(nodes, 1)).solution()

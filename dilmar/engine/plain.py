"""The plain move finder and search: short enough to trust, and slow."""

from collections.abc import Callable, Collection, Iterable, Iterator

from dilmar.board import CELLS, NEIGHBOURS, Board, Chain, Move
from dilmar.engine.evaluation import EXACT, POINT, OutOfNodesError, Weights, candidates, estimate
from dilmar.kazakh import alphabet_key

# A position takes it this many times as long as it takes the compiled search, and so counts as this many.
_NODE_COST = 500


class PlainIndex:
    def __init__(self, words: Iterable[str], withheld: Collection[str]) -> None:
        self.words = frozenset(words)
        self.withheld = frozenset(withheld)
        self.next_letters: dict[str, set[str]] = {}
        for word in self.words:
            for length, letter in enumerate(word):
                self.next_letters.setdefault(word[:length], set()).add(letter)

    def finder(self, board: Board, played: Iterable[str]) -> "PlainFinder":
        return PlainFinder(self, board, played)

    def search(
        self, board: Board, played: Iterable[str], weights: Weights, positions: int, poll: Callable[[], object]
    ) -> "PlainSearch":
        return PlainSearch(self.finder(board, played), weights, poll)


class PlainFinder:
    def __init__(self, index: PlainIndex, board: Board, played: Iterable[str]) -> None:
        self._index = index
        self._board = dict(board)
        self._played = set(played)
        self._followed: list[Move] = []

    def advance(self, move: Move) -> None:
        self._board[move.cell] = move.letter
        self._played.add(move.word)
        self._followed.append(move)

    def retreat(self) -> bool:
        if not self._followed:
            return False
        move = self._followed.pop()
        del self._board[move.cell]
        self._played.remove(move.word)
        return True

    def after(self, move: Move) -> "PlainFinder":
        finder = PlainFinder(self._index, self._board, self._played)
        finder.advance(move)
        return finder

    @property
    def empty(self) -> int:
        return len(CELLS) - len(self._board)

    def moves(self, limit: int | None = None) -> list[Move]:
        distinct: dict[tuple[str, str, str], Move] = {}
        for move in self._extend((), "", None):
            distinct.setdefault(move[:3], move)
        return sorted(
            distinct.values(), key=lambda m: (-m.points, alphabet_key(m.word), m.cell, alphabet_key(m.letter))
        )[: limit and max(limit, 0)]

    def count(self) -> int:
        return len(self.moves())

    def draw(self, fraction: float, longest: bool) -> Move | None:
        moves = [move for move in self.moves() if move.word not in self._index.withheld]
        if longest:
            moves = [move for move in moves if move.points == moves[0].points]
        return moves[int(fraction * len(moves))] if moves else None

    def _extend(self, chain: Chain, spelled: str, new: tuple[str, str] | None) -> Iterator[Move]:
        """Every move whose chain begins with `chain`. `new` is the cell and letter added so far, if any."""
        if new and spelled in self._index.words and spelled not in self._played:
            yield Move(*new, spelled, chain)
        letters = self._index.next_letters.get(spelled, ())
        for cell in NEIGHBOURS[chain[-1]] if chain else CELLS:
            if cell in chain:
                continue
            if cell in self._board:
                if self._board[cell] in letters:
                    yield from self._extend((*chain, cell), spelled + self._board[cell], new)
            elif new is None and any(near in self._board for near in NEIGHBOURS[cell]):
                for letter in letters:
                    yield from self._extend((*chain, cell), spelled + letter, (cell, letter))


class PlainSearch:
    def __init__(self, root: PlainFinder, weights: Weights, poll: Callable[[], object]) -> None:
        self.nodes = 0
        self._line = [root]
        self._weights = weights
        self._poll = poll
        self._limit: int | None = None
        self._is_first_limit = True

    def limit(self, nodes: int | None) -> None:
        """The first limit, which is for the first depth, lets it find as many positions as the compiled search."""
        self._limit, self._is_first_limit = nodes and nodes * (_NODE_COST if self._is_first_limit else 1), False

    def moves(self) -> list[Move]:
        return self._line[-1].moves()

    def push(self, move: Move) -> None:
        self._line.append(self._line[-1].after(move))

    def pop(self) -> None:
        self._line.pop()

    def reply_bound(self, move: Move, depth: int, threshold: int) -> int:
        return self._bound(self._line[-1].after(move), depth, threshold)

    def _bound(self, position: PlainFinder, depth: int, threshold: int) -> int:
        if self._limit is not None and self.nodes >= self._limit:
            raise OutOfNodesError
        self.nodes += _NODE_COST
        self._poll()
        moves = position.moves() if position.empty else []
        if depth == 0:
            return estimate(moves, self._weights[position.empty])
        best = 0
        for move in moves if depth == EXACT else candidates(moves):
            value = move.points * POINT
            if value >= threshold:
                value -= self._bound(position.after(move), depth - (depth != EXACT), value - threshold + 1)
            if (best := max(best, value)) >= threshold:
                break
        return best

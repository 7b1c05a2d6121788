"""The plain move finder: short enough to trust, and slow."""

from collections.abc import Collection, Iterable, Iterator

from dilmar._alphabet import alphabet_key
from dilmar._board import CELLS, NEIGHBOURS, Board, Chain
from dilmar._notation import Move


class PlainIndex:
    def __init__(self, words: Iterable[str], vulgar: Collection[str]) -> None:
        self.words = frozenset(words)
        self.vulgar = frozenset(vulgar)
        self.next_letters: dict[str, set[str]] = {}
        for word in self.words:
            for length, letter in enumerate(word):
                self.next_letters.setdefault(word[:length], set()).add(letter)

    def finder(self, board: Board, played: Iterable[str]) -> "PlainFinder":
        return PlainFinder(self, board, played)


class PlainFinder:
    def __init__(self, index: PlainIndex, board: Board, played: Iterable[str]) -> None:
        self._index = index
        self._board = dict(board)
        self._played = set(played)

    def advance(self, move: Move) -> None:
        self._board[move.cell] = move.letter
        self._played.add(move.word)

    def moves(self) -> list[Move]:
        distinct: dict[tuple[str, str, str], Move] = {}
        for move in self._extend((), "", None):
            distinct.setdefault(move[:3], move)
        return sorted(
            distinct.values(), key=lambda m: (-m.points, alphabet_key(m.word), m.cell, alphabet_key(m.letter))
        )

    def draw(self, fraction: float, longest: bool) -> Move | None:
        moves = [move for move in self.moves() if move.word not in self._index.vulgar]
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

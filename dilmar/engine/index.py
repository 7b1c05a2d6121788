"""Two engines behind one interface: the compiled one, and the plain one that checks it and stands in for it."""

import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Protocol

from dilmar.board import Board, Move
from dilmar.engine.evaluation import Weights
from dilmar.engine.plain import PlainIndex

try:
    from dilmar.engine.compiled import Graph
except ImportError:
    COMPILED = False
else:
    COMPILED = True

# Past this a graph takes hundreds of megabytes, and reading it is little quicker than building it.
_MAX_STORED_LETTERS = 3_000_000

GraphPart = tuple[int, bytes]
"""A checksum and a stretch of the stored graph."""


class Finder(Protocol):
    """The moves of one position, kept up to date as the game goes on."""

    def advance(self, move: Move) -> None:
        """Follow a move that the referee has accepted."""

    def retreat(self) -> bool:
        """Take back the last move that it followed. False if it has followed none."""

    def moves(self, limit: int | None = None) -> list[Move]:
        """Longest first, then by word, cell and letter; each with its first chain in cell order."""

    def count(self) -> int: ...

    def draw(self, fraction: float, longest: bool) -> Move | None:
        """The move that lies `fraction` (from 0 up to 1) of the way through those that a bot may play.

        A bot plays no withheld word. With `longest`, only the longest of the rest count.
        """


class Search(Protocol):
    """The tree below a position. Values are in parts of a point, and a depth counts moves or is EXACT."""

    @property
    def nodes(self) -> int:
        """The positions whose moves it has found so far."""

    def limit(self, nodes: int | None) -> None:
        """Raise OutOfNodesError when `nodes` is reached."""

    def moves(self) -> list[Move]: ...

    def push(self, move: Move) -> None: ...

    def pop(self) -> None: ...

    def reply_bound(self, move: Move, depth: int, threshold: int) -> int:
        """Of the position after `move`: a lower bound that reaches `threshold`, or an upper bound that does not."""


class WordIndex(Protocol):
    def finder(self, board: Board, played: Iterable[str]) -> Finder: ...

    def search(
        self, board: Board, played: Iterable[str], weights: Weights, positions: int, poll: Callable[[], object]
    ) -> Search:
        """`positions` is about how many it should have room to remember. It calls `poll` every few milliseconds."""


def graph_parts(words: Sequence[str], fingerprint: str) -> Iterator[GraphPart]:
    """The word graph, ready to store with the lexicon. Nothing if it is huge, or the compiled finder is missing."""
    if COMPILED and sum(map(len, words)) <= _MAX_STORED_LETTERS:
        for data in Graph(words, ()).dump():
            yield _checksum(data, fingerprint), data


def open_index(
    words: Sequence[str], withheld: Collection[str], fingerprint: str, stored: Sequence[GraphPart]
) -> WordIndex:
    """The fastest index of `words`. A stored graph that is missing, damaged or of another layout is built anew."""
    if not COMPILED:
        return PlainIndex(words, withheld)
    if all(isinstance(data, bytes) and checksum == _checksum(data, fingerprint) for checksum, data in stored):
        try:
            return Graph(words, withheld, b"".join(data for _, data in stored))
        except ValueError:
            pass
    return Graph(words, withheld)


def _checksum(data: bytes, fingerprint: str) -> int:
    # Starting from the fingerprint ties the graph to its words.
    return zlib.crc32(data, int(fingerprint, 16))

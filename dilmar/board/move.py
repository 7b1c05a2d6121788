"""A move, and the errors of one that cannot be made."""

from typing import NamedTuple

from dilmar.board.cells import Chain
from dilmar.support import DilmarError, Text


class Move(NamedTuple):
    """`letter` goes in `cell`, and the cells of `path` spell `word`. A pass is None, not a Move."""

    cell: str
    letter: str
    word: str
    path: Chain

    @property
    def points(self) -> int:
        return len(self.word)

    def __str__(self) -> str:
        return f"{self.cell}={self.letter} {self.word} {'-'.join(self.path)}"


class IllegalMoveError(DilmarError):
    """The referee refuses a move. For `word_not_playable`, `word`, `reason`, `base` and `suggestions` say more."""

    exit_status = 1
    word = ""
    base: str | None = None
    suggestions: tuple[str, ...] = ()

    def __init__(self, code: str, text: Text, reason: str | None = None) -> None:
        super().__init__(code, text)
        self.reason = reason


class MalformedMoveError(IllegalMoveError):
    """The text is not a move in any form."""


class AmbiguousMoveError(IllegalMoveError):
    """The word alone fits more than one new cell or letter. `options` holds the moves it could mean."""

    options: tuple[Move, ...] = ()

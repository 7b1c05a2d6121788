"""A game in progress: the board, the turn, the scores and the end."""

from __future__ import annotations

import copy
from collections.abc import Hashable, Iterable
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal

from dilmar.board import (
    CELLS,
    SIZE,
    START_CELLS,
    Board,
    IllegalMoveError,
    Move,
    format_diagram,
    no_such_cell,
    parse_diagram,
    parse_move,
)
from dilmar.kazakh import LETTERS, in_alphabet, normalise, normalise_letter
from dilmar.lexicon import Lexicon
from dilmar.rules.referee import is_plainly_legal, judge, not_playable
from dilmar.support import InputError, Text, clip

if TYPE_CHECKING:
    from dilmar.engine import Finder

PASSES_TO_END = 6
SIDES = ("first", "second")

_CELLS = frozenset(CELLS)


class Game:
    """A game from its start word on. With `any_word`, the start word need not be in the lexicon."""

    def __init__(self, lexicon: Lexicon, start: str, *, any_word: bool = False) -> None:
        start = normalise(start)
        if len(start) != SIZE or not in_alphabet(start):
            text = Text("The start word must be five Kazakh letters, not “{word}”.", word=clip(start))
            raise InputError("bad_start", text)
        if not any_word and start not in lexicon:
            raise InputError("word_not_playable", not_playable(start, lexicon).text)
        self.lexicon = lexicon
        self.start = start
        self._board = dict(zip(START_CELLS, start, strict=True))
        self._played = {start: 0}
        self._moves: list[Move | None] = []
        self._passes = self._passes_at_first = 0
        self._scores = [0, 0]
        self._finder: Finder | None = None

    @classmethod
    def from_board(
        cls,
        lexicon: Lexicon,
        diagram: str,
        used: Iterable[str] = (),
        *,
        scores: tuple[int, int] = (0, 0),
        passes: int = 0,
    ) -> Game:
        """A position with no history, from rows like `...../.б.../қалам/...../.....` and the words played.

        The side to move counts as the first player.
        """
        used = [used] if isinstance(used, str) else list(used)
        if wrong := [word for word in used if not isinstance(word, str) or len(word.replace(",", " ").split()) > 1]:
            raise InputError(
                "bad_board",
                Text("“{text}” is not one word. Give the played words as a list.", text=clip(str(wrong[0]))),
            )
        board = parse_diagram(diagram)
        game = cls(lexicon, "".join(board[cell] for cell in START_CELLS), any_word=True)
        game._board, game._scores = board, list(scores)
        game._passes = game._passes_at_first = passes
        game._played.update(dict.fromkeys(map(normalise, used), 0))
        return game

    @property
    def board(self) -> Board:
        """The letters by cell name, read-only. An empty cell is absent."""
        return MappingProxyType(self._board)

    @property
    def moves(self) -> tuple[Move | None, ...]:
        """The moves so far, with None for a pass."""
        return tuple(self._moves)

    @property
    def turn(self) -> int:
        """Whose move it is: 0 for the first player, 1 for the second."""
        return len(self._moves) % 2

    @property
    def passes(self) -> int:
        """The passes in a row since the last word."""
        return self._passes

    @property
    def scores(self) -> tuple[int, int]:
        return self._scores[0], self._scores[1]

    @property
    def lead(self) -> int:
        """The points of the side to move, less the opponent's."""
        return self._scores[self.turn] - self._scores[1 - self.turn]

    @property
    def empty_cells(self) -> tuple[str, ...]:
        return tuple(cell for cell in CELLS if cell not in self._board)

    @property
    def played_words(self) -> tuple[str, ...]:
        """The words that cannot be played again, in order: the start word comes first."""
        return tuple(self._played)

    @property
    def key(self) -> Hashable:
        """The same for two positions whose futures are alike: the letters, the words played and the passes in a row."""
        return frozenset(self._board.items()), frozenset(self._played), self._passes

    @property
    def end(self) -> Literal["board_full", "passes"] | None:
        if len(self._board) == len(CELLS):
            return "board_full"
        return "passes" if self._passes >= PASSES_TO_END else None

    @property
    def result(self) -> Literal["first", "second", "draw"] | None:
        if not self.end:
            return None
        first, second = self.scores
        return "draw" if first == second else "first" if first > second else "second"

    def check(self, move: str | Move | None, *, any_word: bool = False) -> Move | None:
        """The move in full if it is legal, or None for a legal pass. Otherwise raises IllegalMoveError."""
        if isinstance(move, str):
            move = parse_move(move)
        elif move is not None:
            if self._passes < PASSES_TO_END and is_plainly_legal(move, self._board, self._played, self.lexicon):
                return move
            move = _well_formed(move, self.lexicon)
        if self.end:
            raise IllegalMoveError("game_over", Text("The game is over."))
        return move and judge(move, self._board, self._played, self.lexicon, any_word)

    def play(self, move: str | Move | None, *, any_word: bool = False) -> Move | None:
        """Check the move and make it. An illegal move changes nothing."""
        return self.play_unchecked(self.check(move, any_word=any_word))

    def play_unchecked(self, move: Move | None) -> Move | None:
        """For a move that is known to be legal: one that the referee has passed, or that the finder gave."""
        self._moves.append(move)
        if move is None:
            self._passes += 1
            return None
        cell, letter, word, _ = move
        self._passes = 0
        self._board[cell] = letter
        self._played[word] = number = len(self._moves)
        self._scores[(number - 1) % 2] += len(word)
        if self._finder is not None:
            self._finder.advance(move)
        return move

    def undo(self) -> Move | None:
        """Take back the last move and return it. Raises IndexError if there is none."""
        if not self._moves:
            raise IndexError("there is no move to take back")
        if move := self._moves.pop():
            del self._board[move.cell], self._played[move.word]
            self._scores[self.turn] -= move.points
            if self._finder and not self._finder.retreat():
                self._finder = None
        self._passes = 0
        for earlier in reversed(self._moves):
            if earlier:
                return move
            self._passes += 1
        self._passes += self._passes_at_first
        return move

    def legal_moves(self, limit: int | None = None) -> list[Move]:
        """Every legal move but the pass, or the first `limit`: longest first, then by word, cell and letter."""
        return [] if self.end else self.finder().moves(limit)

    def finder(self) -> Finder:
        """The move finder for this position. It is made on first use, and follows the game from then on."""
        if self._finder is None:
            self._finder = self.lexicon.index.finder(self._board, self._played)
        return self._finder

    def positions(self) -> list[tuple[Game, Move | None]]:
        """Each earlier position as a game of its own, with the move made in it; the latest first."""
        game, positions = copy.copy(self), []
        while game._moves:
            played = game.undo()
            positions.append((copy.copy(game), played))
        return positions

    def require_history(self) -> None:
        """Raises InputError unless the moves lead from the start word to this board."""
        if len(self._board) != SIZE + len(self._moves) - self._moves.count(None):
            raise InputError("bad_board", Text("A game set up from a board has no history to write or to analyse."))

    def with_lexicon(self, lexicon: Lexicon) -> Game:
        """A copy that goes on with other words."""
        game = copy.copy(self)
        game.lexicon = lexicon
        return game

    def __getstate__(self) -> dict[str, object]:
        # Even a shallow copy is a game of its own. It makes its own finder: the compiled one cannot be copied.
        own = {name: vars(self)[name].copy() for name in ("_board", "_played", "_moves", "_scores")}
        return {**vars(self), **own, "_finder": None}

    def __str__(self) -> str:
        return format_diagram(self._board)

    def __repr__(self) -> str:
        return f"<Game {self}>"


def _well_formed(move: Move, lexicon: Lexicon) -> Move:
    """A Move that a program built, checked and normalised as a written one is."""
    cell, letter, word, path = move
    if not (cell in _CELLS and _CELLS.issuperset(path)):
        raise no_such_cell(next(name for name in (cell, *path) if name not in _CELLS))
    if type(path) is tuple and letter in LETTERS and word in lexicon.playable:
        return move
    return Move(cell, normalise_letter(letter), normalise(word), tuple(path))

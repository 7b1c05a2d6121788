"""A move as it is being made on the full screen, by clicks and by keys. It knows no screen."""

import re
from contextlib import suppress

from dilmar.board import NEIGHBOURS, Chain, IllegalMoveError, Move
from dilmar.kazakh import letters_for
from dilmar.rules import Game, no_step, not_adjacent
from dilmar.session import moves_meant
from dilmar.support import Text

_LONGEST_TYPED = 120
_CELL_FIRST = re.compile(r"\w\d ?=")


class Draft:
    """A `cell` with the `keys` of its letter and a `traced` chain, or `typed` text, which that cell may pin down."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cell = self.keys = self.typed = ""
        self.traced: Chain = ()
        self._is_picked = False
        self._choice = 0

    def __bool__(self) -> bool:
        return bool(self.cell or self.typed)

    @property
    def open_cells(self) -> list[str]:
        return [cell for cell in self.game.empty_cells if not self.game.board.keys().isdisjoint(NEIGHBOURS[cell])]

    @property
    def takes_spaces(self) -> bool:
        """Whether a move is being written out with its cell, like `b2=б бала`."""
        return bool(_CELL_FIRST.match(self.typed))

    @property
    def options(self) -> list[Move]:
        """The legal moves that it may be, the likeliest first."""
        for text in self._readings():
            with suppress(IllegalMoveError):
                if moves := [move for move in moves_meant(self.game, text).moves if move and self._agrees(move)]:
                    return moves
        return []

    @property
    def shown(self) -> Move:
        """The move as it stands. The parts that are not known yet are empty."""
        if options := self.options:
            return options[self._choice % len(options)]
        letter = next(iter(letters_for(self.keys)), self.keys)
        traced = "".join(self.game.board.get(cell, letter) for cell in self.traced)
        return Move(self.cell, letter, self.typed or traced, self.traced)

    def finished(self) -> Move:
        """The move that is shown, if it is legal. Otherwise raises the IllegalMoveError that says why not."""
        if not self.options:
            text = self._readings()[0]
            moves_meant(self.game, text)
            self.game.check(text)
        return self.shown

    def cycle(self, step: int) -> None:
        self._choice += step

    def touch(self, cell: str) -> Text | None:
        """A click on a cell. Returns the reason, if it can do nothing."""
        options = self.options if self.typed else []
        if places := [place for place, option in enumerate(options) if option.cell == cell]:
            later = [place for place in places if place > self._choice % len(options)]
            self._choice = (later or places)[0]
        elif cell not in self.game.board and not (cell == self.cell and self.keys):
            if cell not in self.open_cells:
                return not_adjacent(cell)
            self.cell, self.keys, self.typed, self.traced = cell, "", "", ()
        elif not self.keys:
            return Text("First choose an empty cell and a letter for it.")
        else:
            return self._trace(cell)
        return None

    def pick(self, letter: str) -> None:
        """A letter from the on-screen alphabet. It fills the chosen cell, or with none chosen spells the word."""
        if self.cell:
            self.keys, self._is_picked = letter, True
        else:
            self.type(letter)

    def type(self, key: str) -> None:
        if self.cell and not self.keys:
            self.keys, self._is_picked = key, False
        elif len(self.typed) < _LONGEST_TYPED:
            self.typed, self.traced, self._choice = self.typed + key, (), 0

    def back(self) -> None:
        if self.typed:
            self.typed = self.typed[:-1]
        elif self.traced:
            self.traced = self.traced[:-1]
        elif self.keys:
            self.keys = ""
        else:
            self.cell = ""

    def _trace(self, cell: str) -> Text | None:
        # Some letters take several keys: sh, g'.
        self.keys += self.typed if letters_for(self.keys + self.typed) else ""
        self.typed, self._choice = "", 0
        if cell in self.traced:
            # The last cell steps back, and an earlier one goes back to itself.
            self.traced = self.traced[: self.traced.index(cell) + (cell != self.traced[-1])]
        elif self.traced and cell not in NEIGHBOURS[self.traced[-1]]:
            return no_step(self.traced[-1], cell)
        else:
            self.traced += (cell,)
        return None

    def _readings(self) -> list[str]:
        """The draft as text, in each way that its keys can be read."""
        cell, keys, typed = self.cell, self.keys, self.typed
        if self.traced:
            letter = next(iter(letters_for(keys)), keys)
            word = "".join(self.game.board.get(step, keys) for step in self.traced)
            spelled = "".join(self.game.board.get(step, letter) for step in self.traced)
            return [
                f"{cell}={letter} {spelled} {'-'.join(self.traced)}",
                f"{cell}={keys} {word} {'-'.join(self.traced)}",
            ]
        if not typed:
            return []
        if not cell:
            return [typed if self.takes_spaces else f'"{typed}"']
        # The cell's keys may stand before the word, or be the word's own first.
        run = keys + typed
        splits = [(run[:end], run[end:]) for end in range(1, len(run)) if end == 1 or letters_for(run[:end])]
        return [f"{cell}={letter} {word}" for letter, rest in splits for word in (rest, run)]

    def _agrees(self, move: Move) -> bool:
        """A letter that was picked from the alphabet stands for no other."""
        return not (self.cell and self._is_picked) or move.letter == self.keys

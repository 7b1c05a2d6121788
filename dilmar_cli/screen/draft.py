"""A move as it is being made on the full screen, by clicks and by keys. It knows no screen."""

from dilmar.board import CELLS, NEIGHBOURS, Chain, Move
from dilmar.rules import Game, no_step, not_adjacent, ways_to_place
from dilmar.support import Text


class Draft:
    """Either a `letter` in a `cell` with the `traced` chain, or a `typed` word, which that letter may pin down."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cell = self.letter = self.typed = ""
        self.traced: Chain = ()
        self._choice = 0

    def __bool__(self) -> bool:
        return bool(self.cell or self.typed)

    @property
    def open_cells(self) -> list[str]:
        board = self.game.board
        return [cell for cell in CELLS if cell not in board and not board.keys().isdisjoint(NEIGHBOURS[cell])]

    @property
    def word(self) -> str:
        if not self.typed:
            return "".join(self.game.board.get(cell, self.letter) for cell in self.traced)
        # A letter typed into a cell may have been meant as the first of the word.
        with_letter = self.letter + self.typed
        if self.letter and not self._fits(self.typed) and self._fits(with_letter):
            return with_letter
        return self.typed

    @property
    def options(self) -> list[Move]:
        """Where the typed word fits, once it is a word that may be played."""
        word = self.word
        return (
            self._fits(word) if self.typed and word in self.game.lexicon and word not in self.game.played_words else []
        )

    @property
    def shown(self) -> Move:
        """The move as it stands. The parts that are not known yet are empty."""
        options = self.options
        return options[self._choice % len(options)] if options else Move(self.cell, self.letter, self.word, self.traced)

    @property
    def move(self) -> Move | str:
        """For the referee."""
        move = self.shown
        if move.path:
            return move
        return f"{move.cell}={move.letter} {move.word}" if move.letter else f'"{move.word}"'

    def cycle(self, step: int) -> None:
        self._choice += step

    def touch(self, cell: str) -> Text | None:
        """A click on a cell. Returns the reason, if it can do nothing."""
        others = [place for place, option in enumerate(self.options) if option.cell == cell]
        if others:
            later = [place for place in others if place > self._choice % len(self.options)]
            self._choice = (later or others)[0]
        elif cell not in self.game.board and not (cell == self.cell and self.letter):
            if cell not in self.open_cells:
                return not_adjacent(cell)
            self.cell, self.letter, self.typed, self.traced = cell, "", "", ()
        elif not self.letter:
            return Text("First choose an empty cell and a letter for it.")
        else:
            return self._trace(cell)
        return None

    def pick(self, letter: str) -> None:
        """A letter from the on-screen alphabet. It fills the chosen cell, or with none chosen spells the word."""
        if self.cell:
            self.letter = letter
        else:
            self.type(letter)

    def type(self, letter: str) -> None:
        if self.cell and not self.letter:
            self.letter = letter
        elif len(self.typed) < len(CELLS):
            self.typed, self.traced, self._choice = self.typed + letter, (), 0

    def back(self) -> None:
        if self.typed:
            self.typed = self.typed[:-1]
        elif self.traced:
            self.traced = self.traced[:-1]
        elif self.letter:
            self.letter = ""
        else:
            self.cell = ""

    def _trace(self, cell: str) -> Text | None:
        self.typed = ""
        if cell in self.traced:
            # The last cell steps back, and an earlier one goes back to itself.
            self.traced = self.traced[: self.traced.index(cell) + (cell != self.traced[-1])]
        elif self.traced and cell not in NEIGHBOURS[self.traced[-1]]:
            return no_step(self.traced[-1], cell)
        else:
            self.traced += (cell,)
        return None

    def _fits(self, word: str) -> list[Move]:
        return ways_to_place(Move(self.cell if self.letter else "", self.letter, word, ()), self.game.board)

"""A try at a puzzle, and the days whose puzzle has been solved."""

from contextlib import suppress

from dilmar.analysis import Puzzle
from dilmar.board import Move
from dilmar.session.session import Hint
from dilmar.support import OWN_ENCODING, InputError, solved_puzzles_file, write_text

_MOST_HINT_STEPS = 2


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.shown_hint: Hint | None = None
        self.is_solved = False
        self.was_solved_before = puzzle.day is not None and puzzle.day.isoformat() in _solved_days()
        self.save_error: InputError | None = None

    def hint(self) -> Hint:
        """The cell and then the letter, but never the word."""
        steps = self.shown_hint.steps if self.shown_hint else 0
        self.shown_hint = Hint(self.puzzle.answer, min(steps + 1, _MOST_HINT_STEPS))
        return self.shown_hint

    def answer(self, move: Move | None) -> bool:
        """Whether this legal move solves it."""
        self.is_solved = self.puzzle.is_solved_by(move)
        if self.is_solved and self.puzzle.day:
            days = sorted({*_solved_days(), self.puzzle.day.isoformat()})
            try:
                write_text(solved_puzzles_file(), "".join(f"{day}\n" for day in days))
            except InputError as error:
                self.save_error = error
        return self.is_solved


def _solved_days() -> list[str]:
    with suppress(OSError):
        return solved_puzzles_file().read_text(OWN_ENCODING, "replace").split()
    return []

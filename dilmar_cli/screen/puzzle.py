"""Puzzles on the game's own board."""

import copy
from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.text import Text as Styled
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widget import Widget

from dilmar.board import IllegalMoveError, Move
from dilmar.rules import Game
from dilmar.session import Attempt
from dilmar.support import Joined, Text
from dilmar_cli.screen.board_screen import Actions
from dilmar_cli.screen.move_screen import MoveScreen
from dilmar_cli.screen.parts import Action, styled
from dilmar_cli.views import games, puzzles, sessions


class PuzzleScreen(MoveScreen):
    BINDINGS: ClassVar[list[BindingType]] = [("f2", "hint"), ("f4", "reveal")]

    def __init__(self, attempts: Sequence[Attempt], link_pattern: str) -> None:
        super().__init__(link_pattern, attempts[0].puzzle.game)
        self._attempts, self._place = attempts, 0
        self._answered: Game | None = None
        """The position with the answer on the board, once it is found or shown."""

    @property
    def _attempt(self) -> Attempt:
        return self._attempts[self._place]

    @property
    def game(self) -> Game:
        return self._answered or self._attempt.puzzle.game

    @property
    def is_over(self) -> bool:
        return self._answered is not None

    def compose_actions(self) -> Iterable[Widget]:
        with Horizontal(id="actions"):
            yield Action("next", "Enter", Text("Go on"), self._go_on)
            yield Action("hint", "F2", Text("Hint"), self.action_hint)
            yield Action("reveal", "F4", Text("Show the answer"), self.action_reveal)
            yield Action("menu", "Esc", Text("Menu"), self.leave)

    def on_mount(self) -> None:
        self.start_draft()
        self.tell()

    def press_enter(self) -> None:
        if self.is_over:
            self._go_on()
        else:
            super().press_enter()

    def leave(self) -> None:
        unsolved: Actions = {
            "hint": (Text("Hint"), self.action_hint),
            "reveal": (Text("Show the answer"), self.action_reveal),
        }
        actions = {
            "close": (Text("Back to the puzzle"), lambda: None),
            **({} if self.is_over else unsolved),
            "meaning": (Text("Open in the dictionary"), self.action_open_meaning),
            "quit": (Text("Leave the puzzles"), self.dismiss),
        }
        self.ask(Text("Menu"), actions)

    def confirm(self) -> None:
        if self.is_over or not self.draft.shown.word:
            return
        try:
            move = self.draft.finished()
        except IllegalMoveError as error:
            self.tell(error.text, is_fault=True)
            return
        verdict = puzzles.check_move(self._attempt, move)
        if self._attempt.is_solved:
            self._show_answer(move, Joined("★ {text} ★", text=verdict))
        else:
            self.start_draft()
            self.tell(Joined("{word}: {text}", word=move.word, text=verdict), is_fault=True)

    def action_hint(self) -> None:
        if not self.is_over:
            self.start_draft()
            self.tell(sessions.hint_text(self._attempt.hint()))

    def action_reveal(self) -> None:
        if not self.is_over:
            self._show_answer(self._attempt.puzzle.answer, None)

    def _show_answer(self, move: Move, verdict: Text | None) -> None:
        self._answered = copy.copy(self.game)
        self._answered.play(move)
        self.start_draft()
        self.tell(verdict)

    def _go_on(self) -> None:
        if self._place + 1 == len(self._attempts):
            self.dismiss()
            return
        self._place, self._answered = self._place + 1, None
        self.start_draft()
        self.tell()

    def show(self, message: Text | None, is_fault: bool) -> None:
        attempt, puzzle = self._attempt, self._attempt.puzzle
        title = puzzles.title(attempt, self._place + 1, len(self._attempts))
        self.label("title").say(Text("DILMAR · {text}", text=title), "bold")
        names = [games.YOU if side == puzzle.game.turn else Text("Opponent") for side in (0, 1)]
        self.show_scores(self.game, names, None if self.is_over else puzzle.game.turn, Text("to move"))
        self.show_draft(attempt.shown_hint)
        for name, is_shown in {"next": self.is_over, "hint": not self.is_over, "reveal": not self.is_over}.items():
            self.label(name).display = is_shown
        if self.is_over:
            lines = [styled(self, message, "bold yellow") if message else styled(self, puzzles.answer_line(puzzle))]
            lines += [styled(self, line) for line in puzzles.origin(puzzle)]
        else:
            news = styled(self, message or self.choices_left(), "bold red" if is_fault else "")
            lines = [styled(self, puzzles.task(puzzle)[0], "bold"), news]
        self.label("message").update(Styled("\n").join(lines))

"""The screen of a game: it hands the player's moves to the session, and shows the bot's."""

import time
from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.text import Text as Styled
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget

from dilmar.board import IllegalMoveError, Move
from dilmar.bots import ForfeitError
from dilmar.logs import foreign_words
from dilmar.rules import Game
from dilmar.session import NO_HELP, Session
from dilmar.solver import Poll
from dilmar.support import InputError, Joined, Text
from dilmar_cli.screen.move_screen import MoveScreen
from dilmar_cli.screen.parts import Action, Label, styled
from dilmar_cli.views import games, sessions

BOT_PAUSE = 0.6
"""Seconds for the player to see their own move before the bot's."""

_TICK = 0.2


class GameScreen(MoveScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("f1", "app.rules"),
        ("f2", "hint"),
        ("f3", "undo"),
        ("f4", "skip"),
        ("f6", "add_word"),
    ]

    class Ended(Message):
        pass

    class MenuWanted(Message):
        pass

    def __init__(self, session: Session, link_pattern: str) -> None:
        super().__init__(link_pattern, session.game)
        self.session = session
        self.unknown = ""
        """The word that was last refused as unknown at this turn, and may be added."""
        self._has_begun = False

    def compose_beside_word(self) -> Iterable[Widget]:
        yield Action("add", "F6", Text("Add to my list"), self.action_add_word)

    def compose_actions(self) -> Iterable[Widget]:
        yield Label(id="summary")
        with Horizontal(id="actions"):
            yield Action("rules", "F1", Text("Rules"), lambda: self.app.call_later(self.app.run_action, "rules"))
            yield Action("hint", "F2", Text("Hint"), self.action_hint)
            yield Action("undo", "F3", Text("Undo"), self.action_undo)
            yield Action("pass", "F4", Text("Pass"), self.action_skip)
            yield Action("menu", "Esc", Text("Menu"), self.leave)

    def on_mount(self) -> None:
        self.selected = len(self.session.game.moves)
        self.tell()
        self.set_interval(_TICK, self._tick)

    def begin(self, session: Session) -> None:
        self.session, self._has_begun = session, True
        session.start_clock()
        notes = map(games.foreign_word_note, foreign_words(session.game))
        self.changed(next(notes, None))

    def changed(self, message: Text | None = None, typed: str = "") -> None:
        """Follow a change in the game: show it, and set the bot to work or tell of the end."""
        session = self.session
        self.start_draft()
        self.draft.typed, self.unknown = typed, ""
        self.stop_background()
        if session.save_error:
            self.tell(sessions.not_saved(session.save_error), is_fault=True)
        else:
            self.tell(None if session.over else message)
        if session.bots_turn:
            self.in_background("bot", self._think, self._bot_answers)
        elif session.over:
            self.post_message(self.Ended())

    def _think(self, poll: Poll) -> Iterable[Move | ForfeitError | None]:
        ready = time.monotonic() + BOT_PAUSE
        answer = self.session.think(poll)
        time.sleep(max(ready - time.monotonic(), 0))
        yield answer

    def _bot_answers(self, answer: Move | ForfeitError | None) -> None:
        self.session.take_answer(answer)
        has_moved = self.game.moves and not self.session.forfeit
        self.changed(self._last_move() if has_moved else None, self.draft.typed)

    def _last_move(self) -> Text:
        moves = self.session.game.moves
        return games.move_line(len(moves), moves[-1], sessions.names_in(self.session))

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def is_over(self) -> bool:
        return self.session.over

    @property
    def may_move(self) -> bool:
        return not (self.session.over or self.session.bots_turn)

    def press_enter(self) -> None:
        if self.session.over:
            self.post_message(self.Ended())
        elif self.may_move and self.session.is_stuck:
            self.session.pass_to_the_end()
            self.changed()
        else:
            super().press_enter()

    def leave(self) -> None:
        self.post_message(self.MenuWanted())

    def confirm(self) -> None:
        if self.may_move and self.draft.shown.word:
            self._play(self.draft.finished)

    def _play(self, move: Callable[[], Move | None]) -> None:
        game = self.session.game
        try:
            self.session.play(move())
        except IllegalMoveError as error:
            if self.session.game is not game:  # A server has refused it, and the game there may have moved on.
                self.changed()
            self.unknown = self.session.word_to_add(error)
            self.tell(error.text, is_fault=True)
        else:
            self.changed(self._last_move())

    def action_add_word(self) -> None:
        if not self.unknown:
            return
        try:
            self.session.add_word(self.unknown)
        except InputError as error:
            self.tell(error.text, is_fault=True)
        else:
            self.draft.game = self.session.game
            word, self.unknown = self.unknown, ""
            self.tell(sessions.added(word))

    def action_hint(self) -> None:
        if self.session.link:
            self.tell(NO_HELP)
        elif self.may_move:
            self.start_draft()
            self.tell(sessions.hint_text(self.session.hint()))

    def action_undo(self) -> None:
        if self.session.link:
            self.tell(NO_HELP)
        else:
            self.changed(sessions.taken_back(self.session.undo()))

    def action_skip(self) -> None:
        if self.may_move:
            self._play(lambda: None)

    def _tick(self) -> None:
        if not self._has_begun or (self.session.seconds_left is None and not self.session.link):
            return
        if self.session.pass_if_out_of_time():
            self.changed(sessions.out_of_time(self.session))
        else:
            self._show_scores()

    def _show_scores(self) -> None:
        session, left = self.session, self.session.seconds_left
        doing: Text | str = Text("thinking…") if session.bots_turn else Text("to move")
        doing = Text("no connection") if session.is_cut_off else doing if left is None else sessions.clock(left)
        self.show_scores(session.game, sessions.names_in(session), None if session.over else session.game.turn, doing)

    def show(self, message: Text | None, is_fault: bool) -> None:
        session = self.session
        self.label("title").say(sessions.title(session), "bold")
        self._show_scores()
        self.show_draft(session.shown_hint)
        self.label("hint").display = self.label("undo").display = not session.link
        self.label("add").display = bool(self.unknown) and self.unknown == self.draft.shown.word
        if session.over:
            self.label("summary").update(Styled("\n").join(styled(self, line) for line in sessions.summary(session)))
        if message and (is_fault or not (self.may_move and session.is_stuck)):
            self.label("message").say(message, "bold red" if is_fault else "")
        else:
            self.label("message").say(self._state())

    def _state(self) -> Text | str:
        """What to say when there is no news."""
        session = self.session
        if session.over:
            return (
                Joined("{move}. {result}", move=self._last_move(), result=sessions.result(session))
                if session.game.moves
                else sessions.result(session)
            )
        if self.may_move and session.is_stuck:
            return sessions.STUCK
        return self.choices_left()

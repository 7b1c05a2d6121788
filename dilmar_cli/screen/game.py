"""The screen of a game: it turns clicks and keys into a draft, and the draft into the session's moves."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text as Styled
from textual import events
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget

from dilmar.board import IllegalMoveError, Move
from dilmar.bots import ForfeitError
from dilmar.kazakh import in_alphabet
from dilmar.logs import foreign_words
from dilmar.session import Session
from dilmar.solver import Poll
from dilmar.support import InputError, Joined, Plural, Text, printable
from dilmar_cli.screen.board import BoardView, Picture, picture_of
from dilmar_cli.screen.board_screen import BoardScreen
from dilmar_cli.screen.cursor import Cursor
from dilmar_cli.screen.draft import Draft
from dilmar_cli.screen.parts import Action, Alphabet, Label, styled
from dilmar_cli.views import games, sessions

BOT_PAUSE = 0.6
"""Seconds for the player to see their own move before the bot's."""

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROOMY = 24
_TICK = 0.2
_LONGEST_PASTE = 200


class GameScreen(BoardScreen):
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
        super().__init__(link_pattern)
        self.session = session
        self.draft = Draft(session.game)
        self.unknown = ""
        """The word that was last refused as unknown at this turn, and may be added."""
        self._cursor = Cursor()
        self._message: tuple[Text | None, bool] = None, False
        self._has_begun = False

    def compose_below(self) -> Iterable[Widget]:
        with Horizontal(id="draft"):
            yield Label(id="word")
            yield Action("add", "F6", Text("Add to my list"), self.action_add_word)
            yield Action("confirm", "Enter", Text("Play it"), self.confirm)
            yield Action("clear", "Esc", Text("Clear"), self._clear)
        yield Label(id="message")
        yield Alphabet()
        yield Label(id="summary")
        with Horizontal(id="actions"):
            yield Action("rules", "F1", Text("Rules"), lambda: self.app.call_later(self.app.run_action, "rules"))
            yield Action("hint", "F2", Text("Hint"), self.action_hint)
            yield Action("undo", "F3", Text("Undo"), self.action_undo)
            yield Action("pass", "F4", Text("Pass"), self.action_skip)
            yield Action("menu", "Esc", Text("Menu"), lambda: self.post_message(self.MenuWanted()))

    def on_mount(self) -> None:
        self.selected = len(self.session.game.moves)
        self.tell()
        self.set_interval(_TICK, self._tick)

    def redraw(self) -> None:
        self.tell(*self._message)
        self.query(Action).refresh(layout=True)

    def on_resize(self, event: events.Resize) -> None:
        self.query_one(Alphabet).fit(min(event.size.width, 80) - 2)
        self.query_one("#actions").styles.margin = (int(event.size.height >= _ROOMY), 0, 0, 2)

    def begin(self, session: Session) -> None:
        self.session, self._has_begun = session, True
        session.start_clock()
        notes = map(games.foreign_word_note, foreign_words(session.game))
        self.changed(next(notes, None))

    def changed(self, message: Text | None = None, typed: str = "") -> None:
        """Follow a change in the game: show it, and set the bot to work or tell of the end."""
        session = self.session
        self.draft, self._cursor, self.selected = Draft(session.game), Cursor(), len(session.game.moves)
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
        self.changed(None if self.session.forfeit else self._last_move(), self.draft.typed)

    def _last_move(self) -> Text:
        moves = self.session.game.moves
        return games.move_line(len(moves), moves[-1], sessions.names_in(self.session))

    @property
    def _may_move(self) -> bool:
        return not (self.session.over or self.session.bots_turn)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self._may_move:
            self._cursor = Cursor()
            self._edit(self.draft.touch, event.cell)

    def on_alphabet_picked(self, event: Alphabet.Picked) -> None:
        self._cursor.key = None
        self._edit(self.draft.pick, event.letter)

    def on_paste(self, event: events.Paste) -> None:
        text = " ".join(printable(event.text[:_LONGEST_PASTE]).split())
        if "=" in text:  # A whole move, which takes the place of what was begun.
            self.draft, self._cursor = Draft(self.session.game), Cursor()
        for key in text:
            self.draft.type(key)
        self._edit(lambda: None)

    def on_key(self, event: events.Key) -> None:
        key, cursor, draft = event.key, self._cursor, self.draft
        if key in _ARROWS and self._may_move:
            self._edit(cursor.step, draft, *_ARROWS[key], self.query_one(Alphabet).columns)
        elif key == "enter" and self.session.over:
            self.post_message(self.Ended())
        elif key == "enter" and self._may_move and self.session.is_stuck:
            self.session.pass_to_the_end()
            self.changed()
        elif key == "enter" and draft.shown.word and cursor.key is None:
            self.confirm()
        elif key == "space" and draft.takes_spaces:
            self._edit(draft.type, " ")
        elif key in ("enter", "space"):
            self._edit(cursor.press, draft)
        elif key == "backspace":
            cursor.key = None
            self._edit(draft.back)
        elif key == "escape":
            self._escape()
        elif key in ("pageup", "pagedown"):
            self.select(self.selected + (1 if key == "pagedown" else -1))
        elif event.is_printable and event.character:
            self._edit(cursor.type, draft, event.character.replace("İ", "i").lower())

    def _escape(self) -> None:
        if self.draft:
            self._clear()
        else:
            self.post_message(self.MenuWanted())

    def _clear(self) -> None:
        self.draft, self._cursor.key = Draft(self.session.game), None
        self.tell()

    def _edit(self, change: Callable[..., Text | None], *arguments: object) -> None:
        """A word may be typed while the bot thinks: dropping its first letters would leave another word."""
        if not self.session.over:
            self.selected = len(self.session.game.moves)
            self.tell(change(*arguments), is_fault=True)

    def select(self, number: int) -> None:
        self.selected = min(max(number, 0), len(self.session.game.moves))
        self.tell()

    def confirm(self) -> None:
        if not (self._may_move and self.draft.shown.word):
            return
        try:
            self.session.play(self.draft.finished())
        except IllegalMoveError as error:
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
        if self._may_move:
            self.draft, self._cursor = Draft(self.session.game), Cursor()
            self.selected = len(self.session.game.moves)
            self.tell(sessions.hint_text(self.session.hint()))

    def action_undo(self) -> None:
        self.changed(sessions.taken_back(self.session.undo()))

    def action_skip(self) -> None:
        if self._may_move:
            self.session.play(None)
            self.changed(self._last_move())

    def _tick(self) -> None:
        if not self._has_begun or self.session.seconds_left is None:
            return
        if self.session.pass_if_out_of_time():
            self.changed(sessions.out_of_time(self.session))
        else:
            self._show_scores()

    def _show_scores(self) -> None:
        session, left = self.session, self.session.seconds_left
        doing = Text("thinking…") if session.bots_turn else Text("to move") if left is None else sessions.clock(left)
        self.show_scores(session.game, sessions.names_in(session), None if session.over else session.game.turn, doing)

    def tell(self, message: Text | None = None, is_fault: bool = False) -> None:
        """Show the game as it stands, with some news or with none."""
        session, move = self.session, self.draft.shown
        self._message = message, is_fault
        self.set_class(session.over, "over")
        self.label("title").say(
            Text("DILMAR · opponent: {bot}", bot=sessions.opponent_in_full(session.bot_name)), "bold"
        )
        self._show_scores()
        self.show_history(session.game)
        self.query_one(BoardView).show(self._picture())
        self.query_one(Alphabet).show(self._cursor.key)
        self.label("word").update(self._word_line(move))
        self.label("add").display = bool(self.unknown) and self.unknown == move.word
        self.label("confirm").display = bool(move.word) and self._may_move and not (message and is_fault)
        self.label("clear").display = bool(self.draft)
        if session.over:
            self.label("summary").update(Styled("\n").join(styled(self, line) for line in sessions.summary(session)))
        if message and (is_fault or not (self._may_move and session.is_stuck)):
            self.label("message").say(message, "bold red" if is_fault else "")
        else:
            self.label("message").say(self._state())

    def _word_line(self, move: Move) -> Styled:
        if not move.word:
            return Styled("› ") + styled(self, self._next_step() if self._may_move else "")
        is_legal, typed = bool(self.draft.options), self.draft.typed
        points = f"  +{move.points}" if is_legal or in_alphabet(move.word) else ""
        as_typed = f"{printable(typed)} → " if is_legal and typed and not move.word.endswith(typed) else ""
        return Styled.assemble("› ", "" if self.draft.takes_spaces else as_typed, (move.word.upper(), "bold"), points)

    def _state(self) -> Text | str:
        """What to say when there is no news."""
        session, options = self.session, self.draft.options
        if session.over:
            return (
                Joined("{move}. {result}", move=self._last_move(), result=sessions.result(session))
                if session.game.moves
                else sessions.result(session)
            )
        if self._may_move and session.is_stuck:
            return sessions.STUCK
        if len(fitting := list(dict.fromkeys(move.word for move in options))) > 1:
            return Text("Several words fit: {words}. The arrows choose.", words=fitting)
        if len(options) > 1:
            return Plural(
                "It fits in {count} way; arrows or a click choose.",
                "It fits in {count} ways; arrows or a click choose.",
                count=len(options),
            )
        return ""

    def _next_step(self) -> Text:
        if self.draft.keys:
            return Text("Trace the word (click, or arrows and Space), or type it.")
        return Text("Pick or type a letter.") if self.draft.cell else Text("Type a word, or choose a cell marked +.")

    def _picture(self) -> Picture:
        session, draft = self.session, self.draft
        picture = picture_of(session.game, self.selected)
        if not self._may_move:
            return picture
        picture = replace(picture, open_cells=draft.open_cells, cursor=self._cursor.cell)
        if hint := session.shown_hint:
            picture = replace(picture, ghosts={hint.move.cell: hint.move.letter if hint.steps > 1 else "?"})
        if not draft:
            return picture
        cell, letter, _, chain = draft.shown
        ghosts = {**picture.ghosts, **{option.cell: option.letter for option in draft.options}}
        letters = {**picture.letters, cell: letter} if letter else picture.letters
        return replace(picture, letters=letters, chain=chain, draft=True, chosen=cell, ghosts=ghosts)

"""The screen of a game: it turns clicks and keys into a draft, and the draft into the controller's moves."""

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
from dilmar.kazakh import fold, normalise
from dilmar.logs import foreign_words
from dilmar.solver import Poll
from dilmar.support import InputError, Text
from dilmar_cli import drawing
from dilmar_cli.play import Controller, Draft, telling
from dilmar_cli.screen.board import BoardView, Picture, picture_of
from dilmar_cli.screen.cursor import Cursor
from dilmar_cli.screen.parts import Action, Alphabet, Label, styled
from dilmar_cli.screen.table import TableScreen

BOT_PAUSE = 0.6
"""Seconds for the player to see their own move before the bot's."""

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROOMY = 24


class GameScreen(TableScreen):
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

    def __init__(self, controller: Controller, link_pattern: str) -> None:
        super().__init__(link_pattern)
        self.controller = controller
        self.draft = Draft(controller.game)
        self.unknown = ""
        """A word that has just been refused as unknown, and may be added."""
        self._cursor = Cursor()

    def compose_below(self) -> Iterable[Widget]:
        with Horizontal(id="draft"):
            yield Label(id="word")
            yield Action("add", "F6", Text("Add to my list"), self.action_add_word)
            yield Action("confirm", "Enter", Text("Play it"), self.confirm)
            yield Action("clear", "Esc", Text("Clear"), self._clear)
        yield Label(id="message")
        yield Alphabet()
        with Horizontal(id="actions"):
            yield Action("rules", "F1", Text("Rules"), lambda: self.app.call_later(self.app.run_action, "rules"))
            yield Action("hint", "F2", Text("Hint"), self.action_hint)
            yield Action("undo", "F3", Text("Undo"), self.action_undo)
            yield Action("pass", "F4", Text("Pass"), self.action_skip)
            yield Action("menu", "Esc", Text("Menu"), lambda: self.post_message(self.MenuWanted()))

    def on_mount(self) -> None:
        self.selected = len(self.controller.game.moves)
        self._show()

    def on_resize(self, event: events.Resize) -> None:
        self.query_one(Alphabet).fit(min(event.size.width, 80) - 2)
        self.query_one("#actions").styles.margin = (int(event.size.height >= _ROOMY), 0, 0, 2)

    def begin(self, controller: Controller) -> None:
        self.controller = controller
        notes = map(drawing.foreign_word_note, foreign_words(controller.game))
        self.changed(next(notes, None))

    def changed(self, message: Text | None = None, typed: str = "") -> None:
        """Follow a change in the game: show it, and set the bot to work or tell of the end."""
        controller = self.controller
        self.draft, self._cursor, self.selected = Draft(controller.game), Cursor(), len(controller.game.moves)
        self.draft.typed = typed
        self.stop_background()
        if controller.save_error:
            self._show(telling.not_saved(controller), is_fault=True)
        else:
            self._show(None if controller.over else message)
        if controller.bots_turn:
            self.in_background("bot", self._think, self._bot_answers)
        elif controller.over:
            self.post_message(self.Ended())

    def _think(self, poll: Poll) -> Iterable[Move | ForfeitError | None]:
        ready = time.monotonic() + BOT_PAUSE
        answer = self.controller.think(poll)
        time.sleep(max(ready - time.monotonic(), 0))
        yield answer

    def _bot_answers(self, answer: Move | ForfeitError | None) -> None:
        self.changed(self._last_move() if self.controller.bot_plays(answer) else None, self.draft.typed)

    def _last_move(self) -> Text:
        moves = self.controller.game.moves
        return drawing.move_line(len(moves), moves[-1], self.controller.names)

    @property
    def _may_move(self) -> bool:
        return not (self.controller.over or self.controller.bots_turn)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self._may_move:
            self._cursor = Cursor()
            self._edit(self.draft.touch, event.cell)

    def on_alphabet_picked(self, event: Alphabet.Picked) -> None:
        self._cursor.key = None
        self._edit(self.draft.pick, event.letter)

    def on_paste(self, event: events.Paste) -> None:
        for letter in normalise(event.text[:100].strip()):
            self._edit(self._cursor.type, self.draft, letter)

    def on_key(self, event: events.Key) -> None:
        key, cursor, draft = event.key, self._cursor, self.draft
        if key in _ARROWS and self._may_move:
            self._edit(cursor.step, draft, *_ARROWS[key], self.query_one(Alphabet).columns)
        elif key == "enter" and self.controller.over:
            self.post_message(self.Ended())
        elif key == "enter" and draft.word and cursor.key is None:
            self.confirm()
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
            self._edit(cursor.type, draft, fold(event.character))

    def _escape(self) -> None:
        if self.draft:
            self._clear()
        else:
            self.post_message(self.MenuWanted())

    def _clear(self) -> None:
        self.draft, self._cursor.key = Draft(self.controller.game), None
        self._show()

    def _edit(self, change: Callable[..., Text | None], *arguments: object) -> None:
        """A word may be typed while the bot thinks: dropping its first letters would leave another word."""
        if not self.controller.over:
            self.selected = len(self.controller.game.moves)
            self._show(change(*arguments), is_fault=True)

    def select(self, number: int) -> None:
        self.selected = min(max(number, 0), len(self.controller.game.moves))
        self._show()

    def confirm(self) -> None:
        if not (self._may_move and self.draft.word):
            return
        try:
            self.controller.play(self.draft.move)
        except IllegalMoveError as error:
            self._show(error.text, is_fault=True, refusal=error)
        else:
            self.changed(self._last_move())

    def action_add_word(self) -> None:
        if not self.unknown:
            return
        try:
            message = self.controller.add_word(self.unknown)
        except InputError as error:
            self._show(error.text, is_fault=True)
        else:
            self.draft.game = self.controller.game
            self._show(message)

    def action_hint(self) -> None:
        if self._may_move:
            self.draft, self._cursor = Draft(self.controller.game), Cursor()
            self.selected = len(self.controller.game.moves)
            self._show(self.controller.next_hint())

    def action_undo(self) -> None:
        self.changed(self.controller.undo())

    def action_skip(self) -> None:
        if self._may_move:
            self.controller.play(None)
            self.changed(self._last_move())

    def _show(
        self, message: Text | None = None, *, is_fault: bool = False, refusal: IllegalMoveError | None = None
    ) -> None:
        controller, game, move = self.controller, self.controller.game, self.draft.shown
        self.unknown = controller.word_to_add(refusal) if refusal else ""
        self.label("title").say(Text("DILMAR · opponent: {bot}", bot=telling.opponent(controller.bot_name)), "bold")
        doing = Text("thinking…") if controller.bots_turn else Text("to move")
        self.show_scores(game, controller.names, None if controller.over else game.turn, doing)
        self.show_history(game)
        self.query_one(BoardView).show(self._picture())
        self.query_one(Alphabet).show(self._cursor.key)
        word = Styled.assemble("› ", (move.word.upper(), "bold"), f"  +{move.points}" if move.word else "")
        self.label("word").update(word if move.word or not self._may_move else word + styled(self._next_step()))
        self.label("add").display = bool(self.unknown)
        self.label("confirm").display = bool(move.word) and self._may_move and not refusal
        self.label("clear").display = bool(self.draft)
        if message:
            self.label("message").say(message, "bold red" if is_fault else "")
        elif controller.over:
            self.label("message").say(drawing.result_line(game, controller.names, controller.headers))
        else:
            count = len(self.draft.options)
            self.label("message").say(
                Text("It fits in {count} ways; arrows or a click choose.", count=count) if count > 1 else ""
            )

    def _next_step(self) -> Text:
        if self.draft.letter:
            return Text("Trace the word (click, or arrows and Space), or type it.")
        return Text("Pick or type a letter.") if self.draft.cell else Text("Type a word, or choose a cell marked +.")

    def _picture(self) -> Picture:
        controller, draft = self.controller, self.draft
        picture = picture_of(controller.game, self.selected)
        if not self._may_move:
            return picture
        picture = replace(picture, open_cells=draft.open_cells, cursor=self._cursor.cell)
        if hint := controller.hint:
            picture = replace(picture, ghosts={hint.cell: hint.letter if controller.hint_steps > 1 else "?"})
        if not draft:
            return picture
        cell, letter, _, chain = draft.shown
        ghosts = {**picture.ghosts, **{option.cell: option.letter for option in draft.options}}
        letters = {**picture.letters, cell: letter} if letter else picture.letters
        return replace(picture, letters=letters, chain=chain, draft=True, chosen=cell, ghosts=ghosts)

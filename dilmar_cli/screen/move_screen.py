"""What the game and the puzzles both do: turn clicks and keys into the draft of a move, and show it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rich.text import Text as Styled
from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from dilmar.board import Move
from dilmar.kazakh import in_alphabet
from dilmar.rules import Game
from dilmar.session import Hint
from dilmar.support import Plural, Text, printable
from dilmar_cli.screen.board import BoardView, Picture, picture_of
from dilmar_cli.screen.board_screen import BoardScreen
from dilmar_cli.screen.cursor import Cursor
from dilmar_cli.screen.draft import Draft
from dilmar_cli.screen.parts import Action, Alphabet, Label, styled

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROOMY = 24
_LONGEST_PASTE = 200


class MoveScreen(BoardScreen):
    def __init__(self, link_pattern: str, game: Game) -> None:
        super().__init__(link_pattern)
        self.draft = Draft(game)
        self._cursor = Cursor()
        self._message: tuple[Text | None, bool] = None, False

    @property
    def game(self) -> Game:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def may_move(self) -> bool:
        return not self.is_over

    def confirm(self) -> None:
        """Play the draft."""
        raise NotImplementedError

    def leave(self) -> None:
        """What Escape does when there is no draft to clear."""
        raise NotImplementedError

    def show(self, message: Text | None, is_fault: bool) -> None:
        raise NotImplementedError

    def compose_actions(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose_beside_word(self) -> Iterable[Widget]:
        return ()

    def compose_below(self) -> Iterable[Widget]:
        with Horizontal(id="draft"):
            yield Label(id="word")
            yield from self.compose_beside_word()
            yield Action("confirm", "Enter", Text("Play it"), self.confirm)
            yield Action("clear", "Esc", Text("Clear"), self._clear)
        yield Label(id="message")
        yield Alphabet()
        yield from self.compose_actions()

    def redraw(self) -> None:
        self.tell(*self._message)
        self.query(Action).refresh(layout=True)

    def on_resize(self, event: events.Resize) -> None:
        self.query_one(Alphabet).fit(min(event.size.width, 80) - 2)
        self.query_one("#actions").styles.margin = (int(event.size.height >= _ROOMY), 0, 0, 2)

    def start_draft(self) -> None:
        self.draft, self._cursor, self.selected = Draft(self.game), Cursor(), len(self.game.moves)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self.may_move:
            self._cursor = Cursor()
            self._edit(self.draft.touch, event.cell)

    def on_alphabet_picked(self, event: Alphabet.Picked) -> None:
        self._cursor.key = None
        self._edit(self.draft.pick, event.letter)

    def on_paste(self, event: events.Paste) -> None:
        text = " ".join(printable(event.text[:_LONGEST_PASTE]).split())
        if "=" in text:  # A whole move, which takes the place of what was begun.
            self.draft, self._cursor = Draft(self.game), Cursor()
        for key in text:
            self.draft.type(key)
        self._edit(lambda: None)

    def on_key(self, event: events.Key) -> None:
        key, cursor, draft = event.key, self._cursor, self.draft
        if key in _ARROWS and self.may_move:
            self._edit(cursor.step, draft, *_ARROWS[key], self.query_one(Alphabet).columns)
        elif key == "enter":
            self.press_enter()
        elif key == "space" and draft.takes_spaces:
            self._edit(draft.type, " ")
        elif key == "space":
            self._edit(cursor.press, draft)
        elif key == "backspace":
            cursor.key = None
            self._edit(draft.back)
        elif key == "escape":
            event.stop()  # Or it would go on to close the menu that it opens.
            self._escape()
        elif key in ("pageup", "pagedown"):
            self.select(self.selected + (1 if key == "pagedown" else -1))
        elif event.is_printable and event.character:
            self._edit(cursor.type, draft, event.character.replace("İ", "i").lower())

    def press_enter(self) -> None:
        if self.draft.shown.word and self._cursor.key is None:
            self.confirm()
        else:
            self._edit(self._cursor.press, self.draft)

    def _escape(self) -> None:
        if self.draft:
            self._clear()
        else:
            self.leave()

    def _clear(self) -> None:
        self.draft, self._cursor.key = Draft(self.game), None
        self.tell()

    def _edit(self, change: Callable[..., Text | None], *arguments: object) -> None:
        """A word may be typed while the bot thinks: dropping its first letters would leave another word."""
        if not self.is_over:
            self.selected = len(self.game.moves)
            self.tell(change(*arguments), is_fault=True)

    def select(self, number: int) -> None:
        self.selected = min(max(number, 0), len(self.game.moves))
        self.tell()

    def tell(self, message: Text | None = None, is_fault: bool = False) -> None:
        """Show things as they stand, with some news or with none."""
        self._message = message, is_fault
        self.set_class(self.is_over, "over")
        self.show(message, is_fault)

    def show_draft(self, hint: Hint | None) -> None:
        """The board, the history, the alphabet and the word so far."""
        move, is_refused = self.draft.shown, all(self._message)
        self.show_history(self.game)
        self.query_one(BoardView).show(self._picture(hint))
        self.query_one(Alphabet).show(self._cursor.key)
        self.label("word").update(self._word_line(move))
        self.label("confirm").display = bool(move.word) and self.may_move and not is_refused
        self.label("clear").display = bool(self.draft)

    def choices_left(self) -> Text | str:
        options = self.draft.options
        if len(fitting := list(dict.fromkeys(move.word for move in options))) > 1:
            return Text("Several words fit: {words}. The arrows choose.", words=fitting)
        if len(options) > 1:
            return Plural(
                "It fits in {count} way; arrows or a click choose.",
                "It fits in {count} ways; arrows or a click choose.",
                count=len(options),
            )
        return ""

    def _word_line(self, move: Move) -> Styled:
        if not move.word:
            return Styled("› ") + styled(self, self._next_step() if self.may_move else "")
        is_legal, typed = bool(self.draft.options), self.draft.typed
        points = f"  +{move.points}" if is_legal or in_alphabet(move.word) else ""
        as_typed = f"{printable(typed)} → " if is_legal and typed and not move.word.endswith(typed) else ""
        return Styled.assemble("› ", "" if self.draft.takes_spaces else as_typed, (move.word.upper(), "bold"), points)

    def _next_step(self) -> Text:
        if self.draft.keys:
            return Text("Trace the word (click, or arrows and Space), or type it.")
        return Text("Pick or type a letter.") if self.draft.cell else Text("Type a word, or choose a cell marked +.")

    def _picture(self, hint: Hint | None) -> Picture:
        draft, picture = self.draft, picture_of(self.game, self.selected)
        if not self.may_move:
            return picture
        picture = replace(picture, open_cells=draft.open_cells, cursor=self._cursor.cell)
        if hint:
            picture = replace(picture, ghosts={hint.move.cell: hint.move.letter if hint.steps > 1 else "?"})
        if not draft:
            return picture
        cell, letter, _, chain = draft.shown
        ghosts = {**picture.ghosts, **{option.cell: option.letter for option in draft.options}}
        letters = {**picture.letters, cell: letter} if letter else picture.letters
        return replace(picture, letters=letters, chain=chain, draft=True, chosen=cell, ghosts=ghosts)

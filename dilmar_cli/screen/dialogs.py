"""Windows over the board. Arrows, Enter, Escape and the mouse are all that they need."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from dilmar.analysis import HUMAN
from dilmar.board import SIZE
from dilmar.kazakh import LETTERS, fold
from dilmar.support import Text
from dilmar_cli.play import Request, telling
from dilmar_cli.screen.parts import styled


class Dialog(ModalScreen[str]):
    """Some lines and a list of choices. It ends with the key of the one chosen, or with "" after Escape."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss('')")]
    AUTO_FOCUS = "OptionList"

    def __init__(
        self, title: Text | str, lines: Sequence[Text | str] = (), choices: Mapping[str, Text] | None = None
    ) -> None:
        super().__init__(classes="" if lines else "narrow")
        self._heading, self._lines = title, lines
        self._choices = choices or {"close": Text("Close")}

    def compose(self) -> ComposeResult:
        with Vertical() as window:
            window.border_title = styled(self._heading, "bold")
            if self._lines:
                with VerticalScroll(can_focus=False):
                    yield Static(Styled("\n").join(map(styled, self._lines)))
            yield OptionList(*(Option(styled(label), key) for key, label in self._choices.items()))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.choose(str(event.option_id))

    def choose(self, key: str) -> None:
        self.dismiss(key)


class NewGame(Dialog):
    """Ends with "deal", and then `request` is the game chosen."""

    def __init__(self, request: Request, error: Text | None = None) -> None:
        self.request = request
        self._opponents = list(dict.fromkeys([*telling.OPPONENTS, str(request.bot)]))
        lines = [error or Text("Enter or ← → changes a line. Type a start word if you want one.")]
        super().__init__(Text("New game"), lines, self._labels())

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = list(self._labels()).index("deal")

    def choose(self, key: str) -> None:
        if key in ("deal", "cancel"):
            self.dismiss(key)
        else:
            self._change(key, 1)

    def on_key(self, event: events.Key) -> None:
        option, start = self.query_one(OptionList).highlighted_option, self.request.start or ""
        if event.key in ("left", "right") and option:
            self._change(str(option.id), 1 if event.key == "right" else -1)
        elif event.key == "backspace":
            self._update(self.request._replace(start=start[:-1] or None))
        elif (letter := fold(event.character or "")) in LETTERS:
            self._update(self.request._replace(start=(start + letter)[:SIZE]))

    def _change(self, key: str, step: int) -> None:
        if key == "bot":
            place = self._opponents.index(str(self.request.bot)) + step
            self._update(self.request._replace(bot=self._opponents[place % len(self._opponents)]))
        elif key == "side":
            self._update(self.request._replace(second=not self.request.second))
        elif key == "start":
            self._update(self.request._replace(start=None))

    def _update(self, request: Request) -> None:
        self.request = request
        for key, label in self._labels().items():
            self.query_one(OptionList).replace_option_prompt(key, styled(label))

    def _labels(self) -> dict[str, Text]:
        bot, start = str(self.request.bot), self.request.start
        first = Text("First player") if bot == HUMAN else Text("Dilmar bot") if self.request.second else Text("You")
        return {
            "bot": Text("Opponent: ‹ {name} ›", name=telling.opponent(bot)),
            "side": Text("First move: ‹ {name} ›", name=first),
            "start": Text("Start word: {word}", word=start.ljust(SIZE, "_") if start else Text("a random one")),
            "deal": Text("Begin"),
            "cancel": Text("Cancel"),
        }

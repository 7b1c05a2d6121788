"""Windows over the board. Arrows, Enter, Escape and the mouse are all that they need."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from dilmar.board import SIZE
from dilmar.kazakh import LETTERS, fold
from dilmar.logs import HUMAN
from dilmar.support import Text
from dilmar_cli.screen.parts import styled
from dilmar_cli.views import sessions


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
            window.border_title = styled(self, self._heading, "bold")
            if self._lines:
                with VerticalScroll(can_focus=False):
                    yield Static(Styled("\n").join(styled(self, line) for line in self._lines))
            yield OptionList(*(Option(styled(self, label), key) for key, label in self._choices.items()))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.choose(str(event.option_id))

    def choose(self, key: str) -> None:
        self.dismiss(key)


class GameChoice(NamedTuple):
    bot: str
    second: bool
    start: str | None = None


class NewGame(Dialog):
    """Ends with "deal", and then `choice` is the game chosen."""

    def __init__(self, choice: GameChoice, error: Text | None = None) -> None:
        self.choice = choice
        self._opponents = list(dict.fromkeys([*sessions.OPPONENTS, choice.bot]))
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
        option, start = self.query_one(OptionList).highlighted_option, self.choice.start or ""
        if event.key in ("left", "right") and option:
            self._change(str(option.id), 1 if event.key == "right" else -1)
        elif event.key == "backspace":
            self._update(self.choice._replace(start=start[:-1] or None))
        elif (letter := fold(event.character or "")) in LETTERS:
            self._update(self.choice._replace(start=(start + letter)[:SIZE]))

    def _change(self, key: str, step: int) -> None:
        if key == "bot":
            place = self._opponents.index(self.choice.bot) + step
            self._update(self.choice._replace(bot=self._opponents[place % len(self._opponents)]))
        elif key == "side":
            self._update(self.choice._replace(second=not self.choice.second))
        elif key == "start":
            self._update(self.choice._replace(start=None))

    def _update(self, choice: GameChoice) -> None:
        self.choice = choice
        for key, label in self._labels().items():
            self.query_one(OptionList).replace_option_prompt(key, styled(self, label))

    def _labels(self) -> dict[str, Text]:
        bot, start = self.choice.bot, self.choice.start
        first = Text("First player") if bot == HUMAN else Text("Dilmar bot") if self.choice.second else Text("You")
        return {
            "bot": Text("Opponent: ‹ {name} ›", name=sessions.opponent(bot)),
            "side": Text("First move: ‹ {name} ›", name=first),
            "start": Text("Start word: {word}", word=start.ljust(SIZE, "_") if start else Text("a random one")),
            "deal": Text("Begin"),
            "cancel": Text("Cancel"),
        }

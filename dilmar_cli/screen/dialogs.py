"""Windows over the board. Arrows, Enter, Escape and the mouse are all that they need."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from dilmar.support import Text
from dilmar_cli.screen.parts import Choices, styled


class Dialog(ModalScreen[str]):
    """Some lines and a list of choices. It ends with the key of the one chosen, or with "" after Escape."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss('')"),
        Binding("pageup", "scroll_lines(-1)", priority=True),
        Binding("pagedown", "scroll_lines(1)", priority=True),
    ]
    AUTO_FOCUS = "OptionList"

    def __init__(
        self,
        title: Text | str,
        lines: Sequence[Text | Styled | str] = (),
        choices: Mapping[str, Text | str] | None = None,
        *,
        chosen: str | None = None,
        beside: Widget | None = None,
    ) -> None:
        """`chosen` is the choice to begin on. With `beside`, it covers that part of the screen, and not the board."""
        super().__init__(classes="beside" if beside else "")
        self._heading, self._lines, self._beside = title, lines, beside
        self._choices = choices or {"close": Text("Close")}
        self._chosen = chosen

    def compose(self) -> ComposeResult:
        with Vertical() as window:
            window.border_title = styled(self, self._heading, "bold")
            if self._lines:
                with VerticalScroll(can_focus=False):
                    lines = (line if isinstance(line, Styled) else styled(self, line) for line in self._lines)
                    yield Static(Styled("\n").join(lines))
            yield Choices(*(Option(styled(self, label), key) for key, label in self._choices.items()))

    def on_mount(self) -> None:
        if self._chosen and self._chosen in self._choices:
            self.query_one(OptionList).highlighted = list(self._choices).index(self._chosen)
        if self._beside:
            self._beside.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._place())
            self._place()

    def _place(self) -> None:
        if self._beside:
            panel, window = self._beside.region, self.query_one(Vertical).styles
            window.offset, window.width, window.min_height = panel.offset, panel.width, panel.height
            window.max_height = self.app.size.height - panel.y

    def action_scroll_lines(self, pages: int) -> None:
        for lines in self.query(VerticalScroll):
            lines.scroll_relative(y=pages * (lines.size.height - 1), animate=False)

    def on_key(self, event: events.Key) -> None:
        """With nothing to choose among, the arrows scroll."""
        if len(self._choices) == 1 and event.key in ("up", "down"):
            self.action_scroll_lines(1 if event.key == "down" else -1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.choose(str(event.option_id))

    def choose(self, key: str) -> None:
        self.dismiss(key)

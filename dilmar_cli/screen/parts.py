"""Small widgets. They take text as Rich's Text and never as a string, so users' text is not read as markup."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from rich.text import Text as Styled
from textual import events
from textual.app import App
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList, Static

from dilmar.kazakh import ALPHABET
from dilmar.support import Language, Text

_KEY_WIDTH = 3


class SpeakingApp(App[None]):
    """An application whose widgets take their language from it."""

    language: Language


def styled(widget: Widget, text: Text | str, style: str = "") -> Styled:
    assert isinstance(widget.app, SpeakingApp)
    return Styled(widget.app.language.render(text), style)


class Label(Static):
    ALLOW_SELECT = False

    def say(self, text: Text | str, style: str = "") -> None:
        self.update(styled(self, text, style))


class Action(Label):
    """Something to click, beside the key that does the same."""

    def __init__(self, name: str, key: str, label: Text, act: Callable[[], object]) -> None:
        super().__init__(id=name)
        self._key, self._label, self._act = key, label, act

    def render(self) -> Styled:
        return Styled.assemble((self._key, "reverse"), " ", styled(self, self._label))

    def on_click(self) -> None:
        self._act()


class Alphabet(Widget):
    """The on-screen letters. `cursor` is the place of the one that the arrow keys are on, if they are here."""

    ALLOW_SELECT = False

    class Picked(Message):
        def __init__(self, letter: str) -> None:
            super().__init__()
            self.letter = letter

    cursor: int | None = None
    columns = 21

    def fit(self, columns: int) -> None:
        rows = -(-len(ALPHABET) // max(columns // _KEY_WIDTH, 1))
        self.columns = -(-len(ALPHABET) // rows)
        self.styles.width, self.styles.height = self.columns * _KEY_WIDTH, rows

    def show(self, cursor: int | None) -> None:
        self.cursor = cursor
        self.refresh()

    def offset_of(self, letter: str) -> tuple[int, int]:
        row, column = divmod(ALPHABET.index(letter), self.columns)
        return column * _KEY_WIDTH + 1, row

    def on_click(self, event: events.Click) -> None:
        if (place := event.y * self.columns + event.x // _KEY_WIDTH) < len(ALPHABET):
            self.post_message(self.Picked(ALPHABET[place]))

    def render(self) -> Styled:
        keys = Styled(no_wrap=True)
        for place, letter in enumerate(ALPHABET.upper()):
            row, column = divmod(place, self.columns)
            keys.append("\n" if row and not column else "")
            shade = f"color(231) on color({238 if (row + column) % 2 else 240})"
            keys.append(*((f"[{letter}]", "bold reverse") if place == self.cursor else (f" {letter} ", shade)))
        return keys


class Choices(OptionList):
    """A list whose chosen line has a mark and is in reverse, so that it shows with any colours or none."""

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if not any(part.style and part.style.meta.get("option", -1) == self.highlighted for part in strip):
            return strip
        marked = Strip.join([Strip([Segment("›", next(iter(strip)).style)]), strip.crop(1)])
        return Strip(Segment.apply_style(marked, post_style=Style(reverse=True)), marked.cell_length)

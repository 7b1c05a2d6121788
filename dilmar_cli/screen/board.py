"""The board as tiles. Each tile sets both its colours, so it reads on any background; with no colour it has a frame."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from rich.text import Text as Styled
from textual import events
from textual.message import Message
from textual.widget import Widget

from dilmar.board import COLUMNS, ROWS, SIZE, Board, Chain
from dilmar.rules import Game

# Top, sides and bottom of a frame.
_TILE, _THIN, _HEAVY, _DOUBLE = "▗▄▖▐▌▝▀▘", "╭─╮││╰─╯", "┏━┓┃┃┗━┛", "╔═╗║║╚═╝"
_SMALL_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_INK, _IVORY, _GOLD, _BLUE, _GREEN = "color(16)", "color(223)", "color(214)", "color(117)", "color(114)"
_MARGIN = 2
_TILES = ((15, 7), (11, 5), (7, 3))


@dataclass(frozen=True)
class Picture:
    letters: Board = field(default_factory=dict)
    chain: Chain = ()
    """Its cells are numbered."""
    last: str = ""
    """The cell with the gold border."""
    draft: bool = False
    """Whether the chain is still to be confirmed."""
    chosen: str = ""
    cursor: str = ""
    open_cells: Collection[str] = ()
    ghosts: Mapping[str, str] = field(default_factory=dict)
    """Faint marks in empty cells: a hint, or the other places where a word fits."""


def picture_of(game: Game, number: int) -> Picture:
    """The game's board, with the chain of move `number` if that is a word."""
    move = game.moves[number - 1] if number else None
    last = next(filter(None, reversed(game.moves)), None)
    return Picture(dict(game.board), move.path if move else (), last.cell if last else "")


class BoardView(Widget):
    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, cell: str) -> None:
            super().__init__()
            self.cell = cell

    def __init__(self) -> None:
        super().__init__()
        self.picture = Picture()
        self._width, self._height = 7, 3

    def show(self, picture: Picture) -> None:
        self.picture = picture
        self.refresh()

    def fit(self, columns: int, rows: int) -> None:
        """Take the largest tiles that fit."""
        fitting = (size for size in _TILES if size[0] * SIZE + _MARGIN <= columns and size[1] * SIZE < rows)
        self._width, self._height = next(fitting, (5, 1))
        self.styles.width, self.styles.height = self._width * SIZE + _MARGIN, self._height * SIZE + 1

    def offset_of(self, cell: str) -> tuple[int, int]:
        column, row = COLUMNS.index(cell[0]), ROWS.index(cell[1])
        return _MARGIN + column * self._width + self._width // 2, 1 + row * self._height + self._height // 2

    def on_click(self, event: events.Click) -> None:
        column, row = (event.x - _MARGIN) // self._width, (event.y - 1) // self._height
        if 0 <= column < SIZE and 0 <= row < SIZE:
            self.post_message(self.Clicked(COLUMNS[column] + ROWS[row]))

    def render(self) -> Styled:
        lines = [Styled(" " * _MARGIN + "".join(column.center(self._width) for column in COLUMNS))]
        for row in ROWS:
            for place, parts in enumerate(zip(*(self._tile(column + row) for column in COLUMNS), strict=True)):
                lines.append(Styled.assemble((row if place == self._height // 2 else "").ljust(_MARGIN), *parts))
        return Styled("\n", no_wrap=True).join(lines)

    def _tile(self, cell: str) -> list[Styled]:
        picture, inner = self.picture, self._width - 2
        letter = picture.letters.get(cell, "")
        fill = (_GREEN if picture.draft else _BLUE) if cell in picture.chain else _IVORY
        fill = _GREEN if cell == picture.chosen and letter else fill
        face = f"bold {_INK} on {fill}" if letter else "bold" if cell in picture.ghosts else "none"
        if self.app.no_color and letter:
            face = "bold reverse" if cell in picture.chain else "bold"
        mark = letter or picture.ghosts.get(cell) or ("?" if cell == picture.chosen else "")
        middle = (mark.upper() or ("+" if cell in picture.open_cells else "")).center(inner)
        if letter == "" and mark.isalpha():
            middle = f"({mark})".center(inner)
        number = str(picture.chain.index(cell) + 1).translate(_SMALL_DIGITS) if cell in picture.chain else ""
        frame, edge = self._frame(cell, fill if letter else "")
        if self._height == 1:
            left, right = {_HEAVY: (">", "<"), _DOUBLE: ("[", "]")}.get(frame, (" ", " "))
            text = number + (middle.strip() or "·")
            return [Styled.assemble((left, edge), (text.center(inner)[-inner:], face), (right, edge))]
        rows = [" " * inner] * (self._height - 2)
        rows[len(rows) // 2] = middle
        rows[0] = number + rows[0][len(number) :]
        return [
            Styled(frame[0] + frame[1] * inner + frame[2], edge),
            *(Styled.assemble((frame[3], edge), (text, face), (frame[4], edge)) for text in rows),
            Styled(frame[5] + frame[6] * inner + frame[7], edge),
        ]

    def _frame(self, cell: str, fill: str) -> tuple[str, str]:
        picture = self.picture
        if cell == picture.cursor or (cell == picture.chosen and not picture.cursor and not fill):
            return _HEAVY, "bold"
        if cell == picture.last:
            return _DOUBLE if self.app.no_color or self._height == 1 else _TILE, _GOLD
        if fill:
            return (_THIN, "none") if self.app.no_color else (_TILE, fill)
        return _THIN, "color(244)"

"""Making a move with the arrow keys, for a player who has no mouse or no Kazakh layout."""

from dilmar.board import COLUMNS, ROWS
from dilmar.kazakh import ALPHABET, is_key
from dilmar.support import Text
from dilmar_cli.screen.draft import Draft

_CENTRE = "c3"


class Cursor:
    """It is on a `cell` once an arrow has been pressed, and on a `key` of the alphabet while a letter is chosen."""

    def __init__(self) -> None:
        self.cell = ""
        self.key: int | None = None

    def step(self, draft: Draft, right: int, down: int, keys_in_a_row: int) -> None:
        if self.key is not None:
            self.key = _within(ALPHABET, self.key + right + down * keys_in_a_row)
        elif len(draft.options) > 1 or (draft.typed and draft.options):
            draft.cycle(right + down)
        else:
            cell = self.cell or draft.cell or _CENTRE
            column, row = _within(COLUMNS, COLUMNS.index(cell[0]) + right), _within(ROWS, ROWS.index(cell[1]) + down)
            self.cell = COLUMNS[column] + ROWS[row]

    def press(self, draft: Draft) -> Text | None:
        """What a click would do here. On an empty cell, it goes on to the alphabet."""
        key, self.key, refusal = self.key, None, None
        if key is not None:
            draft.pick(ALPHABET[key])
        elif self.cell:
            refusal = draft.touch(self.cell)
            self.key = 0 if draft.cell == self.cell and not draft.keys else None
        return refusal

    def type(self, draft: Draft, letter: str) -> Text | None:
        """On a cell that can take it, a letter goes there."""
        if not (is_key(letter) or letter.isdecimal()):
            return Text("Type the word in Kazakh, Russian or Latin letters, or pick them below.")
        if self.cell in draft.open_cells and self.cell != draft.cell and not draft.typed:
            draft.touch(self.cell)
        self.key = None
        draft.type(letter)
        return None


def _within(names: str, place: int) -> int:
    return min(max(place, 0), len(names) - 1)

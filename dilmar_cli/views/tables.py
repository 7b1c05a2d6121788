"""Rows and columns."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from dilmar.support import Language, Text


class Columns(Text):
    """Rows lined up, once they are translated. `align` has a < or > for each column.

    `notes` holds lines to put under some rows, by the row's place.
    """

    def __init__(
        self, rows: Iterable[Sequence[object]], align: str, notes: Mapping[int, Text] = MappingProxyType({})
    ) -> None:
        super().__init__("")
        self._rows, self._align, self._notes = list(rows), align, notes

    def render(self, language: Language) -> str:
        cells = [list(map(language.render, row)) for row in self._rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = []
        for place, row in enumerate(cells):
            padded = (f"{cell:{side}{width}}" for cell, side, width in zip(row, self._align, widths, strict=True))
            lines.append("  ".join(padded).rstrip())
            if place in self._notes:
                lines.append(self._notes[place].render(language))
        return "\n".join(lines)


class Table(NamedTuple):
    """For the terminal and the pages alike. The first row is the heading."""

    title: Text
    rows: Sequence[Sequence[object]]
    align: str

    @property
    def columns(self) -> Columns:
        return Columns(self.rows, self.align)

"""A person's verdicts on words, kept as a table of corrections."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path

from dilmar.kazakh import normalise
from dilmar.support import InputError, Text, no_formula, printable, read_lines, split_row, write_text

_COLUMNS = (
    "word",
    "pos",
    "active",
    "tier",
    "vulgar",
    "doubtful",
    "gloss_ru",
    "gloss_en",
    "gloss_kk",
    "gloss_by",
    "checked_by",
)


class Review:
    """The file is written whole after each verdict, so stopping at any moment loses none."""

    def __init__(self, path: Path, reviewer: str) -> None:
        self.path, self._reviewer = path, " ".join(printable(reviewer).split())
        self._delimiter = "," if path.suffix.lower() == ".csv" else "\t"
        self._lines = [line for _, line in read_lines(path) if line.strip()] if path.exists() else []
        if not self._lines:
            self._lines = [self._delimiter.join(_COLUMNS)]
        for delimiter in "\t;,":  # A spreadsheet may have saved it with another.
            if tuple(split_row(self._lines[0], delimiter)) == _COLUMNS:
                self._delimiter = delimiter
                return
        text = Text("This file is not a table of review's, so it is left as it is. Choose another --out.")
        raise InputError("file_in_use", text, str(path))

    @property
    def words(self) -> list[str]:
        return [normalise(split_row(line, self._delimiter)[0]) for line in self._lines[1:]]

    def record(self, word: str, changes: Mapping[str, str]) -> None:
        """`changes` are cells by column. With none, the word is right as it stands."""
        cells = {"word": word, "active": "1", **changes, "checked_by": self._reviewer}
        if any(column.startswith("gloss") for column in changes):
            cells["gloss_by"] = self._reviewer
        line = io.StringIO()
        row = (no_formula(printable(cells.get(column, ""))) for column in _COLUMNS)
        csv.writer(line, delimiter=self._delimiter, lineterminator="").writerow(row)
        self._write([*self._lines, line.getvalue()])

    def take_back(self) -> None:
        self._write(self._lines[:-1])

    def _write(self, lines: list[str]) -> None:
        write_text(self.path, "\ufeff" + "\n".join([*lines, ""]))  # Excel needs the mark to read UTF-8.
        self._lines = lines

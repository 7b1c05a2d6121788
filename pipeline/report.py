"""What a build did with every row that it read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dilmar.lexicon import REASONS
from dilmar.support import InputError, Text, clip, located


class Notice(NamedTuple):
    """Something that the keeper of a table should look at: in how many rows, and where first."""

    code: str
    value: str
    rows: int
    file: str
    line: int

    @property
    def text(self) -> Text:
        what = NOTICES[self.code]
        if self.value:
            what = Text("{what}: “{value}”", what=what, value=clip(self.value))
        return located(Text("{what} (rows: {rows}).", what=what, rows=self.rows), self.file, self.line)


class TableReading(NamedTuple):
    """How a table was read: the title or number of each role's column, if it has columns, and its first words."""

    file: str
    columns: dict[str, str]
    words: list[str]


# Why a row is dropped: the reasons that a word does not play, and those that say nothing of the word.
DROPPED = {
    **REASONS,
    "duplicate": Text("another row has the same word"),
    "overruled": Text("a correction or another source decides otherwise"),
    "other_language": Text("the entry is not Kazakh"),
}
NOTICES = {
    "unknown_pos": Text("Unknown part of speech"),
    "unknown_active": Text("Unknown active flag, taken as no"),
    "empty_active": Text("Empty active flag, taken as yes"),
    "unknown_tier": Text("Unknown tier, left out"),
    "unknown_vulgar": Text("Unknown vulgar flag, taken as yes"),
    "unknown_doubtful": Text("Unknown doubtful flag, taken as yes"),
    "bad_characters": Text("Words with spaces, hyphens, digits or foreign letters"),
    "empty_word": Text("Empty word cell"),
    "unused_column": Text("Column not used; see --column"),
    "unused_sheet": Text("Sheet with no header not used; see --sheet"),
    "unused_cells": Text("Text in cells that were not read; a row holds one word"),
    "empty_file": Text("No words in the file"),
    "overruled": Text("Overruled by another source; see --prefer"),
    "capitalised": Text("Dropped for capitals, though the part of speech plays; see --ignore-capitals"),
    "lost_letters": Text("Words with “?”, which cp1251 puts for ә ғ қ ң ө ұ ү һ"),
}


@dataclass
class Report:
    """`read` equals `playable` plus the counts in `dropped`, which are by reason."""

    read: int = 0
    playable: int = 0
    dropped: dict[str, int] = field(default_factory=dict)
    fingerprint: str = ""
    mended: dict[str, int] = field(default_factory=dict, repr=False)
    notices: list[Notice] = field(default_factory=list, repr=False)
    readings: list[TableReading] = field(default_factory=list, repr=False)


class EmptyLexiconError(InputError):
    """No word plays. Writing that over a good lexicon would help nobody."""

    def __init__(self, report: Report) -> None:
        if report.dropped.get("unlabelled"):
            text = Text("No word plays, so nothing was written. For a list with no parts of speech, see --assume-pos.")
        else:
            text = Text("No word plays, so nothing was written.")
        super().__init__("no_playable_words", text)
        self.report = report

"""The analysis of many games as tables, for the terminal and the page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dilmar.analysis import YOU, Review
from dilmar.support import Text
from dilmar_cli import drawing
from dilmar_cli.output import Table
from dilmar_cli.reviews import number

if TYPE_CHECKING:
    from dilmar.analysis import Rows, Trends

_WORDS_SHOWN = 10


def tables(done: Sequence[Review], overall: "Trends") -> list[Table]:
    every = [
        _games(done),
        _trend(Text("By opponent"), Text("Opponent"), overall.by_opponent),
        _trend(Text("By month"), Text("Month"), overall.by_month),
        _words(Text("Words played most"), overall.words),
        _words(Text("Common words missed most"), overall.missed),
    ]
    return [table for table in every if len(table.rows) > 1]


def _games(done: Sequence[Review]) -> Table:
    heading = ("", Text("Start word"), Text("First player"), Text("Second player"), Text("Points"), Text("Accuracy"))
    rows = [
        (
            f"{place}.",
            review.game.start,
            *drawing.player_names(review.headers),
            "{}:{}".format(*review.game.scores),
            " : ".join(number(review.performance(side).accuracy, "{:.0f}%") for side in (0, 1)),
        )
        for place, review in enumerate(done, 1)
    ]
    return Table(Text("Games"), [heading, *rows], "><<<>>")


def _trend(title: Text, by: Text, rows: "Rows") -> Table:
    counts = (Text("Games"), Text("Wins"), Text("Draws"), Text("Losses"), Text("Accuracy"), Text("Word length"))
    cells = [
        (drawing.YOU if name == YOU else name, *values, number(accuracy, "{:.1f}%"), number(length))
        for name, *values, accuracy, length in map(dict.values, rows)
    ]
    return Table(title, [(Text("Player"), by, *counts), *cells], "<<>>>>>>")


def _words(title: Text, rows: "Rows") -> Table:
    counts = [(row["word"], row["count"]) for row in rows[:_WORDS_SHOWN]]
    return Table(title, [(Text("Word"), Text("Times")), *counts], "<>")

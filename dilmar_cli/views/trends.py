"""The analysis of many games as tables, for the terminal and the page."""

from collections.abc import Sequence

from dilmar.analysis import Analysis, Rows, Trends
from dilmar.support import Text
from dilmar_cli.views.games import YOU, player_names
from dilmar_cli.views.tables import Table
from dilmar_cli.views.verdicts import figure

_WORDS_SHOWN = 10


def trend_tables(done: Sequence[Analysis], overall: Trends) -> list[Table]:
    every = [
        _games(done),
        _trend(Text("By opponent"), Text("Opponent"), overall.by_opponent),
        _trend(Text("By month"), Text("Month"), overall.by_month),
        _words(Text("Words played most"), overall.words),
        _words(Text("Words missed most"), overall.missed),
    ]
    return [table for table in every if len(table.rows) > 1]


def _games(done: Sequence[Analysis]) -> Table:
    heading = ("", Text("Start word"), Text("First player"), Text("Second player"), Text("Points"), Text("Accuracy"))
    rows = [
        (
            f"{place}.",
            analysis.game.start,
            *player_names(analysis.saved),
            "{}:{}".format(*analysis.game.scores),
            " : ".join(figure(analysis.performance(side).accuracy, "{:.0f}%") for side in (0, 1)),
        )
        for place, analysis in enumerate(done, 1)
    ]
    return Table(Text("Games"), [heading, *rows], "><<<>>")


def _trend(title: Text, by: Text, rows: Rows) -> Table:
    counts = (Text("Games"), Text("Wins"), Text("Draws"), Text("Losses"), Text("Accuracy"), Text("Word length"))
    cells = [
        (YOU if name == "you" else name, *values, figure(accuracy, "{:.1f}%"), figure(length))
        for name, *values, accuracy, length in map(dict.values, rows)
    ]
    return Table(title, [(Text("Player"), by, *counts), *cells], "<<>>>>>>")


def _words(title: Text, rows: Rows) -> Table:
    counts = [(row["word"], row["count"]) for row in rows[:_WORDS_SHOWN]]
    return Table(title, [(Text("Word"), Text("Times")), *counts], "<>")

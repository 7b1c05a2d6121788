"""The analysis of many games as tables, for the terminal and the page."""

from collections.abc import Sequence

from dilmar.analysis import Analysis, Rows, Trends
from dilmar.support import Text
from dilmar_cli.views.games import YOU, player_names
from dilmar_cli.views.tables import Table
from dilmar_cli.views.verdicts import figure

_WORDS_SHOWN = 10


def trend_tables(overall: Trends) -> list[Table]:
    every = [
        _trend(Text("By opponent"), Text("Opponent"), overall.by_opponent),
        _trend(Text("By month"), Text("Month"), overall.by_month),
        _words(Text("Words played most"), overall.words),
        _words(Text("Words missed most"), overall.missed),
    ]
    return [table for table in every if len(table.rows) > 1]


def result_tables(done: Sequence[Analysis]) -> list[Table]:
    """The finished games, and apart from them those whose points are not final."""
    players = (Text("Start word"), Text("First player"), Text("Second player"))
    finished = [(place, analysis) for place, analysis in enumerate(done, 1) if analysis.saved.outcome]
    others = [(place, analysis) for place, analysis in enumerate(done, 1) if not analysis.saved.outcome]
    tables = [
        Table(title, [("", *players, points, Text("Accuracy"), last), *(_game(*game) for game in games)], "><<<>><")
        for title, points, last, games in (
            (Text("Results"), Text("Points"), Text("Winner"), finished),
            (Text("Unfinished and broken games"), Text("Points so far"), "", others),
        )
    ]
    return [table for table in tables if len(table.rows) > 1]


def _game(place: int, analysis: Analysis) -> tuple[object, ...]:
    saved, names = analysis.saved, player_names(analysis.saved)
    end: Text | str = Text("an error in the log") if saved.fault else Text("unfinished")
    if outcome := saved.outcome:
        end = Text("drawn") if outcome.winner is None else names[outcome.winner]
    accuracy = " : ".join(figure(analysis.performance(side).accuracy, "{:.0f}%") for side in (0, 1))
    return f"{place}.", saved.game.start, *names, "{}:{}".format(*saved.game.scores), accuracy, end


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

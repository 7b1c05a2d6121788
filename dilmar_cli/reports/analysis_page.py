"""The page of an analysis."""

from collections.abc import Mapping, Sequence

from dilmar.analysis import LABELS, Analysis
from dilmar.support import Language, Text
from dilmar_cli.reports.charts import Chart
from dilmar_cli.reports.page import TEMPLATES, glosses, render_page
from dilmar_cli.views import Table, games, trends, verdicts, words

MOST_GAMES = 300

_WORDS = {
    "played": Text("Played"),
    "best": Text("Best"),
    "loss": Text("Loss"),
    "verdict": Text("Verdict"),
    "player": Text("Player"),
    "start": Text("Start word"),
    "pass": Text("pass"),
    "back": Text("Back"),
    "forward": Text("Forward"),
    "longest": Text("Longest word"),
    "common": Text("Best common word"),
    "opened": Text("The reply that it opened"),
    "lead": Text("The first player's lead"),
    "now": Text("round by round"),
    "outlook": Text("at the end, with best play"),
    "estimate": Text("A loss with ~ is an estimate."),
}


def render_analysis(
    language: Language, done: Sequence[Analysis], link_pattern: str, tables: Sequence[Table], links: Mapping[str, Text]
) -> str:
    """`links` stand at the top, by their addresses."""
    results = trends.result_tables(done) if len(done) > 1 else []
    done, lexicon = done[:MOST_GAMES], done[0].game.lexicon
    moves = (
        move
        for analysis in done
        for v in analysis.verdicts
        for move in (v.played, v.best, v.longest, v.common, v.opened)
    )
    shown = {analysis.game.start for analysis in done} | {move.word for move in moves if move}
    return render_page(
        language,
        "analysis.html",
        Text("Dilmar: analysis"),
        games=list(map(_game, done)),
        links=links,
        results=results,
        tables=tables,
        measure=verdicts.measure(done[0].words),
        boards=[_boards(analysis) for analysis in done],
        words=_WORDS,
        labels=LABELS,
        loss=verdicts.loss,
        link=lambda word: words.link(link_pattern, word),
        folder=TEMPLATES,
        **glosses(lexicon, sorted(shown)),
    )


def _game(analysis: Analysis) -> dict[str, object]:
    names = games.player_names(analysis.saved)
    lead = [(0, 0), *enumerate(analysis.trend, 1)]
    outlook = [(verdict.number, verdict.outlook) for verdict in analysis.verdicts]
    return {
        "analysis": analysis,
        "names": names,
        "score": games.score_line(analysis.game, names),
        "result": games.result_line(analysis.saved, names),
        "players": [verdicts.of_player(name, analysis.performance(side)) for side, name in enumerate(names)],
        "chart": Chart([0, max(len(outlook), 1)], [-2, 2, *(value for _, value in lead + outlook)]),
        "lead": lead,
        "outlook": outlook,
    }


def _boards(analysis: Analysis) -> dict[str, object]:
    """What the page's script draws from."""
    return {"start": analysis.game.start, "moves": [[verdict.played, verdict.best] for verdict in analysis.verdicts]}

"""The page of an analysis."""

from collections.abc import Sequence
from pathlib import Path

from dilmar.analysis import LABELS, Review
from dilmar.support import Text
from dilmar_cli import drawing, meanings, reviews
from dilmar_cli.output import Table
from dilmar_cli.reports.charts import Chart
from dilmar_cli.reports.page import glosses, write_page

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
    "now": Text("after the move"),
    "outlook": Text("at the end, with best play"),
    "estimate": Text("A loss with ~ is an estimate."),
}


def write_analysis(path: Path, done: Sequence[Review], link_pattern: str, tables: Sequence[Table]) -> None:
    done, lexicon = done[:MOST_GAMES], done[0].game.lexicon
    games = list(map(_game, done))
    moves = (
        move for review in done for v in review.verdicts for move in (v.played, v.best, v.longest, v.common, v.opened)
    )
    words = {review.game.start for review in done} | {move.word for move in moves if move}
    write_page(
        path,
        "analysis.html",
        Text("Dilmar: analysis"),
        games=games,
        tables=tables,
        boards=[_boards(review) for review in done],
        words=_WORDS,
        labels=LABELS,
        loss=reviews.loss,
        link=lambda word: meanings.link(link_pattern, word),
        **glosses(lexicon, sorted(words)),
    )


def _game(review: Review) -> dict[str, object]:
    names = drawing.player_names(review.headers)
    lead = [(0, 0), *((verdict.number, verdict.lead) for verdict in review.verdicts)]
    outlook = [(verdict.number, verdict.outlook) for verdict in review.verdicts]
    return {
        "review": review,
        "names": names,
        "score": drawing.score_line(review.game, names),
        "result": drawing.result_line(review.game, names, review.headers),
        "players": [reviews.of_player(name, review.performance(side)) for side, name in enumerate(names)],
        "chart": Chart([0, max(len(outlook), 1)], [-2, 2, *(value for _, value in lead + outlook)]),
        "lead": lead,
        "outlook": outlook,
    }


def _boards(review: Review) -> dict[str, object]:
    """What the page's script draws from."""
    return {"start": review.game.start, "moves": [[verdict.played, verdict.best] for verdict in review.verdicts]}

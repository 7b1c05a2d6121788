"""What many games say of their players: results and accuracy by opponent and by month, and their words."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import pandas as pd

from dilmar.analysis.game import Analysis
from dilmar.analysis.missed import met_words

Rows = list[dict[str, Any]]

_COLUMNS = ["player", "opponent", "month", "wins", "draws", "losses", "accuracy", "mean_length"]


class Trends(NamedTuple):
    by_opponent: Rows
    by_month: Rows
    words: Rows
    missed: Rows
    met: Rows


def trends_of(analyses: Sequence[Analysis], player: str | None = None) -> Trends:
    """Of `player`; by default of the one at the keyboard, or if the logs have none, of everyone."""
    import pandas as pd  # It is slow to import, and one game does not need it.

    sides = list(_sides(analyses, player))
    games = pd.DataFrame([_row(analysis, side) for analysis, side in sides], columns=_COLUMNS)
    games = games.astype({"accuracy": float, "mean_length": float})
    for column in ("player", "opponent"):  # Айгүл and айгүл are one pupil.
        games[column] = games.groupby(games[column].map(str.casefold))[column].transform("first")
    verdicts = [verdict for analysis, side in sides for verdict in analysis.verdicts[side::2]]
    return Trends(
        _grouped(games, "opponent"),
        _grouped(games.dropna(subset="month"), "month"),
        _counted([verdict.played.word for verdict in verdicts if verdict.played]),
        _counted([move.word for analysis, side in sides for _, move in analysis.missed(side)]),
        _counted([word for analysis, side in sides for word in met_words(analysis.game, side)]),
    )


def _sides(analyses: Sequence[Analysis], player: str | None) -> Iterator[tuple[Analysis, int]]:
    if player is None and any("you" in analysis.saved.labels for analysis in analyses):
        player = "you"
    return ((analysis, side) for analysis in analyses for side in analysis.saved.sides_of(player))


def _row(analysis: Analysis, side: int) -> tuple[object, ...]:
    saved, performance = analysis.saved, analysis.performance(side)
    labels, date, outcome = saved.labels, saved.date, saved.outcome
    counts = (int(outcome is not None and outcome.for_side(side) == one) for one in ("win", "draw", "loss"))
    month = f"{date:%Y-%m}" if date else None
    return labels[side], labels[1 - side], month, *counts, performance.accuracy, performance.mean_length


def _grouped(games: "pd.DataFrame", by: str) -> Rows:
    table = games.groupby(["player", by], as_index=False).agg(
        games=("wins", "size"),
        **{name: (name, "sum") for name in ("wins", "draws", "losses")},
        **{name: (name, "mean") for name in ("accuracy", "mean_length")},
    )
    rows: Rows = json.loads(table.round({"accuracy": 1, "mean_length": 2}).to_json(orient="records"))
    return rows


def _counted(words: list[str]) -> Rows:
    """The commonest first, and then the longest."""
    ranked = sorted(Counter(words).items(), key=lambda row: (-row[1], -len(row[0]), row[0]))
    return [{"word": word, "count": count} for word, count in ranked]

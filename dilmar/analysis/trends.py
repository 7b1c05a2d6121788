"""What many games say of their players: results and accuracy by opponent and by month, and their words."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import pandas as pd

from dilmar.analysis.players import YOU, names_of, sides_of
from dilmar.analysis.review import Review
from dilmar.logs import result_of
from dilmar.rules import SIDES

Rows = list[dict[str, Any]]

_DATES = ("%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y")
_COLUMNS = ["player", "opponent", "month", "wins", "draws", "losses", "accuracy", "mean_length"]


class Trends(NamedTuple):
    by_opponent: Rows
    by_month: Rows
    words: Rows
    missed: Rows


def trends_of(reviews: Sequence[Review], player: str | None = None) -> Trends:
    """Of `player`; by default of the one at the keyboard, or if the logs have none, of everyone."""
    import pandas as pd  # It is slow to import, and one game does not need it.

    sides = list(_sides(reviews, player))
    games = pd.DataFrame([_row(review, side) for review, side in sides], columns=_COLUMNS)
    games = games.astype({"accuracy": float, "mean_length": float})
    for column in ("player", "opponent"):  # Айгүл and айгүл are one pupil.
        games[column] = games.groupby(games[column].map(str.casefold))[column].transform("first")
    verdicts = [verdict for review, side in sides for verdict in review.verdicts[side::2]]
    return Trends(
        _grouped(games, "opponent"),
        _grouped(games.dropna(subset="month"), "month"),
        _counted([verdict.played.word for verdict in verdicts if verdict.played]),
        _counted([verdict.missed.word for verdict in verdicts if verdict.missed]),
    )


def _sides(reviews: Sequence[Review], player: str | None) -> Iterator[tuple[Review, int]]:
    if player is None and any(YOU in names_of(review.headers) for review in reviews):
        player = YOU
    return ((review, side) for review in reviews for side in sides_of(review.headers, player))


def _month(date: str) -> str | None:
    for pattern in _DATES:
        with suppress(ValueError):
            return datetime.strptime(date.partition(" ")[0][:10], pattern).strftime("%Y-%m")
    return None


def _row(review: Review, side: int) -> tuple[object, ...]:
    names, result = names_of(review.headers), result_of(review.game, review.headers)
    outcomes = (int(result == outcome) for outcome in (SIDES[side], "draw", SIDES[1 - side]))
    month = _month(review.headers.get("date", ""))
    return names[side], names[1 - side], month, *outcomes, *review.performance(side)[:2]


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

"""What many games say of their players: results and accuracy by opponent and by month, and their words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from dilmar._analysis.review import YOU, Review
from dilmar._concession import result_of
from dilmar._game import SIDES

Rows = list[dict[str, Any]]

_COLUMNS = ["player", "opponent", "month", "wins", "draws", "losses", "accuracy", "mean_length"]


class Trends(NamedTuple):
    by_opponent: Rows
    by_month: Rows
    words: Rows
    missed: Rows


def names_of(headers: Mapping[str, str]) -> list[str]:
    own, bot = headers.get("human", "").lower(), headers.get("bot", "human")
    if own in SIDES and bot != "human":
        return [YOU if side == own else bot for side in SIDES]
    return [headers.get(side) or side for side in SIDES]


def trends(reviews: Sequence[Review], player: str | None = None) -> Trends:
    """Of `player`; by default of the one at the keyboard, or if the logs have none, of everyone."""
    sides = list(_sides(reviews, player))
    games = pd.DataFrame([_row(review, side) for review, side in sides], columns=_COLUMNS)
    games = games.astype({"accuracy": float, "mean_length": float})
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
    for review in reviews:
        for side, name in enumerate(names_of(review.headers)):
            if player is None or player.casefold() in (name.casefold(), review.headers.get(SIDES[side], "").casefold()):
                yield review, side


def _row(review: Review, side: int) -> tuple[object, ...]:
    names, result = names_of(review.headers), result_of(review.game, review.headers)
    date = pd.to_datetime(review.headers.get("date", "")[:10], format="%Y-%m-%d", errors="coerce")
    outcomes = (int(result == outcome) for outcome in (SIDES[side], "draw", SIDES[1 - side]))
    month = None if pd.isna(date) else date.strftime("%Y-%m")
    return names[side], names[1 - side], month, *outcomes, *review.performance(side)[:2]


def _grouped(games: pd.DataFrame, by: str) -> Rows:
    table = games.groupby(["player", by], as_index=False).agg(
        games=("wins", "size"),
        **{name: (name, "sum") for name in ("wins", "draws", "losses")},
        **{name: (name, "mean") for name in ("accuracy", "mean_length")},
    )
    rows = table.round({"accuracy": 1, "mean_length": 2}).to_dict("records")
    return [{str(name): None if pd.isna(value) else value for name, value in row.items()} for row in rows]


def _counted(words: list[str]) -> Rows:
    """The commonest first, and then the longest."""
    counts = pd.Series(words, dtype=object).value_counts().items()
    ranked = sorted(
        ((str(word), int(count)) for word, count in counts), key=lambda row: (-row[1], -len(row[0]), row[0])
    )
    return [{"word": word, "count": count} for word, count in ranked]

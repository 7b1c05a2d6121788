"""A player's rating, worked out from saved games against the levels. docs/levels.md gives the method."""

import datetime
import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from dilmar.bots import FIRST_MOVE_EDGE, LEVELS, RATINGS, level_of
from dilmar.logs import SavedGame

_MARGIN = 400
_CANDIDATES = range(0, RATINGS[-1] + _MARGIN, 20)
_USUAL_LEVEL, _USUAL_SPREAD = 4, 900
# An older game counts for less, so that the rating follows a player who improves: half as much after 34 more.
_KEPT = 0.98
_SETTLED_SPREAD = 150


class RatedGame(NamedTuple):
    level: int
    side: int
    score: float


class Rating(NamedTuple):
    """`spread` is its standard deviation, and `games` counts those that it rests on."""

    value: int
    spread: int
    games: int

    @property
    def is_provisional(self) -> bool:
        return self.spread > _SETTLED_SPREAD

    @property
    def level(self) -> int:
        """The one that gives the most even game."""
        return min(LEVELS, key=lambda level: abs(RATINGS[level - 1] - self.value))


def as_rated(saved: SavedGame) -> RatedGame | None:
    """None unless a person played all of it against one level, with no help, and it has ended."""
    level, side, outcome = level_of(saved.bot), saved.own_side, saved.outcome
    if level is None or side is None or outcome is None or any(saved.help) or saved.was_taken_over:
        return None
    return RatedGame(level, side, outcome.score_for(side))


def rated_games(saves: Iterable[SavedGame]) -> list[RatedGame]:
    """In the order played. An autosave's name begins with its time."""
    in_order = sorted(saves, key=lambda saved: (saved.date or datetime.date.min, saved.file or "", saved.line or 0))
    return list(filter(None, map(as_rated, in_order)))


def rating_history(games: Sequence[RatedGame]) -> list[Rating]:
    """The rating that is assumed before any game, and then the rating after each."""
    evidence = [0.0] * len(_CANDIDATES)
    history = [_estimate(evidence, 0)]
    for count, game in enumerate(games, 1):
        evidence = [_KEPT * old + new for old, new in zip(evidence, _log_likelihoods(game), strict=True)]
        history.append(_estimate(evidence, count))
    return history


@cache
def _log_likelihoods(game: RatedGame) -> list[float]:
    opponent = RATINGS[game.level - 1] + (FIRST_MOVE_EDGE if game.side else -FIRST_MOVE_EDGE)
    odds = (10 ** ((rating - opponent) / 400) for rating in _CANDIDATES)
    return [game.score * math.log(odd) - math.log1p(odd) for odd in odds]


def _estimate(evidence: Sequence[float], games: int) -> Rating:
    usual = RATINGS[_USUAL_LEVEL - 1]
    logs = {r: seen - ((r - usual) / _USUAL_SPREAD) ** 2 / 2 for r, seen in zip(_CANDIDATES, evidence, strict=True)}
    most = max(logs.values())
    weights = {rating: math.exp(log - most) for rating, log in logs.items()}
    total = sum(weights.values())
    mean = sum(rating * weight for rating, weight in weights.items()) / total
    variance = sum((rating - mean) ** 2 * weight for rating, weight in weights.items()) / total
    return Rating(round(mean), round(math.sqrt(variance)), games)

"""Intervals and the sequential test, for games that are played in pairs.

The two games of a start word are not independent, so the unit is the pair. A pair scores 0, ¼, ½, ¾ or 1, and a sample
is the five counts. Both methods rest on the likeliest distribution over those scores that has a given mean.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

Pairs = Sequence[int]

_SCORES = (0, 0.25, 0.5, 0.75, 1)
_Z_SQUARED = 1.959964**2
_HALVINGS = 28


def elo(score: float) -> float | None:
    """None for a score of 0 or 1, which no finite difference explains."""
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else None


def expected_score(difference: float) -> float:
    return float(1 / (1 + 10 ** (-difference / 400)))


def mean_score(pairs: Pairs) -> float:
    return sum(count * score for count, score in zip(pairs, _SCORES, strict=True)) / sum(pairs)


def interval(pairs: Pairs) -> tuple[float, float]:
    """The 95% score interval of the mean: Wilson's, for five outcomes. It has a width even for a clean sweep."""
    if not any(pairs):
        return 0, 1
    seen, count = mean_score(pairs), sum(pairs)

    def fits(score: float) -> bool:
        return count * _tilt(pairs, score) * (seen - score) <= _Z_SQUARED

    return (_edge(fits, seen, 0) if seen > 0 else 0), (_edge(fits, seen, 1) if seen < 1 else 1)


class EloGap(NamedTuple):
    """In Elo, with its 95% interval. Each is None if it has no finite value."""

    elo: float | None = None
    low: float | None = None
    high: float | None = None


def elo_gap(pairs: Pairs) -> EloGap:
    return EloGap(*map(elo, (mean_score(pairs), *interval(pairs)))) if any(pairs) else EloGap()


class Sprt(NamedTuple):
    """A sequential test of whether the first bot is `elo1` stronger (H1), or only `elo0` (H0)."""

    elo0: float = 0
    elo1: float = 20
    alpha: float = 0.05
    beta: float = 0.05

    @property
    def bounds(self) -> tuple[float, float]:
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)

    def ratio(self, pairs: Pairs) -> float:
        """The log-likelihood ratio of H1 to H0."""
        return _misfit(pairs, expected_score(self.elo0)) - _misfit(pairs, expected_score(self.elo1))

    def decision(self, ratio: float) -> str | None:
        lower, upper = self.bounds
        return "H1" if ratio >= upper else "H0" if ratio <= lower else None


def _tilt(pairs: Pairs, score: float) -> float:
    """The t for which weights of count / (1 + t × (outcome − score)) have the mean `score`.

    If no t does it, it is the most that keeps the weights positive: the rest then lies on an outcome not yet seen.
    """
    seen = [(count, outcome - score) for count, outcome in zip(pairs, _SCORES, strict=True) if count]
    return _edge(lambda t: sum([count * gap / (1 + t * gap) for count, gap in seen]) > 0, -1 / (1 - score), 1 / score)


def _misfit(pairs: Pairs, score: float) -> float:
    """The log-likelihood that is lost by holding the mean at `score`."""
    tilt = _tilt(pairs, score)
    return sum(n * math.log1p(tilt * (outcome - score)) for n, outcome in zip(pairs, _SCORES, strict=True) if n)


def _edge(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Where `holds` turns false, by bisection. It is not asked at either end."""
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return (inside + outside) / 2

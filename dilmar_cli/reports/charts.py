"""The geometry of charts. templates/parts.html draws them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 480, 200
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 36, 10, 24
_TICKS = 5

Point = tuple[float, float]


class Axis(NamedTuple):
    low: float
    high: float
    begin: float
    end: float

    def __call__(self, value: float) -> float:
        return round(self.begin + (value - self.low) / ((self.high - self.low) or 1) * (self.end - self.begin), 1)

    @property
    def ticks(self) -> list[tuple[str, float]]:
        """Round whole numbers, each with its place."""
        rough = max((self.high - self.low) / _TICKS, 1)
        power = 10 ** math.floor(math.log10(rough))
        step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
        values = (n * step for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1))
        return [(f"{round(value, 6):,.10g}".replace(",", " "), self(value)) for value in values]


class Chart:
    """Axes that take in all of `xs` and `ys`."""

    width, height = WIDTH, HEIGHT

    def __init__(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        self.x = Axis(min(xs), max(xs), _LEFT, WIDTH - _RIGHT)
        self.y = Axis(min(ys), max(ys), HEIGHT - _BOTTOM, _TOP)

    def points(self, points: Iterable[Point]) -> str:
        return " ".join(f"{self.x(x)},{self.y(y)}" for x, y in points)

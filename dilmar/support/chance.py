"""Chance from `Random.random` alone, which gives the same numbers in every Python version."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(choices: Sequence[T], rng: Random) -> T:
    return choices[int(rng.random() * len(choices))]


def shuffled(choices: Sequence[T], rng: Random) -> list[T]:
    return sorted(choices, key=lambda _: rng.random())

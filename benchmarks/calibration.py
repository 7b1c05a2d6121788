"""Checks by simulation that the intervals of `simulate` cover, and that its sequential test keeps its error rates."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

import click

from dilmar.matches import elo

# The chances of a pair of games scoring 0, ¼, ½, ¾ and 1.
SHAPES = {
    "even": (0.17, 0.12, 0.42, 0.12, 0.17),
    "start word decides": (0.02, 0.05, 0.86, 0.05, 0.02),
    "one-sided": (0.01, 0.02, 0.12, 0.15, 0.70),
    "near sweep": (0, 0, 0.01, 0.02, 0.97),
}

_interval = cache(elo.interval)


def coverage(shape: Sequence[float], pairs: int, matches: int, rng: Random) -> float:
    truth, covered = sum(chance * score / 4 for score, chance in enumerate(shape)), 0
    for _ in range(matches):
        counts = Counter(rng.choices(range(5), shape, k=pairs))
        low, high = _interval(tuple(counts[score] for score in range(5)))
        covered += low <= truth <= high
    return covered / matches


def error_rates(test: elo.Sprt, shape: Sequence[float], matches: int, rng: Random) -> tuple[float, float]:
    """How often it ends with H1 when H0 is true, and with H0 when H1 is. `shape` is an even one."""
    ratio = cache(test.ratio)

    def decide(difference: float) -> str:
        # Turning this share of the pairs into double wins gives that difference.
        share = 2 * elo.expected_score(difference) - 1
        pairs = [0] * 5
        while True:
            pairs[4 if rng.random() < share else rng.choices(range(5), shape)[0]] += 1
            if decision := test.decision(ratio(tuple(pairs))):
                return decision

    false_h1 = sum(decide(test.elo0) == "H1" for _ in range(matches))
    return false_h1 / matches, sum(decide(test.elo1) == "H0" for _ in range(matches)) / matches


@click.command()
def main() -> None:
    rng = Random(1)
    for name, shape in SHAPES.items():
        covered = (f"{pairs} pairs {coverage(shape, pairs, 5000, rng):.1%}" for pairs in (5, 20, 50, 200, 1000))
        click.echo(f"Coverage, {name}: {', '.join(covered)}")
    for name in list(SHAPES)[:2]:
        rates = error_rates(elo.Sprt(0, 20, 0.05, 0.05), SHAPES[name], 1000, rng)
        click.echo("Sequential test, {}: false H1 {:.1%}, false H0 {:.1%}".format(name, *rates))


if __name__ == "__main__":
    main()

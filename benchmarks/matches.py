"""How a match scales with workers, and the memory that large matches and their logs take."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
from harness import Run, dilmar

QUICK = ("greedy", "random")


def match(folder: Path, bots: Sequence[str], games: int, workers: int) -> Run:
    return dilmar("simulate", *bots, "--games", games, "--workers", workers, "--out", folder)


def speed_up(bots: Sequence[str], games: int) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        one, two = (match(Path(scratch, str(workers)), bots, games, workers).seconds for workers in (1, 2))
    return one / two


@click.command()
@click.option("--games", default=1_000_000, show_default=True, help="The larger match. It takes 2.3 KB of disk a game.")
def main(games: int) -> None:
    for bots, count in ((QUICK, 100_000), (("master", "hard"), 60)):
        ratios = sorted(speed_up(bots, count) for _ in range(5))
        click.echo(f"Two workers against one, {count} games of {' and '.join(bots)}: ", nl=False)
        click.echo(", ".join(f"{ratio:.2f}" for ratio in ratios))
    for count in (games // 10, games):
        with tempfile.TemporaryDirectory() as scratch:
            runs = {
                "simulate": match(Path(scratch), QUICK, count, 2),
                "replay --check": dilmar("replay", "--check", Path(scratch, "games.dilmar")),
            }
        for name, run in runs.items():
            click.echo(f"{name}, {count} games: {run.seconds:.0f} s, peak {run.megabytes:.0f} MB")


if __name__ == "__main__":
    main()

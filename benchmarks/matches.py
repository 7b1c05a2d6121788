"""How a match scales with workers, and the memory that large matches and their logs take."""

import statistics
import tempfile
from pathlib import Path

import click
from harness import Run, dilmar


def match(games: int, workers: int) -> tuple[Run, Run | None]:
    """A match with its files written and, if it is a large one, the check of its log."""
    with tempfile.TemporaryDirectory() as out:
        played = dilmar("simulate", "greedy", "random", "--games", games, "--workers", workers, "--out", out)
        return played, dilmar("replay", "--check", Path(out, "games.dilmar")) if games >= 100_000 else None


@click.command()
@click.option("--games", default=1_000_000, show_default=True, help="The larger match. It takes 2.3 KB of disk a game.")
def main(games: int) -> None:
    ratios = [match(50_000, 1)[0].seconds / match(50_000, 2)[0].seconds for _ in range(3)]
    click.echo(f"Two workers against one: {statistics.median(ratios):.2f} times as fast (median of three)")
    for count in (games // 10, games):
        for name, run in zip(("simulate", "replay --check"), match(count, 2), strict=True):
            if run:
                click.echo(f"{name}, {count} games: {run.seconds:.0f} s, peak {run.megabytes:.0f} MB")


if __name__ == "__main__":
    main()

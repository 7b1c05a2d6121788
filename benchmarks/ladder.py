"""Each level against the one below it, and master against greedy, and the accuracy that the analysis gives each."""

import tempfile
from itertools import pairwise
from statistics import fmean

import click
from harness import dilmar

from dilmar.bots import LEVELS


@click.command()
@click.option("--games", default=400, show_default=True, help="Games a pairing.")
def main(games: int) -> None:
    for weaker, stronger in (*pairwise(("random", *LEVELS)), ("greedy", "master")):
        bot = dilmar("simulate", stronger, weaker, "--games", games, "--seed", 1, "--json").json["bots"][0]
        click.echo(f"{stronger} against {weaker}: +{bot['wins']} ={bot['draws']} -{bot['losses']}, {bot['score']:.1%}")
    with tempfile.TemporaryDirectory() as folder:
        dilmar("simulate", *LEVELS, "--games", 6, "--seed", 1, "--out", folder)
        rows = dilmar("analyze", folder, "--json").json["trends"]["by_opponent"]
    for level in LEVELS:
        click.echo(f"Accuracy of {level}: {fmean(row['accuracy'] for row in rows if row['player'] == level):.1f}%")


if __name__ == "__main__":
    main()

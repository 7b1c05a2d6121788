"""Each level against the one below it, and master against greedy, through `dilmar simulate`."""

from itertools import pairwise

import click
from harness import dilmar

from dilmar._bots.builtin import LEVELS


@click.command()
@click.option("--games", default=400, show_default=True, help="Games a pairing.")
def main(games: int) -> None:
    for weaker, stronger in (*pairwise(("random", *LEVELS)), ("greedy", "master")):
        bot = dilmar("simulate", stronger, weaker, "--games", games, "--seed", 1, "--json").json["bots"][0]
        click.echo(f"{stronger} against {weaker}: +{bot['wins']} ={bot['draws']} -{bot['losses']}, {bot['score']:.1%}")


if __name__ == "__main__":
    main()

"""Each level against the one below it, and how well the rating places a player who plays as a level does."""

from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from random import Random

import click
from harness import dilmar, lexicon

from dilmar import Game
from dilmar.analysis.rating import RatedGame, rating_history
from dilmar.bots import LEVELS, level_bot
from dilmar.matches.match import play_out

RATED_GAMES = 20


def placed_at(level: int, seed: int) -> int:
    """The level that the rating suggests after some games with `--bot auto`, from each side in turn."""
    rng, games = Random(f"{level} {seed}"), list[RatedGame]()
    for number in range(RATED_GAMES):
        opponent, side = rating_history(games)[-1].level, number % 2
        game = Game(lexicon(), rng.choice(lexicon().start_words()))
        play_out(game, [level_bot(level), level_bot(opponent)][:: -1 if side else 1], rng, [0, 0])
        own, other = game.scores[side], game.scores[1 - side]
        games.append(RatedGame(opponent, side, 0.5 if own == other else float(own > other)))
    return rating_history(games)[-1].level


@click.command()
@click.option("--games", default=400, show_default=True, help="Games a pairing.")
@click.option("--players", default=10, show_default=True, help="Players to rate at each level.")
def main(games: int, players: int) -> None:
    for weaker, stronger in (*pairwise(LEVELS), ("greedy", "master")):
        bot = dilmar("simulate", stronger, weaker, "--games", games, "--seed", 1, "--json").json["bots"][0]
        click.echo(f"{stronger} against {weaker}: +{bot['wins']} ={bot['draws']} -{bot['losses']}, {bot['score']:.1%}")
    levels, seeds = zip(*product(LEVELS, range(players)), strict=True)
    with ProcessPoolExecutor() as pool:
        errors = [abs(placed - level) for placed, level in zip(pool.map(placed_at, levels, seeds), levels, strict=True)]
    near = sum(error <= 1 for error in errors)
    click.echo(f"Of {len(errors)} players, {errors.count(0)} are placed at their level, and {near} within one of it.")


if __name__ == "__main__":
    main()

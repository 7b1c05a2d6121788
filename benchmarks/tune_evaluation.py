"""Fits the weights of the search's estimate by self-play, and writes them to dilmar/engine/weights.py.

In each round the search plays itself. For each number of empty cells, least squares then fits the features of the
positions met to the values that the search gave them. Those values rest on the last round's weights for fewer empty
cells, and on exact results near the end, so the truth spreads backward from round to round.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import click
import numpy as np
from harness import lexicon

from dilmar import Game
from dilmar.board import CELLS, SIZE
from dilmar.engine import WEIGHT_SCALE, Weights, features
from dilmar.engine import weights as stored
from dilmar.solver import Solver

Sample = tuple[int, list[int], float]

MOST_EMPTY = len(CELLS) - SIZE
LONGEST_WORD = (0, 0, WEIGHT_SCALE, 0, 0, 0)
# Some moves are a greedy bot's, since a search must also value the positions that careless moves leave.
CARELESS = 0.4


def self_play(weights: Weights, nodes: int, seed: int) -> list[Sample]:
    rng, samples = Random(seed), []
    game = Game(lexicon(), rng.choice(lexicon().start_words()))
    while moves := game.legal_moves():
        solver = Solver(game, nodes, weights=weights)
        samples.append((len(game.empty_cells), features(moves), solver.value(solver.best)))
        longest = [move for move in moves if move.points == moves[0].points]
        game.play(rng.choice(longest) if rng.random() < CARELESS else solver.settled.move)
    return samples


def fit(samples: list[Sample]) -> tuple[Weights, float]:
    """The weights, and their root-mean-square error in points. With one cell left the longest word is the value."""
    weights: list[tuple[int, ...]] = [LONGEST_WORD, LONGEST_WORD]
    errors = []
    for empty in range(2, MOST_EMPTY + 1):
        facts = np.array([facts for cells, facts, _ in samples if cells == empty])
        values = np.array([value for cells, _, value in samples if cells == empty])
        row = np.linalg.lstsq(facts, values)[0]
        weights.append(tuple(round(weight * WEIGHT_SCALE) for weight in row.tolist()))
        errors.append(np.mean((facts @ row - values) ** 2))
    return weights, float(np.sqrt(np.mean(errors)))


@click.command()
@click.option("--rounds", default=2, show_default=True)
@click.option("--games", default=1500, show_default=True, help="Games a round.")
@click.option("--nodes", default=2000, show_default=True, help="Positions searched for a move.")
def main(rounds: int, games: int, nodes: int) -> None:
    weights: Weights = stored.WEIGHTS
    with ProcessPoolExecutor() as pool:
        for number in range(rounds):
            seeds = range(number * games, (number + 1) * games)
            played = pool.map(partial(self_play, weights, nodes), seeds, chunksize=20)
            weights, error = fit([sample for game in played for sample in game])
            click.echo(f"Round {number + 1}: the estimate is off by {error:.2f} points (root mean square).")
    rows = "".join(f"    {row},\n" for row in weights)
    heading = '"""Written by `make tune`: a row for each number of empty cells, from 0. See evaluation.py."""'
    Path(stored.__file__).write_text(f"{heading}\n\nWEIGHTS = (\n{rows})\n", encoding="utf-8")


if __name__ == "__main__":
    main()

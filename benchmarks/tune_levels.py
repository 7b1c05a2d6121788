"""Tunes the levels and rates them, and writes both to dilmar/bots/ladder.py.

Each level's words and depth are set here. The top two overlook nothing. Below them,
each level's sight is found by bisection, so that the level above scores the target against it.
A round robin of the tuned levels gives their ratings.
"""

import math
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from random import Random

import click
import numpy as np
from harness import lexicon

from dilmar import Game
from dilmar.bots import ladder
from dilmar.bots.builtin import LevelBot
from dilmar.bots.skill import WHOLE, Skill
from dilmar.engine import EXACT
from dilmar.matches.match import play_out

WORDS = (500, 700, 850, 1000, 1300, 1600, 1850, 2000, 2000, 2500, 3000, 3000)
DEPTHS = (0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, EXACT)
LOWEST_RATING = 200
HALVINGS = 6

Result = tuple[int, int, float]
"""The places of the first player and the second, and the first's mean score."""


def first_players_score(first: Skill, second: Skill, number: int) -> float:
    game = Game(lexicon(), Random(number).choice(start_words()))
    play_out(game, [LevelBot(first), LevelBot(second)], Random(f"{first.words} {number}"), [0, 0])
    return {"first": 1, "draw": 0.5, "second": 0}[str(game.result)]


@cache
def start_words() -> list[str]:
    return lexicon().start_words()


def mean_score(pool: Executor, first: Skill, second: Skill, games: int) -> float:
    return sum(pool.map(partial(first_players_score, first, second), range(games), chunksize=10)) / games


def level_below(pool: Executor, above: Skill, place: int, target: float, games: int) -> Skill:
    def score_of_above(sight: int) -> float:
        below = Skill(WORDS[place], sight, DEPTHS[place])
        return (mean_score(pool, above, below, games // 2) + 1 - mean_score(pool, below, above, games // 2)) / 2

    low, high = above.sight - 2**HALVINGS * 3 // 4, min(above.sight + 2**HALVINGS // 4, WHOLE)
    for _ in range(HALVINGS):
        middle = (low + high) // 2
        low, high = (middle, high) if score_of_above(middle) > target else (low, middle)
    return Skill(WORDS[place], (low + high) // 2, DEPTHS[place])


def fit_ratings(results: list[Result], count: int) -> tuple[list[int], int]:
    """The likeliest ratings and first player's edge under the Elo model, by Newton's method."""
    sides = np.zeros((len(results), count + 1))
    for row, (first, second, _) in zip(sides, results, strict=True):
        row[[first, second, count]] = 1, -1, 1
    sides, scores = sides[:, 1:], np.array([score for *_, score in results])
    strengths = np.zeros(count)
    for _ in range(30):
        expected = 1 / (1 + np.exp(-sides @ strengths))
        strengths += np.linalg.solve(sides.T * (expected * (1 - expected)) @ sides, sides.T @ (scores - expected))
    *ratings, edge = (round(value * 40 / math.log(10)) * 10 for value in strengths.tolist())
    return [LOWEST_RATING + rating for rating in (0, *ratings)], edge


@click.command()
@click.option("--target", default=0.78, show_default=True, help="The score of each level against the one below.")
@click.option("--games", default=600, show_default=True, help="Games for each try of a setting.")
@click.option("--round-robin", default=100, show_default=True, help="Games a pairing, for the ratings.")
def main(target: float, games: int, round_robin: int) -> None:
    skills = [Skill(WORDS[place], WHOLE, DEPTHS[place]) for place in (-2, -1)]
    with ProcessPoolExecutor() as pool:
        for place in reversed(range(len(WORDS) - 2)):
            skills.insert(0, level_below(pool, skills[0], place, target, games))
            click.echo(f"Level {place + 1}: {skills[0]}")
        results = [
            (first, second, mean_score(pool, skills[first], skills[second], round_robin // 2))
            for pair in combinations(range(len(skills)), 2)
            for first, second in (pair, pair[::-1])
        ]
    ratings, edge = fit_ratings(results, len(skills))
    rows = "".join(f"    {tuple(skill)},\n" for skill in skills)
    text = f'"""{ladder.__doc__}"""\n\nSKILLS = (\n{rows})\nRATINGS = {tuple(ratings)}\nFIRST_MOVE_EDGE = {edge}\n'
    Path(ladder.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

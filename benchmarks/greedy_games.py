"""Greedy games a second on one core, each method as a ratio to the others in the same run."""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import click

from dilmar import Game, Lexicon
from dilmar._arena.folder import recorded
from dilmar._arena.match import Match, play_out
from dilmar._arena.runner import run_match
from dilmar._bots import GreedyBot
from dilmar._engine import COMPILED, WordIndex
from dilmar._engine.plain import PlainIndex
from dilmar_cli.output import table
from pipeline import open_lexicon

Method = Callable[[], float]

PLAIN = "plain finder, with the referee"
BASELINE = "baseline"


def refereed(lexicon: Lexicon, games: int) -> float:
    """Two greedy bots, with every move checked, as in any game."""
    rng, bots = Random(1), (GreedyBot(), GreedyBot())
    starts = rng.choices(lexicon._start_words(), k=games)
    began = time.perf_counter()
    for start in starts:
        play_out(Game(lexicon, start), bots, rng)
    return games / (time.perf_counter() - began)


def simulated(lexicon: Lexicon, games: int) -> float:
    """What `dilmar simulate greedy greedy --workers 1 --out DIR` does once it has started."""
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        match = Match(lexicon, ["greedy", "greedy"], games, seed=1)
        played = sum(1 for _ in recorded(Path(folder), match, run_match(match, workers=1)))
        return played / (time.perf_counter() - began)


def external(program: Path, lexicon: Lexicon, games: int) -> float:
    """A program that takes a word list and a number of games, and prints its games a second."""
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_text("\n".join(lexicon), encoding="utf-8")
        return float(subprocess.check_output([sys.executable, program, words, str(games)]))


def with_index(lexicon: Lexicon, index: WordIndex) -> Lexicon:
    other = Lexicon(lexicon.path)
    other._index = index
    return other


@click.command()
@click.option("--baseline", type=click.Path(exists=True, path_type=Path), help="A program to compare with.")
@click.option("--rounds", default=5, show_default=True, help="The median of this many rounds is shown.")
def main(baseline: Path | None, rounds: int) -> None:
    if not COMPILED:
        raise click.ClickException("The compiled move finder is not built.")
    lexicon = open_lexicon(personal=False)
    plain = with_index(lexicon, PlainIndex(lexicon, lexicon._vulgar_words()))
    methods: dict[str, Method] = {
        "compiled finder, with the referee": partial(refereed, lexicon, 5000),
        "the same, with logs written": partial(simulated, lexicon, 5000),
        PLAIN: partial(refereed, plain, 30),
    }
    if baseline:
        methods[BASELINE] = partial(external, baseline, lexicon, 100)
    # The methods take turns, so that a busy moment on the machine slows them alike.
    samples: dict[str, list[float]] = {name: [] for name in methods}
    for _, name in itertools.product(range(rounds), methods):
        samples[name].append(methods[name]())
    speeds = {name: statistics.median(values) for name, values in samples.items()}
    yardsticks = [name for name in (PLAIN, BASELINE) if name in speeds]
    rows = [["", "games/s", *(f"× {name.split()[0]}" for name in yardsticks)]]
    rows += [
        [name, f"{speed:.0f}", *(f"{speed / speeds[y]:.1f}" for y in yardsticks)] for name, speed in speeds.items()
    ]
    click.echo(f"Greedy games on one core; lexicon {lexicon.fingerprint}, {len(lexicon)} words")
    click.echo(table(rows, "<" + ">" * (len(yardsticks) + 1)))


if __name__ == "__main__":
    main()

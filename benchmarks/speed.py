"""The speed of games, search and start-up on one core, as ratios to a yardstick in the same run."""

import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import click
from harness import DILMAR, Run, dilmar, lexicon, run

from dilmar import Game, Lexicon
from dilmar.board import CELLS, START_CELLS
from dilmar.bots import LEVELS, GreedyBot, level_bot
from dilmar.engine import COMPILED, PlainIndex, WordIndex
from dilmar_cli.views import Columns

PLAIN = "plain finder"
BASELINE = "baseline"
SOLVED = {10: 20, 12: 9}
"""For a number of empty cells, how many positions to solve."""
SIMULATED = 30_000


def in_the_engine(index: WordIndex, games: int) -> float:
    """Greedy games with no referee and no log, as the baseline plays them."""
    rng = Random(1)
    starts = rng.choices(lexicon().start_words(), k=games)
    began = time.perf_counter()
    for start in starts:
        finder = index.finder(dict(zip(START_CELLS, start, strict=True)), [start])
        while move := finder.draw(rng.random(), True):
            finder.advance(move)
    return games / (time.perf_counter() - began)


def simulated(folder: Path) -> float:
    with tempfile.TemporaryDirectory(dir=folder) as out:
        seconds = dilmar("simulate", "greedy", "greedy", "--games", SIMULATED, "--workers", 1, "--out", out).seconds
        Path(out, "games.dilmar").replace(folder / "games.dilmar")
    return SIMULATED / seconds


def checked(folder: Path) -> float:
    return SIMULATED / dilmar("replay", "--check", folder / "games.dilmar").seconds


def external(program: Path, folder: Path) -> float:
    """A program that takes a word list and a number of games, and prints its games a second."""
    (folder / "words.txt").write_text("\n".join(lexicon()), encoding="utf-8")
    return float(run([sys.executable, program, folder / "words.txt", 100]).output)


def greedy_position(words: Lexicon, seed: int, empty: int) -> Game:
    rng = Random(seed)
    game = Game(words, rng.choice(words.start_words()))
    while len(game.empty_cells) > empty and not game.end:
        game.play(GreedyBot().choose(game, rng))
    return game


def master_move_seconds(games: int) -> float:
    """The mean over whole games against greedy, half of them from each side."""
    seconds = []
    for seed in range(games):
        game, rng = greedy_position(lexicon(), seed, len(CELLS)), Random(seed)
        while not game.end:
            began, is_master = time.perf_counter(), game.turn == seed % 2
            game.play((level_bot(LEVELS[-1]) if is_master else GreedyBot()).choose(game, rng))
            seconds += [time.perf_counter() - began] * is_master
    return statistics.mean(seconds)


def solved(program: object, words: Path, game: Game) -> Run:
    position = ("--board", game, "--used", ",".join(game.played_words))
    return run([program, "--lexicon", words, "solve", "--exact", "--json", *position])


def report_search(speeds: dict[str, float]) -> None:
    times, peak = {"master, mean for a move": master_move_seconds(30)}, 0.0
    for empty, count in SOLVED.items():
        runs = [solved(DILMAR, lexicon().path, greedy_position(lexicon(), seed, empty)) for seed in range(count)]
        times[f"solve --exact, {empty} empty cells, median of {count}"] = statistics.median(r.seconds for r in runs)
        times[f"the slowest with {empty}"] = max(r.seconds for r in runs)
        peak = max(peak, *(r.megabytes for r in runs))
    rows = [["Search", "seconds", *(f"{name} games" for name in speeds)]]
    rows += [[name, f"{t:.3f}", *(f"{t * speed:.1f}" for speed in speeds.values())] for name, t in times.items()]
    click.echo(Columns(rows, "<" + ">" * (len(speeds) + 1)))
    click.echo(f"Peak memory of a solve: {peak:.0f} MB\n")


def report_against(program: Path, words: Path) -> None:
    ours = theirs = 0.0
    for seed in range(10):
        game = greedy_position(Lexicon(words), seed, 10)
        one, other = solved(DILMAR, words, game), solved(program, words, game)
        if one.json["value"] != other.json["value"]:
            raise click.ClickException(f"The values of {game} differ.")
        ours, theirs = ours + one.seconds, theirs + other.seconds
    click.echo(f"Ten solves with ten empty cells: {ours:.1f} s against {theirs:.1f} s, {theirs / ours:.1f} × as fast\n")


def report_start_up() -> None:
    bare = [sys.executable, "-c", "import click, sqlite3"]
    pairs = [(dilmar("validate", "b2=б бала", "--start", "қалам").seconds, run(bare).seconds) for _ in range(21)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    click.echo(f'dilmar validate: {ours:.3f} s, {ours / theirs:.1f} × python -c "{bare[-1]}"\n')


@click.command()
@click.option("--baseline", type=click.Path(exists=True, path_type=Path), help="A program to compare with.")
@click.option("--rounds", default=5, show_default=True, help="The median of this many rounds is shown.")
@click.option("--against", nargs=2, type=Path, help="Another version's dilmar command, and a lexicon that both open.")
def main(baseline: Path | None, rounds: int, against: tuple[Path, Path] | None) -> None:
    if not COMPILED:
        raise click.ClickException("The compiled move finder is not built.")
    click.echo(f"Lexicon {lexicon().fingerprint}, {len(lexicon())} words\n")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        methods: dict[str, Callable[[], float]] = {
            "inside the engine": partial(in_the_engine, lexicon().index, 10_000),
            "dilmar simulate, with logs written": partial(simulated, folder),
            "dilmar replay --check, of those logs": partial(checked, folder),
            PLAIN: partial(in_the_engine, PlainIndex(lexicon(), lexicon().withheld), 30),
        }
        if baseline:
            methods[BASELINE] = partial(external, baseline, folder)
        # The methods take turns, so that a busy moment on the machine slows them alike.
        samples: dict[str, list[float]] = {name: [] for name in methods}
        for _, name in itertools.product(range(rounds), methods):
            samples[name].append(methods[name]())
    speeds = {name: statistics.median(values) for name, values in samples.items()}
    yardsticks = {name: speeds[name] for name in (PLAIN, BASELINE) if name in speeds}
    rows = [["Greedy games", "games/s", *(f"× {name}" for name in yardsticks)]]
    rows += [[name, f"{s:.0f}", *(f"{s / y:.1f}" for y in yardsticks.values())] for name, s in speeds.items()]
    click.echo(f"{Columns(rows, '<' + '>' * (len(yardsticks) + 1))}\n")
    report_search(yardsticks)
    report_start_up()
    if against:
        report_against(*against)


if __name__ == "__main__":
    main()

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dilmar.bots import MOVE_SECONDS, parse_bot
from dilmar.matches import Batches, Match, Notify, Sprt, Tally, play_here
from dilmar.support import InputError, Text, usable_cores
from dilmar_cli import output, standings
from dilmar_cli.options import Number, encoding_option, gathered, json_option, workers_option
from dilmar_cli.progress import progress_bar
from dilmar_cli.settings import Settings, warn_if_slow
from pipeline.word_lists import read_start_words

if TYPE_CHECKING:
    from dilmar.matches import Folder

_GAMES, _GAMES_IN_A_TEST = 100, 100_000
_DEFAULT_TEST = Sprt(elo0=0, elo1=20, alpha=0.05, beta=0.05)
_ELO, _RATE = Number(-1000, 1000), Number(0, 0.5, min_open=True, max_open=True)


def _gather_test(take: Callable[[str], Any]) -> Sprt | None:
    given = {name: value for name in Sprt._fields if (value := take(name)) is not None}
    test = _DEFAULT_TEST._replace(**given)
    if test.elo0 >= test.elo1:
        raise InputError("usage", Text("--elo1 must be above --elo0."))
    return test if take("sprt") or given else None


_test_options = gathered(
    "test",
    (
        click.option("--sprt", is_flag=True, help="Stop as soon as a sequential test of the first bot is decided."),
        click.option(
            "--elo0", metavar="ELO", type=_ELO, help="The test's H0: it is only this much ahead.  [default: 0]"
        ),
        click.option("--elo1", metavar="ELO", type=_ELO, help="The test's H1: it is this much ahead.  [default: 20]"),
        click.option("--alpha", metavar="RATE", type=_RATE, help="The chance of a false H1.  [default: 0.05]"),
        click.option("--beta", metavar="RATE", type=_RATE, help="The chance of a false H0.  [default: 0.05]"),
    ),
    _gather_test,
)


@click.command()
@click.argument("bots", metavar="BOT BOT...", nargs=-1, required=True)
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1),
    help=f"Games a pairing.  [default: {_GAMES}, or with --sprt at most {_GAMES_IN_A_TEST}]",
)
@click.option("--seed", metavar="N", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Keep the games, results and report here.")
@click.option("--gauntlet", is_flag=True, help="The first bot plays each of the others, and they do not meet.")
@click.option("--starts", metavar="FILE", help="Your own start words, one a line.")
@encoding_option
@_test_options
@workers_option
@click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster of this scheduler.")
@click.option(
    "--move-time",
    metavar="SECONDS",
    type=Number(0, min_open=True),
    default=MOVE_SECONDS,
    show_default=True,
    help="A plug-in bot that takes longer forfeits.",
)
@json_option
@click.pass_obj
def simulate(settings: Settings, /, bots: tuple[str, ...], out: Path | None, test: Sprt | None, **how: Any) -> None:  # noqa: ANN401
    """Play bots against each other, and say which is stronger.

    A BOT is easy, medium, hard, master, greedy, random, or your own as file.py:Class. More than two play a round robin.
    With --out, the same command goes on where it stopped.

    \b
    Example:
      dilmar simulate greedy random --games 1000 --seed 1 --out run
    """
    if test and len(bots) != 2:
        raise InputError("usage", Text("--sprt is for a match of two bots."))
    specs, games = list(map(parse_bot, bots)), how["games"] or (_GAMES_IN_A_TEST if test else _GAMES)
    starts = read_start_words(how["starts"], how["encoding"], settings.lexicon) if how["starts"] is not None else ()
    match = Match(settings.lexicon, specs, games, how["seed"], how["gauntlet"], starts, how["move_time"])
    match.sources  # noqa: B018  A plug-in that cannot be loaded stops the match before it begins.
    warn_if_slow()
    play, tally = _player(match, how["workers"], how["scheduler"]), Tally(match, test)
    if out is None:
        _run(play, tally, None)
    else:
        _run_in_folder(play, tally, out)
    if settings.json:
        output.print_json(standings.tally_json(tally))
    else:
        _print(tally)


Player = Callable[[int, Notify], Batches]


def _player(match: Match, workers: int | None, scheduler: str | None) -> Player:
    if scheduler is None:
        return lambda done, notify: play_here(match, done, workers or usable_cores(), notify)
    import logging

    from dilmar.matches import play_on_cluster

    logging.disable()  # Dask logs tracebacks of its own for faults that it also raises.
    return lambda done, notify: play_on_cluster(match, done, scheduler, notify)


def _run_in_folder(play: Player, tally: Tally, out: Path) -> None:
    from dilmar.matches import GAMES, REPORT, RESULTS, open_folder
    from dilmar_cli.reports import write_match

    with open_folder(out, tally.match) as folder:
        for outcome in folder.stored():
            tally.add(outcome)
        if tally.games:
            output.warn(Text("Games already in the folder: {count}.", count=tally.games))
        try:
            _run(play, tally, folder)
        except (KeyboardInterrupt, InputError):
            output.warn(Text("Stopped. The games so far are kept, and the same command goes on."))
            folder.write_out()
            (out / REPORT).unlink(missing_ok=True)  # It would tell of fewer games.
            raise
        folder.write_out()
        write_match(out / REPORT, tally)
    output.warn(Text("Written: {files}", files=[out / name for name in (GAMES, RESULTS, REPORT)]))


def _run(play: Player, tally: Tally, folder: "Folder | None") -> None:
    if tally.decision or tally.games == tally.match.total:
        return
    with progress_bar(Text("Games"), tally.match.total) as bar, closing(play(tally.games, bar.warn)) as batches:
        bar.note = partial(standings.running_score, tally)
        bar.advance(tally.games)
        for batch in batches:
            before, reported = tally.games, len(tally.faults)
            for outcome in batch:
                if not tally.decision:
                    tally.add(outcome)
            if folder:
                folder.store(batch[: tally.games - before])
            for outcome in tally.faults[reported:]:
                bar.warn(standings.fault(outcome))
            bar.advance(tally.games - before)
            if tally.decision:
                return


def _print(tally: Tally) -> None:
    output.say(Text("Games: {games}. Seed: {seed}.", games=tally.games, seed=tally.match.seed))
    for _, rows, align in [standings.bot_table(tally), standings.cross_table(tally)][: len(tally.pairings)]:
        output.say(output.table(rows, align) + "\n")
    output.say_wrapped(*(standings.conclusion(*entry) for entry in tally.pairings.items()), *standings.findings(tally))

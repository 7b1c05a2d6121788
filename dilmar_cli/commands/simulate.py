import logging
import os
from pathlib import Path

import click

from dilmar.bots import BUILT_IN, MOVE_SECONDS, parse_bot
from dilmar.matches import DEFAULT_GAMES, GAMES, REPORT, RESULTS, STORE, Match, MatchRun, Sprt, read_openings
from dilmar.support import InputError, Text, usable_cores
from dilmar_cli.commands.completion import FILES, complete_log, names_or_files
from dilmar_cli.commands.declaring import command, option, option_group
from dilmar_cli.commands.options import Number, encoding_option, json_option, workers_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import match_page
from dilmar_cli.views import matches
from pipeline.word_lists import check_start_words, read_start_words

_GAMES_IN_A_TEST = 100_000
_USUAL = Sprt()
_ELO, _RATE = Number(-1000, 1000), Number(0, 0.5, min_open=True, max_open=True)


def _chosen_test(
    sprt: bool, elo0: float | None, elo1: float | None, alpha: float | None, beta: float | None
) -> Sprt | None:
    options = {"elo0": elo0, "elo1": elo1, "alpha": alpha, "beta": beta}
    given = {name: value for name, value in options.items() if value is not None}
    test = Sprt(**given)
    if test.elo0 >= test.elo1:
        raise InputError("usage", Text("--elo1 must be above --elo0."))
    return test if sprt or given else None


_test_options = option_group(
    "test",
    _chosen_test,
    option("--sprt", is_flag=True, help=Text("Stop as soon as a sequential test of the first bot is decided.")),
    option(
        "--elo0", metavar="ELO", type=_ELO, help=Text("The test's H0: it is only this much ahead."), usual=_USUAL.elo0
    ),
    option("--elo1", metavar="ELO", type=_ELO, help=Text("The test's H1: it is this much ahead."), usual=_USUAL.elo1),
    option("--alpha", metavar="RATE", type=_RATE, help=Text("The chance of a false H1."), usual=_USUAL.alpha),
    option("--beta", metavar="RATE", type=_RATE, help=Text("The chance of a false H0."), usual=_USUAL.beta),
)


@command(
    Text("Play bots against each other, and say which is stronger."),
    Text(
        "A BOT is a level from 1 to 12, easy, medium, hard, master, greedy, random, or your own as file.py:Class "
        "or cmd:PROGRAM; NAME=BOT gives it a short name. More than two play a round robin. "
        "With --out, the same command goes on where it stopped."
    ),
    examples=["dilmar simulate greedy random --games 1000 --seed 1 --out run"],
)
@click.argument("bots", metavar="BOT BOT...", shell_complete=names_or_files(*BUILT_IN), nargs=-1, required=True)
@option(
    "--games",
    metavar="N",
    type=click.IntRange(1),
    help=Text("Games a pairing."),
    usual=Text("{games}, or with --sprt at most {limit}", games=DEFAULT_GAMES, limit=_GAMES_IN_A_TEST),
)
@option("--seed", metavar="N", type=int, default=0, show_default=True, help=Text("The same seed gives the same games."))
@option("--out", metavar="DIR", type=click.Path(path_type=Path), help=Text("Keep the games, results and report here."))
@option("--gauntlet", is_flag=True, help=Text("The first bot plays each of the others, and they do not meet."))
@option("--starts", metavar="FILE", shell_complete=FILES, help=Text("A list of your own start words."))
@option(
    "--positions",
    metavar="LOG",
    shell_complete=complete_log,
    help=Text("Start from where the games of this log stand."),
)
@option("--ply", metavar="N", type=click.IntRange(0), help=Text("With --positions: from after N moves of each game."))
@encoding_option
@_test_options
@workers_option
@option("--scheduler", metavar="ADDRESS", help=Text("Play on the Dask cluster of this scheduler."))
@option(
    "--move-time",
    metavar="SECONDS",
    type=Number(0, min_open=True),
    default=MOVE_SECONDS,
    show_default=True,
    help=Text("A plug-in bot that takes longer forfeits."),
)
@json_option
@click.pass_obj
def simulate(
    settings: Settings,
    bots: tuple[str, ...],
    games: int | None,
    seed: int,
    out: Path | None,
    gauntlet: bool,
    starts: str | None,
    positions: str | None,
    ply: int | None,
    encoding: str | None,
    test: Sprt | None,
    workers: int | None,
    scheduler: str | None,
    move_time: float,
) -> None:
    terminal, lexicon = settings.terminal, settings.lexicon
    if test and len(bots) != 2:
        raise InputError("usage", Text("--sprt is for a match of two bots."))
    names, games = list(map(parse_bot, bots)), games or (_GAMES_IN_A_TEST if test else DEFAULT_GAMES)
    own_starts = {} if starts is None else read_start_words(starts, encoding, settings.progress())
    # A folder takes only the list that it began with, whose words may have stopped playing since.
    if not (out and os.path.exists(out / STORE)):  # noqa: PTH110
        check_start_words(own_starts, lexicon)
    if (positions and starts) or (ply is not None and not positions):
        raise InputError("usage", Text("--positions does not go with --starts, and --ply needs it."))
    openings = read_openings(positions, lexicon, ply, encoding, settings.progress()) if positions else []
    match = Match(lexicon, names, games, seed, gauntlet, list(own_starts), move_time, openings)
    settings.warn_if_slow()
    if scheduler is not None:
        logging.disable()  # Dask logs tracebacks of its own for faults that it also raises.
    with settings.progress() as progress:
        run = MatchRun(match, test, workers or usable_cores(), scheduler, progress)
        tally = run.finish(out, lambda path, tally: match_page.write_match(path, terminal.language, tally))
    if out:
        terminal.warn(Text("Written: {files}", files=[out / name for name in (GAMES, RESULTS, REPORT)]))
    if settings.json:
        terminal.print_json(matches.tally_json(tally))
        return
    terminal.say(matches.heading(tally))
    for table in [matches.bot_table(tally), matches.cross_table(tally)][: len(tally.pairings)]:
        terminal.say_lines([table.columns, ""])
    terminal.say_wrapped(*(matches.conclusion(tally, *names) for names in tally.pairings), *matches.findings(tally))

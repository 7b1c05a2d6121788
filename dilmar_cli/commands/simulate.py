import sys
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path

import click

from dilmar._arena.folder import GAMES, RESULTS, recorded
from dilmar._arena.match import Match
from dilmar._arena.runner import run_match, usable_cores
from dilmar._arena.standings import Standing, tally
from dilmar._text import Text
from dilmar_cli import output
from dilmar_cli.options import json_option
from dilmar_cli.settings import Settings, warn_if_slow


@click.command()
@click.argument("bots", metavar="BOT BOT...", nargs=-1, required=True)
@click.option("--games", metavar="N", type=click.IntRange(1), default=100, show_default=True, help="Games a pairing.")
@click.option("--seed", metavar="N", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--workers", metavar="N", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help=f"A folder for {GAMES} and {RESULTS}.")
@json_option
@click.pass_obj
def simulate(
    settings: Settings, bots: tuple[str, ...], games: int, seed: int, workers: int | None, out: Path | None
) -> None:
    """Play bots against each other.

    A BOT is easy, medium, hard, master, greedy, random, or your own as file.py:Class.
    More than two play a round robin.

    \b
    Example:
      dilmar simulate greedy random --games 1000 --seed 1 --out run
    """
    match = Match(settings.lexicon, bots, games, seed)
    warn_if_slow()
    with ExitStack() as stack:
        outcomes = stack.enter_context(closing(run_match(match, workers or usable_cores())))
        if out:
            outcomes = stack.enter_context(closing(recorded(out, match, outcomes)))
        quiet = not sys.stderr.isatty()
        progress = click.progressbar(outcomes, match.total, file=sys.stderr, hidden=quiet)
        standings = tally(match.names, stack.enter_context(progress))
    if settings.json:
        results = [{**asdict(standing), "score": standing.score} for standing in standings]
        output.print_json({"games": match.total, "seed": seed, "lexicon": match.lexicon.fingerprint, "bots": results})
    else:
        output.say(Text("Games: {games}. Seed: {seed}.", games=match.total, seed=seed))
        output.say(_table(standings))
        if out:
            output.say(Text("Written: {files}", files=[out / GAMES, out / RESULTS]))


def _table(standings: list[Standing]) -> str:
    heading = (Text("Bot"), Text("Wins"), Text("Draws"), Text("Losses"), Text("Score"))
    rows = [(bot.name, bot.wins, bot.draws, bot.losses, f"{bot.score:.1%}") for bot in standings]
    return output.table([heading, *rows], "<>>>>")

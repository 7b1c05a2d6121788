import datetime
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any

import click

from dilmar.analysis import (
    PUZZLE_KINDS,
    YOU,
    Puzzle,
    from_mistakes,
    from_self_play,
    own_side,
    sides_of,
    without_clashes,
)
from dilmar.support import InputError, Text, shuffled
from dilmar_cli import output, sheets
from dilmar_cli.logs import Faults, check_player, replay_logs
from dilmar_cli.messages import translate
from dilmar_cli.options import encoding_option, html_option, json_option
from dilmar_cli.play import begun_games
from dilmar_cli.prompt import prepare_input
from dilmar_cli.puzzles import check_answer, pose
from dilmar_cli.settings import Settings, warn_if_slow

_ON_A_SHEET = 6
_GAMES_SEARCHED = 200


@click.command()
@click.argument("logs", metavar="[LOG_OR_FOLDER]...", nargs=-1)
@click.option(
    "--kind", type=click.Choice(PUZZLE_KINDS), help="The one long word, or the only winning move.  [default: both]"
)
@click.option("--player", metavar="NAME", help="Only the mistakes of this player.")
@click.option("--self-play", is_flag=True, help="Take positions from the bots' games, not from your mistakes.")
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everyone with this lexicon.")
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), help="The daily puzzle of another day.")
@click.option("--seed", metavar="N", type=int, help="The same seed gives the same puzzles from the same games.")
@click.option("--count", metavar="N", type=click.IntRange(1, 200), help="How many.  [default: 1, or 6 with --html]")
@click.option("--answer", metavar="MOVE", help="Check this answer, and do not ask for one.")
@html_option
@encoding_option
@json_option
@click.pass_obj
def puzzle(settings: Settings, /, count: int | None, answer: str | None, html: Path | None, **source: Any) -> None:  # noqa: ANN401
    """Solve a position from your own mistakes, or from the bots' games.

    Exits with 0 if every puzzle is solved, and with 1 if not.

    \b
    Example:
      dilmar puzzle --daily
    """
    if source["daily"] and not source["date"]:
        source["date"] = datetime.date.today()
    if answer is not None and (html or count or (source["seed"], source["date"]) == (None, None)):
        raise InputError("usage", Text("--answer is for one puzzle, named by --daily, --date or --seed."))
    if source["date"] and (source["logs"] or source["seed"] is not None):
        raise InputError("usage", Text("The daily puzzle takes no log and no --seed."))
    sheets.check_report(html)
    warn_if_slow()
    puzzles = list(islice(without_clashes(_puzzles(settings, source)), count or (_ON_A_SHEET if html else 1)))
    if not puzzles:
        raise InputError(
            "no_puzzle", Text("No position makes a puzzle here. With no log named, the bots' games serve.")
        )
    if html:
        from dilmar_cli.reports import write_sheet

        write_sheet(html, puzzles)
        output.warn(Text("Written: {files}", files=[html]))
    solved, verdict = check_answer(puzzles[0], answer) if answer is not None else (None, None)
    if settings.json:
        reply = {"solved": solved, "message": translate(verdict)} if verdict else {}
        output.print_json({"puzzles": list(map(_puzzle_json, puzzles)), **reply})
    elif verdict:
        output.say(verdict)
    elif not html:
        prepare_input()
        solved = sum(map(pose, puzzles)) == len(puzzles)
    raise click.exceptions.Exit(int(solved is False))


def _puzzles(settings: Settings, source: dict[str, Any]) -> Iterator[Puzzle]:
    kinds = [source["kind"]] if source["kind"] else PUZZLE_KINDS
    if source["date"]:
        # Without the personal list, which would make it this player's alone.
        lexicon = settings.open_lexicon()
        rng = Random(f"{source['date']:%Y-%m-%d} {lexicon.fingerprint}")
        return from_self_play(lexicon, shuffled(kinds, rng), rng)
    rng = Random(source["seed"])
    logs = source["logs"] or ([] if source["self_play"] else list(map(str, islice(begun_games(), _GAMES_SEARCHED))))
    found = list(islice(Faults().sift(replay_logs(logs, settings.lexicon, source["encoding"])), _GAMES_SEARCHED))
    check_player(found, source["player"])
    games = [(game, _sides(record.headers, source["player"])) for record, game in shuffled(found, rng)]
    mistakes = from_mistakes(games, kinds, rng)
    return mistakes if source["logs"] else chain(mistakes, from_self_play(settings.lexicon, shuffled(kinds, rng), rng))


def _sides(headers: dict[str, str], player: str | None) -> list[int]:
    return sides_of(headers, YOU if player is None and own_side(headers) is not None else player)


def _puzzle_json(puzzle: Puzzle) -> dict[str, object]:
    game = puzzle.game
    return {
        "kind": puzzle.kind,
        "board": str(game),
        "used": list(game.played_words),
        "lead": game.lead,
        "answer": output.move_json(puzzle.answer),
        "from": "mistake" if puzzle.instead else "self_play",
    }

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import click

from dilmar.analysis import HUMAN, own_side
from dilmar.lexicon import Lexicon
from dilmar.logs import RESIGNED, result_of
from dilmar.rules import SIDES
from dilmar.support import InputError, Text, clip
from dilmar_cli import output
from dilmar_cli.options import json_option
from dilmar_cli.play import autosaves, last_game, telling
from dilmar_cli.settings import Settings

_OUTCOMES = {"win": Text("won"), "draw": Text("drawn"), "loss": Text("lost"), None: Text("unfinished")}


class _Saved(NamedTuple):
    """`scores` and `outcome` are the player's; between two people, the first player's."""

    file: str
    date: str
    bot: str
    start: str
    scores: tuple[int, ...]
    outcome: str | None
    helped: bool
    resigned: bool


@click.command()
@click.option("--top", metavar="N", type=click.IntRange(0), help="List only the latest N. The record counts all.")
@json_option
@click.pass_obj
def games(settings: Settings, top: int | None) -> None:
    """List your saved games, the latest first, and your record by level.

    \b
    Example:
      dilmar games --top 10
    """
    saved: list[_Saved] = []
    errors = []
    for path in autosaves():
        try:
            saved += filter(None, [_read(path, settings.lexicon)])
        except InputError as error:
            errors.append(error)
            output.warn(error.text)
    tally = Counter((game.bot, game.outcome) for game in saved if game.outcome and game.bot != HUMAN)
    bots = [bot for bot in dict.fromkeys([*telling.OPPONENTS, *(bot for bot, _ in tally)]) if bot in dict(tally.keys())]
    record = [(bot, tally[bot, "win"], tally[bot, "draw"], tally[bot, "loss"]) for bot in bots]
    if settings.json:
        output.print_json(
            {
                "games": [game._asdict() for game in saved[:top]],
                "record": [dict(zip(("bot", "wins", "draws", "losses"), row, strict=True)) for row in record],
                "errors": list(map(output.error_json, errors)),
            }
        )
    elif not saved:
        output.say(Text("There is no saved game yet."))
    else:
        heading = (Text("File"), Text("Opponent"), Text("Word"), Text("Points"), Text("Result"))
        output.say(output.table([heading, *map(_row, saved[:top])], "<<<><"))
        output.say(Text("Folder: {folder}", folder=Path(saved[0].file).parent))
        if any(game.helped for game in saved[:top]):
            output.say(Text("* with a hint or a move taken back"))
        if record:
            rows = [(telling.opponent(clip(bot)), *counts) for bot, *counts in record]
            titles = (Text("Opponent"), Text("Wins"), Text("Draws"), Text("Losses"))
            output.say("\n" + output.table([titles, *rows], "<>>>"))


def _read(path: Path, lexicon: Lexicon) -> _Saved | None:
    record = last_game(path)[1]
    game, headers = record.replay(lexicon), record.headers
    result, bot = result_of(game, headers), headers.get("bot", HUMAN)
    if not (game.moves or result):
        return None
    side = own_side(headers) or 0
    outcome = result and ("draw" if result == "draw" else "win" if result == SIDES[side] else "loss")
    scores, helped = game.scores[:: -1 if side else 1], "hints" in headers or "undos" in headers
    return _Saved(str(path), headers.get("date", ""), bot, game.start, scores, outcome, helped, RESIGNED in headers)


def _row(game: _Saved) -> tuple[object, ...]:
    outcome = _OUTCOMES[game.outcome]
    if game.bot == HUMAN and game.outcome in ("win", "loss"):
        outcome = Text("1st won") if game.outcome == "win" else Text("2nd won")
    elif game.resigned:
        outcome = Text("resigned")
    marked = Text("{text}*", text=outcome) if game.helped else outcome
    score = "{}:{}".format(*game.scores)
    return Path(game.file).name, telling.opponent(clip(game.bot)), game.start, score, marked

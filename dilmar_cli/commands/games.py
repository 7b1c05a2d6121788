import datetime

import click

from dilmar.analysis import rated_games, rating_history, results_by_bot, streak
from dilmar.logs import autosaves, replay_logs
from dilmar.support import OWN_ENCODING, Text
from dilmar_cli.commands.completion import complete_log
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.faults import Faults
from dilmar_cli.commands.options import encoding_option, json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import ratings, saves


@command(
    Text("List your saved games, the latest first, with your record, rating and streak."),
    Text("With no log or folder named, it reads the saves folder."),
    examples=["dilmar games --top 10"],
)
@click.argument("logs", metavar="[LOG_OR_FOLDER]...", shell_complete=complete_log, nargs=-1)
@option("--top", metavar="N", type=click.IntRange(0), help=Text("List only the latest N. The record counts all."))
@encoding_option
@json_option
@click.pass_obj
def games(settings: Settings, logs: tuple[str, ...], top: int | None, encoding: str | None) -> None:
    faults = Faults(settings.terminal)
    logs, encoding = (logs, encoding) if logs else (tuple(map(str, autosaves())), OWN_ENCODING)
    found = faults.sift(replay_logs(logs, settings.lexicon, settings.progress(), encoding=encoding), with_notes=False)
    begun = [saved for saved in found if saved.game.moves or saved.outcome]
    begun.sort(key=lambda saved: saved.date or datetime.date.min, reverse=True)
    results, history = results_by_bot(begun), rating_history(rated_games(begun))
    rating, days = history[-1], streak(begun, datetime.date.today())
    lines = [*saves.saves_lines(begun[:top], results)] if begun else [Text("There is no saved game yet.")]
    lines += ["", *ratings.rating_lines(history)] if results else []
    lines += [ratings.streak_line(days)] if days else []
    progress = {
        "rating": rating.value if rating.games else None,
        "provisional": rating.is_provisional,
        "rated_games": rating.games,
        "level": rating.level,
        "streak": days,
    }
    settings.show(lines, {**saves.saves_json(begun[:top], results), **progress, "errors": faults.json})

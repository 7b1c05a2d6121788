import click

from dilmar.analysis import results_by_bot
from dilmar.logs import autosaves, read_autosave
from dilmar.support import InputError, Text
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.faults import Faults
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import saves


@command(Text("List your saved games, the latest first, and your record by level."), examples=["dilmar games --top 10"])
@option("--top", metavar="N", type=click.IntRange(0), help=Text("List only the latest N. The record counts all."))
@json_option
@click.pass_obj
def games(settings: Settings, top: int | None) -> None:
    found, faults = [], Faults(settings.terminal)
    for path in autosaves():
        try:
            found.append(read_autosave(path, settings.lexicon))
        except InputError as error:
            faults.add(error)
    begun = [saved for saved in found if saved.game.moves or saved.outcome]
    results = results_by_bot(begun)
    lines = saves.saves_lines(begun[:top], results) if begun else [Text("There is no saved game yet.")]
    settings.show(lines, {**saves.saves_json(begun[:top], results), "errors": faults.json})

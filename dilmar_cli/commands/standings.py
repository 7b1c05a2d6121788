from pathlib import Path

import click

from dilmar.analysis import Standings
from dilmar.logs import SavedGame, replay_logs
from dilmar.support import InputError, Text
from dilmar_cli.commands.completion import complete_log
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import encoding_option, html_option, json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import sheets
from dilmar_cli.views import standings as views


@command(
    Text("Rank the players of a tournament, from its logs."),
    Text("Games that are unfinished, broken or copies are listed apart, and not counted."),
    examples=["dilmar standings class/ --next-round --html table.html"],
)
@click.argument("logs", metavar="LOG_OR_FOLDER...", shell_complete=complete_log, nargs=-1, required=True)
@option("--next-round", is_flag=True, help=Text("Pair players with near scores who have not met."))
@option("--csv", metavar="FILE", type=click.Path(path_type=Path), help=Text("Write the table for a spreadsheet."))
@html_option
@encoding_option
@json_option
@click.pass_obj
def standings(
    settings: Settings,
    logs: tuple[str, ...],
    next_round: bool,
    csv: Path | None,
    html: Path | None,
    encoding: str | None,
) -> None:
    terminal, failures = settings.terminal, []
    sheets.check_report(html)
    sheets.check_report(csv, ",".join(views.FIELDS))

    def noted(result: SavedGame | InputError) -> SavedGame | InputError:
        if isinstance(result, InputError):
            failures.append(result.exit_status)
        for note in () if isinstance(result, InputError) else result.notes:
            terminal.warn(note)
        return result

    table = Standings(map(noted, replay_logs(logs, settings.lexicon, settings.progress(), encoding=encoding)))
    pairs = table.next_round() if next_round else None
    settings.show(views.standings_lines(table, pairs), views.standings_json(table, pairs))
    if csv:
        sheets.write_out(sheets.csv_lines(views.FIELDS, views.rows(table)), csv, for_excel=True)
    if html:
        from dilmar_cli.reports import standings_page

        standings_page.write_standings(html, terminal.language, table, pairs)
    if written := [path for path in (csv, html) if path]:
        terminal.warn(Text("Written: {files}", files=written))
    # A broken log among good ones is part of the report.
    raise click.exceptions.Exit(0 if table.players else max(failures, default=0))

from itertools import islice
from pathlib import Path

import click

from dilmar.analysis import ANALYSIS_NODES, WORD_SETS, analyze_all, trends_of
from dilmar.logs import check_player, replay_logs
from dilmar.support import InputError, Text, usable_cores, write_text
from dilmar_cli.commands.completion import complete_log
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.faults import Faults
from dilmar_cli.commands.options import (
    dictionary_option,
    encoding_option,
    game_option,
    html_option,
    json_option,
    nodes_option,
    workers_option,
)
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import analysis_page, sheets, study_list
from dilmar_cli.views import games, trends, verdicts, words

_MOST_GAMES = 100_000


@command(
    Text("Compare each move with the best one."),
    Text("One game is shown move by move. Of several, it shows the trends and the words missed most."),
    examples=["dilmar analyze last --html report.html"],
)
@click.argument("logs", metavar="LOG_OR_FOLDER...", shell_complete=complete_log, nargs=-1, required=True)
@game_option
@option(
    "--words",
    "word_set",
    type=click.Choice(list(WORD_SETS)),
    default="all",
    show_default=True,
    help=Text("Measure moves against the words of this tier and the commoner ones."),
)
@nodes_option(ANALYSIS_NODES)
@workers_option
@html_option
@option(
    "--study",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help=Text("Write the words that were missed or met, for Anki."),
)
@option("--player", metavar="NAME", help=Text("Whose trends and study list."), usual=Text("yours, else everyone's"))
@encoding_option
@dictionary_option
@json_option
@click.pass_obj
def analyze(
    settings: Settings,
    logs: tuple[str, ...],
    game: int | None,
    word_set: str,
    nodes: int,
    workers: int | None,
    html: Path | None,
    study: Path | None,
    player: str | None,
    encoding: str | None,
    dictionary: str,
) -> None:
    terminal, pattern, faults = settings.terminal, words.link_pattern(dictionary), Faults(settings.terminal)
    sheets.check_report(html)
    sheets.check_report(study, study_list.ANKI_HEADER)
    results = replay_logs(logs, settings.lexicon, settings.progress(), encoding=encoding, only=game)
    found = list(islice(faults.sift(results), _MOST_GAMES + 1))
    if len(found) > _MOST_GAMES:
        raise InputError("too_large", Text("At most {limit} games can be analysed at once.", limit=_MOST_GAMES))
    check_player(found, player)
    settings.warn_if_slow()
    with settings.progress() as progress:
        done = analyze_all(found, nodes, word_set, workers or usable_cores(), progress)
    overall = trends_of(done, player) if len(done) > 1 or (done and study) else None
    tables = trends.trend_tables(overall) if overall and len(done) > 1 else []
    if settings.json:
        listed = list(map(verdicts.analysis_json, done))
        terminal.print_json({"games": listed, "trends": overall and overall._asdict(), "errors": faults.json})
    elif len(done) == 1:
        terminal.say_lines(verdicts.analysis_lines(done[0], games.player_names(done[0].saved)))
    else:
        terminal.say_lines(
            line for table in trends.result_tables(done) + tables for line in (table.title, table.columns, "")
        )
    if html and done:
        write_text(html, analysis_page.render_analysis(terminal.language, done, pattern, tables, {}))
    if study and overall:
        cards = study_list.study_lines(overall, settings.lexicon, terminal.language, pattern)
        sheets.write_out(cards, study, for_excel=True)
    if written := [path for path in (html, study) if path and done]:
        terminal.warn(Text("Written: {files}", files=written))
    raise click.exceptions.Exit(faults.status)

from itertools import islice
from pathlib import Path
from typing import Any

import click

from dilmar.analysis import ANALYSIS_NODES, Review, review_games, trends_of
from dilmar.support import InputError, Text, usable_cores
from dilmar_cli import drawing, meanings, output, overviews, reviews, sheets
from dilmar_cli.logs import Faults, check_player, replay_logs
from dilmar_cli.options import encoding_option, game_option, html_option, json_option, nodes_option, workers_option
from dilmar_cli.progress import progress_bar
from dilmar_cli.settings import Settings, warn_if_slow
from dilmar_cli.study import ANKI_HEADER, study_lines

_MOST_GAMES = 100_000


@click.command()
@click.argument("logs", metavar="LOG_OR_FOLDER...", nargs=-1, required=True)
@game_option
@nodes_option(ANALYSIS_NODES)
@workers_option
@html_option
@click.option("--study", metavar="FILE", type=click.Path(path_type=Path), help="Write missed common words, for Anki.")
@click.option("--player", metavar="NAME", help="Whose trends and study list.  [default: yours, else everyone's]")
@encoding_option
@meanings.dictionary_option
@json_option
@click.pass_obj
def analyze(settings: Settings, /, logs: tuple[str, ...], html: Path | None, study: Path | None, **how: Any) -> None:  # noqa: ANN401
    """Compare each move with the best one.

    One game is shown move by move. Of several, it shows the trends and the words missed most.

    \b
    Example:
      dilmar analyze last --html report.html
    """
    pattern, faults = meanings.link_pattern(how["dictionary"]), Faults()
    sheets.check_report(html)
    sheets.check_report(study, ANKI_HEADER)
    found = list(
        islice(faults.sift(replay_logs(logs, settings.lexicon, how["encoding"], how["game"])), _MOST_GAMES + 1)
    )
    if len(found) > _MOST_GAMES:
        raise InputError("too_large", Text("At most {limit} games can be analysed at once.", limit=_MOST_GAMES))
    check_player(found, how["player"])
    warn_if_slow()
    games = [Review(game, record.headers, record._comments) for record, game in found]
    with progress_bar(Text("Analysing"), sum(len(review.game.moves) for review in games)) as bar:
        done = review_games(games, how["nodes"], how["workers"] or usable_cores(), bar.advance)
    overall = trends_of(done, how["player"]) if len(done) > 1 or (done and study) else None
    tables = overviews.tables(done, overall) if overall and len(done) > 1 else []
    if settings.json:
        listed = [
            {"file": r.file, "line": r.line, **reviews.review_json(v)} for (r, _), v in zip(found, done, strict=True)
        ]
        errors = list(map(output.error_json, faults.errors))
        output.print_json({"games": listed, "trends": overall and overall._asdict(), "errors": errors})
    elif len(done) == 1:
        output.say_lines(reviews.review_lines(done[0], drawing.player_names(done[0].headers)))
    else:
        output.say_lines(line for title, rows, align in tables for line in (title, output.table(rows, align), ""))
    if html and done:
        from dilmar_cli.reports import write_analysis

        write_analysis(html, done, pattern, tables)
    if study and overall:
        sheets.write_out(study_lines(overall.missed, settings.lexicon, pattern), study, for_excel=True)
    if written := [path for path in (html, study) if path and done]:
        output.warn(Text("Written: {files}", files=written))
    raise click.exceptions.Exit(faults.status)

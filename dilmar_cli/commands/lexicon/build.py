from pathlib import Path

import click

from dilmar.support import Text, shell_word
from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import encoding_option, json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import builds, moves
from pipeline.build import build_from
from pipeline.bundled import BUILT
from pipeline.report import EmptyLexiconError
from pipeline.sources import BUNDLED, FORMATS, PREFERENCES, ReadOptions, StrPath, find_sources
from pipeline.vocabulary import ROLES


@command(
    Text("Build a lexicon from word lists."),
    Text(
        "A SOURCE is a table, a list, a dictionary, a treebank, a built lexicon, a folder of lists, or - for standard "
        "input. The default is lexicon_raw/ here, or else the bundled copy."
    ),
    examples=["dilmar lexicon build words.csv --out words.sqlite"],
)
@click.argument("sources", metavar="[SOURCE]...", shell_complete=FILES, nargs=-1)
@option(
    "--out",
    metavar="FILE",
    shell_complete=FILES,
    default=str(BUILT),
    show_default=True,
    help=Text("Where to write the lexicon."),
)
@option("--with-bundled", is_flag=True, help=Text("Read the bundled words first, then the sources."))
@option(
    "--corrections",
    metavar="FILE",
    shell_complete=FILES,
    multiple=True,
    help=Text("A table that overrules every source."),
)
@option(
    "--prefer",
    type=click.Choice(PREFERENCES),
    default=PREFERENCES[0],
    show_default=True,
    help=Text("Which source decides when they disagree: the last named, the first, or any in which the word plays."),
)
@option("--assume-pos", metavar="POS", help=Text("The part of speech of the words that have none."))
@option(
    "--column",
    "columns",
    metavar="ROLE=TITLE",
    multiple=True,
    help=Text("Name a column by its title or its number. The roles are: {names}.", names=list(ROLES)),
)
@option("--ignore-capitals", is_flag=True, help=Text("Do not take a word with a capital for a name."))
@option(
    "--frequencies",
    metavar="FILE",
    shell_complete=FILES,
    help=Text("A frequency list, to set the tiers of words that have none."),
)
@option("--sheet", metavar="NAME", help=Text("The one sheet of a workbook to read."))
@option("--format", "kind", type=click.Choice(sorted(set(FORMATS.values()))), help=Text("If the guess fails."))
@encoding_option
@json_option
@click.pass_obj
def build(
    settings: Settings,
    sources: tuple[str, ...],
    out: str,
    with_bundled: bool,
    corrections: tuple[str, ...],
    prefer: str,
    assume_pos: str | None,
    columns: tuple[str, ...],
    ignore_capitals: bool,
    frequencies: str | None,
    sheet: str | None,
    kind: str | None,
    encoding: str | None,
) -> None:
    local = Path(BUNDLED.name)
    given: list[StrPath] = [*([BUNDLED] if with_bundled else []), *sources] or [local if local.is_dir() else BUNDLED]
    named = {role.strip().lower(): title.strip() for role, _, title in (column.partition("=") for column in columns)}
    options = ReadOptions(encoding, named, sheet, kind, ignore_capitals)
    failure = None
    try:
        with settings.progress() as progress:
            report = build_from(
                find_sources(given, corrections, prefer), Path(out), options, assume_pos, frequencies, progress
            )
    except EmptyLexiconError as error:
        report, failure = error.report, error
    for warning in builds.report_warnings(report):
        settings.terminal.warn(warning)
    lines: list[Text] = [*builds.reading_lines(report), builds.report_counts(report)]
    if failure:
        settings.show(lines, {**builds.report_json(report), "error": moves.error_json(failure)})
        settings.terminal.warn(failure.text)
        raise click.exceptions.Exit(failure.exit_status)
    lines.append(Text("Written: {file}, fingerprint {fingerprint}", file=out, fingerprint=report.fingerprint))
    if sources or corrections:
        lines.append(Text("To play with it: dilmar --lexicon {file} play", file=shell_word(out)))
    settings.show(lines, {**builds.report_json(report), "out": out})

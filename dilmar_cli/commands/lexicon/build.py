from pathlib import Path

import click

from dilmar.support import Text
from dilmar_cli import build_report, output
from dilmar_cli.options import encoding_option, json_option
from dilmar_cli.progress import showing_progress
from dilmar_cli.settings import Settings
from pipeline.build import build_from
from pipeline.bundled import BUILT
from pipeline.report import EmptyLexiconError
from pipeline.sources import BUNDLED, FORMATS, PREFERENCES, ReadOptions, StrPath, find_sources


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--out", metavar="FILE", default=str(BUILT), show_default=True, help="Where to write the lexicon.")
@click.option("--with-bundled", is_flag=True, help="Read the bundled words first, then the sources.")
@click.option("--corrections", metavar="FILE", multiple=True, help="A table that overrules every source.")
@click.option(
    "--prefer",
    type=click.Choice(PREFERENCES),
    default=PREFERENCES[0],
    show_default=True,
    help="Which source decides when they disagree: the last named, the first, or any in which the word plays.",
)
@click.option("--assume-pos", metavar="POS", help="The part of speech of the words that have none.")
@click.option(
    "--column",
    "columns",
    metavar="ROLE=TITLE",
    multiple=True,
    help="Name the word, pos, active, tier, vulgar, gloss_ru or gloss_en column, by its title or its number.",
)
@click.option("--sheet", metavar="NAME", help="The one sheet of a workbook to read.")
@click.option("--format", "kind", type=click.Choice(sorted(set(FORMATS.values()))), help="If the guess fails.")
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
    sheet: str | None,
    kind: str | None,
    encoding: str | None,
) -> None:
    """Build a lexicon from word lists.

    A SOURCE is a table (CSV, TSV, xlsx), a plain or frequency list, JSON, a Hunspell .dic, an Apertium .lexc, kaikki
    JSON Lines, a folder of them, or - for standard input. The default is lexicon_raw/ here, or else the bundled copy.

    \b
    Example:
      dilmar lexicon build words.csv --out words.sqlite
    """
    local = Path(BUNDLED.name)
    given: list[StrPath] = [*([BUNDLED] if with_bundled else []), *sources] or [local if local.is_dir() else BUNDLED]
    named = {role.strip().lower(): title.strip() for role, _, title in (column.partition("=") for column in columns)}
    options = ReadOptions(encoding, named, sheet, kind)
    try:
        with showing_progress() as progress:
            report = build_from(find_sources(given, corrections, prefer), Path(out), options, assume_pos, progress)
    except EmptyLexiconError as error:
        build_report.show(error.report, settings.json, error=output.error_json(error))
        output.warn(error.text)
        raise click.exceptions.Exit(error.exit_status) from error
    build_report.show(report, settings.json, out=out)
    if not settings.json:
        output.say(Text("Written: {file}, fingerprint {fingerprint}", file=out, fingerprint=report.fingerprint))
        if sources or corrections:
            output.say(Text("To play with it: dilmar --lexicon {file} play", file=output.shell_word(out)))

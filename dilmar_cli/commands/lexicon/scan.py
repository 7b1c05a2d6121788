import sys
from itertools import chain
from pathlib import Path

import click

from dilmar.support import Text
from dilmar.wordtools import read_texts, scan_words
from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import encoding_option, force_option, json_option, out_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import sheets
from dilmar_cli.views import lexicons

_COLUMNS = ("word", "pos", "tier", "count", "forms", "example")


@command(
    Text("Show how much of a text is known, and what is not."),
    Text(
        "A TEXT is a text file, a folder of .txt files, or -. The commonest unknown words come as a table: "
        "fill in its pos column, and give it to `lexicon add --file` or `lexicon build --with-bundled`."
    ),
    examples=["dilmar lexicon scan story.txt --out unknown.csv"],
)
@click.argument("texts", metavar="TEXT...", shell_complete=FILES, nargs=-1, required=True)
@option("--top", metavar="N", type=click.IntRange(0), default=50, show_default=True, help=Text("Rows; 0 for all."))
@out_option
@force_option
@encoding_option
@json_option
@click.pass_obj
def scan(
    settings: Settings, texts: tuple[str, ...], top: int, out: Path | None, force: bool, encoding: str | None
) -> None:
    terminal = settings.terminal
    sheets.check_out(out, force)
    counted = read_texts(texts, encoding)
    result = scan_words(settings.lexicon, counted)
    unknown, summary = result.unknown[: top or None], lexicons.scan_summary(result)
    rows = [
        (word, "proper_noun" if is_name else "", "", count, " ".join(forms), example)
        for word, count, forms, example, is_name in unknown
    ]
    delimiter = "," if out and out.suffix.lower() == ".csv" else "\t"
    if out:
        sheets.write_out(sheets.csv_lines(_COLUMNS, rows, delimiter), out, for_excel=True)
    if settings.json:
        terminal.print_json(lexicons.scan_json(result, top or None))
    elif out:
        terminal.say_lines([summary, Text("Written: {files}", files=[out])])
    elif sys.stdout.isatty():
        terminal.say_lines([summary, *lexicons.unknown_lines(result, top or None)])
    else:
        # As comments, so that all of the output can be saved, labelled and built from.
        comments = [f"# {line}\n" for line in terminal.text(summary).splitlines()]
        table_lines = sheets.csv_lines(_COLUMNS, rows, delimiter) if rows else ()
        sheets.write_out(chain(comments, table_lines), None, for_excel=False)

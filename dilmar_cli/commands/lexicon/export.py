from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from dilmar.lexicon import DroppedRow
from dilmar.support import InputError, Text, not_one_of, printable
from dilmar.wordtools import Filter, dropped_rows, search_words
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.lexicon.filters import filter_options
from dilmar_cli.commands.options import force_option, json_option, out_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.reports import sheets
from pipeline.report import DROPPED
from pipeline.vocabulary import ROLES

_FORMATS = ("text", "csv", "json")
_COLUMNS = [role for role in ROLES if role != "active"]


@command(
    Text("Print the playable words in alphabet order."),
    Text(
        "As text, and with --json, these are the words alone. CSV and --format json have their labels and glosses too."
    ),
    examples=["dilmar lexicon export > words.txt", "dilmar lexicon export --tier common --out common.csv"],
)
@filter_options
@option("--dropped", is_flag=True, help=Text("List the rows that the build refused, each with its reason."))
@option("--reason", "reasons", metavar="REASON", multiple=True, help=Text("Only the rows dropped for this reason."))
@option("--format", "kind", type=click.Choice(_FORMATS), help=Text("By default text, or as --out ends."))
@out_option
@force_option
@json_option
@click.pass_obj
def export(
    settings: Settings,
    wanted: Filter,
    dropped: bool,
    reasons: tuple[str, ...],
    kind: str | None,
    out: Path | None,
    force: bool,
) -> None:
    suffix = out.suffix.lower()[1:] if out else ""
    sheets.check_out(out, force)
    kind = kind or (suffix if suffix in _FORMATS else "text")
    if settings.json and not out and kind == "csv":
        raise InputError("usage", Text("--json does not go with --format csv."))
    as_json = kind == "json" or (settings.json and not out)
    rows: Iterable[dict[str, object]]
    if dropped or reasons:
        columns, rows = list(DroppedRow._fields), _dropped(settings, wanted, reasons)
    else:
        columns = ["word"] if kind == "text" else _COLUMNS
        rows = ({name: getattr(entry, name) for name in columns} for entry in search_words(settings.lexicon, wanted))
    if as_json:
        lines: Iterable[str] = [
            settings.terminal.to_json([row["word"] if len(row) == 1 else row for row in rows]) + "\n"
        ]
    elif kind == "csv":
        lines = sheets.csv_lines(columns, (row.values() for row in rows))
    else:
        lines = (_as_text(row) + "\n" for row in rows)
    sheets.write_out(lines, out, for_excel=kind == "csv")
    if out and settings.json:
        settings.terminal.print_json({"out": str(out)})
    elif out:
        settings.terminal.say(Text("Written: {files}", files=[out]))


def _dropped(settings: Settings, wanted: Filter, reasons: tuple[str, ...]) -> Iterator[dict[str, object]]:
    if wanted.tiers or wanted.gloss is not None or (wanted.vulgar, wanted.doubtful) != (None, None):
        raise InputError("usage", Text("A dropped row has no tier, gloss or flag to choose by."))
    names = [name.strip() for reason in reasons for name in reason.split(",")]
    for name in names:
        if name not in DROPPED:
            raise not_one_of(name, DROPPED)
    return (row._asdict() for row in dropped_rows(settings.lexicon, wanted, names))


def _as_text(row: dict[str, object]) -> str:
    if "reason" not in row:
        return str(row["word"])
    return "\t".join(
        printable(str(cell)) for cell in (row["spelling"], row["reason"], f"{row['source']}:{row['line']}")
    )

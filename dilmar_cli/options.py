"""Options that several commands share."""

from pathlib import Path

import click


def _note_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    ctx.obj.json = wanted


json_option = click.option(
    "--json", is_flag=True, expose_value=False, callback=_note_json, help="Print one JSON value."
)
encoding_option = click.option("--encoding", metavar="NAME", help="The encoding of the input, if the guess fails.")
force_option = click.option("--force", is_flag=True, help="Replace the --out file if it exists.")
out_option = click.option(
    "--out",
    metavar="FILE",
    callback=lambda ctx, option, name: None if name in (None, "-") else Path(name),
    help="Write to a file. Excel can open a .csv.",
)

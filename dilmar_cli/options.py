"""Options that several commands share."""

import click


def _note_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    ctx.obj.json = wanted


json_option = click.option(
    "--json", is_flag=True, expose_value=False, callback=_note_json, help="Print one JSON value."
)
encoding_option = click.option("--encoding", metavar="NAME", help="The encoding of the input, if the guess fails.")

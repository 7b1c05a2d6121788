"""`lexicon stats` and `lexicon diff`."""

import click

from dilmar.lexicon import Lexicon
from dilmar.support import Text
from dilmar.wordtools import difference, stats_of
from dilmar_cli.commands.completion import FILES
from dilmar_cli.commands.declaring import command
from dilmar_cli.commands.options import json_option
from dilmar_cli.commands.settings import Settings
from dilmar_cli.views import lexicons


@command(Text("Count the words by length, label and first letter."), examples=["dilmar lexicon stats"])
@json_option
@click.pass_obj
def stats(settings: Settings) -> None:
    from dilmar.matches import checked_share

    figures = stats_of(settings.lexicon)
    share = checked_share(settings.lexicon) if figures.checked else 0.0
    settings.show(lexicons.stats_lines(figures, share), {**figures._asdict(), "checked_moves": share})


@command(
    Text("Show how two built lexicons differ."),
    Text("A word is added (+), removed (-) or relabelled (~). The personal list is left out of both."),
    examples=["dilmar lexicon diff old.sqlite new.sqlite"],
)
@click.argument("old", shell_complete=FILES)
@click.argument("new", shell_complete=FILES)
@json_option
@click.pass_obj
def diff(settings: Settings, old: str, new: str) -> None:
    found = difference(Lexicon(old), Lexicon(new))
    settings.show(lexicons.difference_lines(found), lexicons.difference_json(found))

"""Options that several commands share."""

import datetime
import math
from pathlib import Path
from typing import Any, NamedTuple

import click

from dilmar.support import Text
from dilmar_cli.commands.completion import FILES, names_or_files
from dilmar_cli.commands.declaring import Decorator, option, option_group
from dilmar_cli.terminal import has_full_screen
from dilmar_cli.views import words


class Number(click.FloatRange):
    """Click lets `nan` into any range."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:  # noqa: ANN401
        number = float(super().convert(value, param, ctx))
        if math.isnan(number):
            self.fail("nan is not a number.", param, ctx)
        return number


def _note_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if not ctx.resilient_parsing:  # Shell completion parses a command without running it.
        ctx.obj.json = wanted


json_option = option(
    "--json", is_flag=True, expose_value=False, callback=_note_json, help=Text("Print one JSON value.")
)
encoding_option = option("--encoding", metavar="NAME", help=Text("The encoding of the input, if the guess fails."))
game_option = option("--game", metavar="N", type=click.IntRange(1), help=Text("Only game N of each log."))
workers_option = option(
    "--workers", metavar="N", type=click.IntRange(1, 256), help=Text("Processes to use."), usual=Text("all cores")
)
html_option = option("--html", metavar="FILE", type=click.Path(path_type=Path), help=Text("Write a web page."))
force_option = option("--force", is_flag=True, help=Text("Replace the --out file if it exists."))
out_option = option(
    "--out",
    metavar="FILE",
    callback=lambda ctx, option, name: None if name in (None, "-") else Path(name),
    shell_complete=FILES,
    help=Text("Write to a file. Excel can open a .csv."),
)
dictionary_option = option(
    "--dictionary",
    metavar="NAME",
    default="sozdikqor",
    envvar="DILMAR_DICTIONARY",
    show_default=True,
    show_envvar=True,
    shell_complete=names_or_files(*words.DICTIONARIES),
    help=Text("Where words link to: {names}, or an address with {{word}} in it.", names=list(words.DICTIONARIES)),
)


class ModeWanted(NamedTuple):
    plain: bool
    screen_reader: bool

    @property
    def is_full_screen(self) -> bool:
        return has_full_screen() and not (self.plain or self.screen_reader)


line_mode_options = option_group(
    "mode",
    ModeWanted,
    option("--plain", is_flag=True, help=Text("Play a line at a time, not on the full screen.")),
    option(
        "--screen-reader",
        is_flag=True,
        envvar="DILMAR_SCREEN_READER",
        show_envvar=True,
        help=Text("Line mode, with the board told in words."),
    ),
)


def nodes_option(default: int) -> Decorator:
    from dilmar.solver import MAX_NODES  # Only the commands that search load the engine.

    return option(
        "--nodes",
        metavar="N",
        type=click.IntRange(1, MAX_NODES),
        default=default,
        show_default=True,
        help=Text("Positions to search. More is slower and surer."),
    )


def day_options(today: Text, another_day: Text) -> Decorator:
    """Gives a command `day`, which is None unless one of the two options names it."""

    def chosen_day(daily: bool, date: datetime.datetime | None) -> datetime.date | None:
        return date.date() if date else datetime.date.today() if daily else None

    return option_group(
        "day",
        chosen_day,
        option("--daily", is_flag=True, help=today),
        option("--date", metavar="YYYY-MM-DD", type=click.DateTime(["%Y-%m-%d"]), help=another_day),
    )

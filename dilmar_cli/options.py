"""Options that several commands share."""

import functools
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from dilmar.solver import MAX_NODES

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


class Number(click.FloatRange):
    """Click lets `nan` into any range."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:  # noqa: ANN401
        number = float(super().convert(value, param, ctx))
        if math.isnan(number):
            self.fail("nan is not a number.", param, ctx)
        return number


def gathered(name: str, options: Sequence[Decorator], gather: Callable[[Callable[[str], Any]], object]) -> Decorator:
    """Gives a command `options` as its one argument `name`. `gather` makes that, taking each option by its name."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_argument(*arguments: object, **values: object) -> None:
            value = gather(values.pop)
            command(*arguments, **values, **{name: value})

        decorated: Command = with_argument
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def _note_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if not ctx.resilient_parsing:  # Shell completion parses a command without running it.
        ctx.obj.json = wanted


json_option = click.option(
    "--json", is_flag=True, expose_value=False, callback=_note_json, help="Print one JSON value."
)
encoding_option = click.option("--encoding", metavar="NAME", help="The encoding of the input, if the guess fails.")
game_option = click.option("--game", metavar="N", type=click.IntRange(1), help="Only game N of each log.")
workers_option = click.option(
    "--workers", metavar="N", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]"
)
html_option = click.option("--html", metavar="FILE", type=click.Path(path_type=Path), help="Write a web page.")
force_option = click.option("--force", is_flag=True, help="Replace the --out file if it exists.")
out_option = click.option(
    "--out",
    metavar="FILE",
    callback=lambda ctx, option, name: None if name in (None, "-") else Path(name),
    help="Write to a file. Excel can open a .csv.",
)


def nodes_option(default: int) -> Decorator:
    return click.option(
        "--nodes",
        metavar="N",
        type=click.IntRange(1, MAX_NODES),
        default=default,
        show_default=True,
        help="Positions to search. More is slower and surer.",
    )

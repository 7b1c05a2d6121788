"""What the shell completes an argument to."""

from collections.abc import Callable

import click
from click.shell_completion import CompletionItem

Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def names_or_files(*names: str) -> Completer:
    """The names that fit, or else a file. With nothing typed, a lone name does not hide the files."""

    def complete(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        fitting = [CompletionItem(name) for name in names if name.startswith(typed) and (typed or len(names) > 1)]
        return fitting or [CompletionItem(typed, type="file")]

    return complete


FILES = names_or_files()


def complete_log(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from dilmar.logs import LAST

    return names_or_files(LAST)(ctx, parameter, typed)

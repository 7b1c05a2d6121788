"""Shell completion. What an argument completes to follows from the name that `--help` shows for it."""

from collections.abc import Sequence
from functools import partial

import click
from click.shell_completion import CompletionItem, get_completion_class

from dilmar.bots import BUILT_IN
from dilmar_cli.meanings import DICTIONARIES
from dilmar_cli.play import LAST

_PATHS = ("FILE", "LOG", "SOURCE", "TEXT", "OLD", "NEW", "DIR")


def script(cli: click.Command, shell: str) -> str:
    completion = get_completion_class(shell)
    assert completion
    return completion(cli, {}, "dilmar", "_DILMAR_COMPLETE").source()


def teach(command: click.Command) -> None:
    for parameter in command.params:
        shown = parameter.metavar or str(parameter.name).upper()
        names = [*BUILT_IN] if parameter.name in ("bot", "bots") else [LAST] if "LOG" in shown else []
        if parameter.name == "dictionary":
            parameter._custom_shell_complete = partial(_complete, list(DICTIONARIES))
        elif names or any(word in shown for word in _PATHS):
            parameter._custom_shell_complete = partial(_complete, names)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            if below := command.get_command(context, name):
                teach(below)


def _complete(
    names: Sequence[str], context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    """The names that fit, or else a file. With nothing typed, a lone name does not hide the files."""
    fitting = [CompletionItem(name) for name in names if name.startswith(typed) and (typed or len(names) > 1)]
    return fitting or [CompletionItem(typed, type="file")]

"""Commands and options whose help is made of messages, so that it comes in the user's language."""

import os
from collections.abc import Callable, Sequence
from functools import partial, wraps
from inspect import signature
from typing import Any

import click

from dilmar.support import Joined, Text
from dilmar_cli.locale import choose_language

Callback = Callable[..., None]
Decorator = Callable[[Callback], Callback]

LANGUAGE_VARIABLE = "DILMAR_LANG"


class Option(click.Option):
    """`usual` says what holds without the option, where that is not its default value."""

    def __init__(self, names: Sequence[str], help: Text, usual: object = None, **settings: Any) -> None:  # noqa: ANN401
        super().__init__(names, help=str(help), **settings)
        self._text, self._usual = help, usual

    def described(self, ctx: click.Context) -> Text:
        extra = self.get_help_extra(ctx)
        usual = extra.get("default", self._usual)
        notes: list[Text | str] = [Text("variable: {name}", name=name) for name in extra.get("envvars", ())]
        notes += [] if usual is None else [Text("default: {value}", value=usual)]
        notes += [extra["range"]] if "range" in extra else []
        return Joined("{text}  [{notes}]", text=self._text, notes=notes) if notes else self._text


class Command(click.Command):
    """The first of `paragraphs` is the summary."""

    def __init__(self, name: str, paragraphs: Sequence[Text], examples: Sequence[str], **settings: Any) -> None:  # noqa: ANN401
        super().__init__(name, **settings)
        self.help = str(paragraphs[0])
        self.paragraphs, self.examples = paragraphs, examples

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        show = choose_language(ctx.find_root().params.get("lang") or os.environ.get(LANGUAGE_VARIABLE)).render
        formatter.write_usage(ctx.command_path, " ".join(self.collect_usage_pieces(ctx)), show(Text("Usage")) + ": ")
        with formatter.indentation():
            for paragraph in self.paragraphs:
                formatter.write_paragraph()
                formatter.write_text(show(paragraph))
            with formatter.section(show(Text("Example"))):
                formatter.write_text("\n".join(["\b", *self.examples]))
        for title, rows in ((Text("Options"), self._option_rows(ctx)), (Text("Commands"), self._command_rows(ctx))):
            if rows:
                with formatter.section(show(title)):
                    formatter.write_dl([(name, show(text)) for name, text in rows])

    def _option_rows(self, ctx: click.Context) -> list[tuple[str, Text]]:
        return [
            (record[0], option.described(ctx) if isinstance(option, Option) else Text("Show this help and exit."))
            for option in self.get_params(ctx)
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx))
        ]

    def _command_rows(self, ctx: click.Context) -> list[tuple[str, Text]]:
        return []


class Group(Command, click.Group):
    def _command_rows(self, ctx: click.Context) -> list[tuple[str, Text]]:
        below = ((name, self.get_command(ctx, name)) for name in self.list_commands(ctx))
        return [(name, command.paragraphs[0]) for name, command in below if isinstance(command, Command)]


def command(*paragraphs: Text, examples: Sequence[str]) -> Callable[[Callback], click.Command]:
    return click.command(cls=Command, paragraphs=paragraphs, examples=examples)


option = partial(click.option, cls=Option)


def option_group(name: str, make: Callable[..., object], *options: Decorator) -> Decorator:
    """Gives a command the one argument `name`: what `make` returns for the options, which its parameters name."""

    def decorate(callback: Callback) -> Callback:
        @wraps(callback)
        def with_group(*arguments: object, **values: object) -> None:
            group = make(**{parameter: values.pop(parameter) for parameter in signature(make).parameters})
            callback(*arguments, **values, **{name: group})

        decorated: Callback = with_group
        for decorator in reversed(options):
            decorated = decorator(decorated)
        return decorated

    return decorate

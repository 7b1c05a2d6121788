"""The command: global options, lazily loaded commands, and the turning of errors into exit statuses."""

import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

import click
from click.shell_completion import get_completion_class

import dilmar
from dilmar.support import DilmarError, Joined, Text, os_cause
from dilmar_cli.commands import FILES, LANGUAGE_VARIABLE, Group, Settings, option
from dilmar_cli.locale import LANGUAGES, choose_language
from dilmar_cli.views import moves

COMMANDS = (
    "play",
    "serve",
    "games",
    "validate",
    "moves",
    "solve",
    "replay",
    "analyze",
    "standings",
    "puzzle",
    "simulate",
    "bot",
    "lexicon",
)
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Dilmar(Group):
    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        """It waits for --lang, wherever that stands."""
        if found := super().get_help_option(ctx):
            found.is_eager = False
        return found

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"dilmar_cli.commands.{cmd_name}"), cmd_name)
        return command

    def make_context(self, *arguments: Any, **settings: Any) -> click.Context:  # noqa: ANN401
        try:
            return super().make_context(*arguments, **settings)
        except KeyboardInterrupt:  # Click would call it an abort, with the status of a "no".
            sys.exit(_INTERRUPTED)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except DilmarError as error:
            ctx.exit(_report(error, ctx.obj))
        except click.NoSuchOption as error:
            if error.option_name not in ("--lang", "--lexicon"):
                raise
            text = Text("Put {option} before the name of the command.", option=error.option_name)
            ctx.exit(_report(DilmarError("usage", text), ctx.obj))
        except KeyboardInterrupt:
            click.echo(err=True)
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            _discard_output()
            ctx.exit(_PIPE_CLOSED)
        except MemoryError:
            ctx.exit(_report(DilmarError("out_of_memory", Text("There is not enough memory.")), ctx.obj))
        except OSError as error:
            # Files report their own errors, so this is nearly always standard output on a full disk.
            ctx.obj.terminal.warn(_cannot_write(error))
            _discard_output()
            ctx.exit(2)


def _report(error: DilmarError, settings: Settings) -> int:
    settings.terminal.warn(error.text)
    if settings.json:
        settings.terminal.print_json({"error": moves.error_json(error)})
    return error.exit_status


def _discard_output() -> None:
    """Python flushes standard output on exit, and would print a second error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print_version(settings: Settings) -> None:
    from dilmar.engine import COMPILED

    finder = Text("compiled move finder") if COMPILED else Text("plain move finder, which is slower")
    settings.terminal.say(Joined("dilmar {version}, {finder}", version=dilmar.__version__, finder=finder))
    lexicon = settings.lexicon
    settings.terminal.say(
        Text("Lexicon {fingerprint}, playable words: {count}", fingerprint=lexicon.fingerprint, count=len(lexicon))
    )


@click.group(
    cls=_Dilmar,
    name="dilmar",
    paragraphs=[Text("Dilmar, the Kazakh word game: add one letter, find a new word.")],
    examples=["dilmar --lang en play"],
    invoke_without_command=True,
    no_args_is_help=True,
    subcommand_metavar="COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@option(
    "--lexicon",
    metavar="FILE",
    shell_complete=FILES,
    envvar="DILMAR_LEXICON",
    show_envvar=True,
    help=Text("A built lexicon to use instead of the bundled one."),
)
@option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    envvar=LANGUAGE_VARIABLE,
    is_eager=True,
    show_envvar=True,
    help=Text("The language of messages."),
)
@option("--version", is_flag=True, help=Text("Show the version, the move finder and the lexicon's fingerprint."))
@option("--completion", type=click.Choice(("bash", "zsh", "fish")), help=Text("Print the shell's completion script."))
@click.pass_context
def cli(ctx: click.Context, lexicon: str | None, lang: str | None, version: bool, completion: str | None) -> None:
    ctx.obj = Settings(lexicon, choose_language(lang, "kk" if ctx.invoked_subcommand == "play" else "en"))
    if version:
        _print_version(ctx.obj)
    elif completion and (shell := get_completion_class(completion)):
        click.echo(shell(cli, {}, "dilmar", "_DILMAR_COMPLETE").source())
    elif ctx.invoked_subcommand is None:
        ctx.fail("Missing command.")
    if version or completion:
        ctx.exit()


def run() -> None:
    """Faults of the standard streams that arise outside a command, as in printing --help, end here."""
    _set_up_streams()
    try:
        try:
            cli(prog_name="dilmar", windows_expand_args=expands_patterns(sys.argv[1:]))
        finally:
            sys.stdout.flush()
    except OSError as error:
        _discard_output()
        if not isinstance(error, BrokenPipeError):
            with suppress(OSError):
                click.echo(_cannot_write(error).render(choose_language(os.environ.get(LANGUAGE_VARIABLE))), err=True)
        sys.exit(_PIPE_CLOSED if isinstance(error, BrokenPipeError) else 2)


def expands_patterns(arguments: Sequence[str]) -> bool:
    """On Windows Click puts file names in place of `?` and `*`, which in a search are for words."""
    return not any(pair in (("lexicon", "search"), ("lexicon", "export")) for pair in pairwise(arguments))


def _cannot_write(error: OSError) -> Text:
    return Text("Cannot write it: {cause}.", cause=os_cause(error))


def _set_up_streams() -> None:
    """UTF-8, with nothing in place of a closed one. Output is buffered: without that, Python ignores a short write."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w" if number else "r", encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.RawIOBase):
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), line_buffering=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

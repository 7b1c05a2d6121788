from pathlib import Path
from typing import Any

import click

from dilmar.analysis import HUMAN
from dilmar.bots import BUILT_IN
from dilmar.support import InputError, Text
from dilmar_cli import output
from dilmar_cli.meanings import dictionary_option, link_pattern
from dilmar_cli.options import encoding_option
from dilmar_cli.play import (
    DEFAULT_BOT,
    LATEST,
    Controller,
    LineMode,
    Request,
    session,
    set_up,
    telling,
    unfinished_game,
)
from dilmar_cli.prompt import confirm, prepare_input
from dilmar_cli.settings import Settings, warn_if_slow


@click.command()
@click.option(
    "--bot",
    metavar="NAME",
    help=f"The opponent: {', '.join(BUILT_IN)}, {HUMAN} or file.py:Class.  [default: {DEFAULT_BOT}]",
)
@click.option("--start", metavar="WORD", help="The five-letter start word.  [default: a random one]")
@click.option("--seed", metavar="N", type=int, help="The same seed gives the same start word and replies.")
@click.option("--second", is_flag=True, help="Let the bot move first.")
@click.option("--plain", is_flag=True, help="Play a line at a time, not on the full screen.")
@click.option(
    "--screen-reader",
    is_flag=True,
    envvar="DILMAR_SCREEN_READER",
    show_envvar=True,
    help="Line mode, with the board told in words.",
)
@click.option("--new", is_flag=True, help="Start a new game even if one is unfinished.")
@click.option(
    "--resume", metavar="[LOG]", is_flag=False, flag_value=LATEST, help="Go on with LOG, or the last unfinished game."
)
@click.option("--save", metavar="LOG", type=click.Path(path_type=Path), help="Save here, not in the saves folder.")
@encoding_option
@dictionary_option
@click.pass_obj
def play(settings: Settings, /, dictionary: str, plain: bool, screen_reader: bool, **options: Any) -> None:  # noqa: ANN401
    """Play against the bot, or against a friend.

    Click or type a word to play it. The game is saved after every move.

    \b
    Example:
      dilmar play --bot easy --start қалам
    """
    request, pattern = Request(**options), link_pattern(dictionary)
    old = unfinished_game(settings.lexicon, request)
    warn_if_slow()
    if output.has_full_screen() and not (plain or screen_reader):
        from dilmar_cli.screen import DilmarApp

        session.run(DilmarApp(pattern, old or _saved(settings, request), offer=old is not None))
        return
    prepare_input()
    if old and not confirm(Text("{text} Go on with it?", text=telling.unfinished(old)), default=True):
        old.close()
        old = None
    session.run(LineMode(old or _saved(settings, request), pattern, screen_reader))


def _saved(settings: Settings, request: Request) -> Controller:
    controller = set_up(settings.lexicon, request)
    if not (controller.over and controller.saved):
        controller.save()
    if error := controller.save_error:
        if request.save:
            controller.close()
            raise InputError("unwritable", error)
        output.warn(Text("{error} The game will not be saved; choose a place with --save.", error=error))
    return controller

from pathlib import Path
from typing import Any

import click

from dilmar import InputError
from dilmar._bots import BUILT_IN
from dilmar._text import Text
from dilmar_cli import output
from dilmar_cli.links import DEFAULT_DICTIONARY, DICTIONARIES, link_pattern
from dilmar_cli.options import encoding_option
from dilmar_cli.play.line_mode import LineMode, offer_to_go_on, prepare_input
from dilmar_cli.play.setup import DEFAULT_BOT, LATEST, Request, set_up
from dilmar_cli.settings import Settings, warn_if_slow


@click.command()
@click.option("--bot", metavar="NAME", help=f"The opponent: {', '.join(BUILT_IN)}.  [default: {DEFAULT_BOT}]")
@click.option("--start", metavar="WORD", help="The five-letter start word.  [default: a random one]")
@click.option("--seed", metavar="N", type=int, help="The same seed gives the same start word and replies.")
@click.option("--second", is_flag=True, help="Let the bot move first.")
@click.option("--plain", is_flag=True, expose_value=False, help="Play a line at a time (the only mode so far).")
@click.option("--new", is_flag=True, help="Start a new game even if one is unfinished.")
@click.option(
    "--resume", metavar="[LOG]", is_flag=False, flag_value=LATEST, help="Go on with LOG, or the last unfinished game."
)
@click.option("--save", metavar="LOG", type=click.Path(path_type=Path), help="Save here, not in the saves folder.")
@encoding_option
@click.option(
    "--dictionary",
    metavar="NAME",
    default=DEFAULT_DICTIONARY,
    envvar="DILMAR_DICTIONARY",
    show_default=True,
    show_envvar=True,
    help=f"Where words link to: {', '.join(DICTIONARIES)}, or an address with {{word}} in it.",
)
@click.pass_obj
def play(settings: Settings, /, dictionary: str, **options: Any) -> None:  # noqa: ANN401
    """Play against the bot.

    Type a word to play it. The game is saved after every move.

    \b
    Example:
      dilmar play --bot random --start қалам
    """
    request, pattern = Request(**options), link_pattern(dictionary)
    prepare_input()
    controller = set_up(settings.lexicon, request, offer_to_go_on)
    warn_if_slow()
    try:
        if not (controller.game.end and controller.saved):
            controller.save()
    except InputError as error:
        if request.save:
            raise
        output.warn(Text("{error} The game will not be saved; choose a place with --save.", error=error.text))
    LineMode(controller, pattern).run()

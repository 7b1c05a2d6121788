import datetime
import os
from pathlib import Path

import click

from dilmar.bots import BOT_NAMES, BUILT_IN, LEVEL_BY_NAME
from dilmar.lexicon import Lexicon
from dilmar.logs import HUMAN, find_log
from dilmar.session import (
    AUTO,
    DEFAULT_BOT,
    SaveFile,
    Seating,
    Session,
    daily_game,
    deal,
    find_unfinished,
    join,
    latest_if_unfinished,
    resume,
)
from dilmar.support import STANDARD_INPUT, InputError, Text, preference, printable
from dilmar_cli.commands.completion import complete_log, names_or_files
from dilmar_cli.commands.declaring import command, option
from dilmar_cli.commands.options import ModeWanted, day_options, dictionary_option, encoding_option, line_mode_options
from dilmar_cli.commands.settings import Settings
from dilmar_cli.terminal import Terminal, line_mode, modes, prompt
from dilmar_cli.views import sessions, words

_LONGEST_NAME = 60
_LATEST = ""
"""The value of `--resume` when it names no log."""


def _split_names(ctx: click.Context, parameter: click.Parameter, written: str | None) -> tuple[str, ...]:
    names = () if written is None else tuple(" ".join(printable(name).split()) for name in written.split(","))
    if len(names) > 2 or any(len(name) > _LONGEST_NAME for name in names):
        text = Text("Give two names with a comma between, each of at most {limit} characters.", limit=_LONGEST_NAME)
        raise InputError("usage", text)
    return names


@command(
    Text("Play against the bot, or against a friend."),
    Text("Click or type a word to play it. The game is saved after every move."),
    examples=["dilmar play --bot easy --start қалам"],
)
@option(
    "--bot",
    metavar="NAME",
    shell_complete=names_or_files(*BUILT_IN, AUTO, HUMAN),
    help=Text("The opponent: {names} or file.py:Class.", names=[*BOT_NAMES, AUTO, HUMAN]),
    usual=Text("the level last chosen in the menu, or {bot}", bot=DEFAULT_BOT),
)
@day_options(Text("Today's game, the same for everyone with this lexicon."), Text("The daily game of another day."))
@option("--start", metavar="WORD", help=Text("The five-letter start word."), usual=Text("a random one"))
@option("--seed", metavar="N", type=int, help=Text("The same seed gives the same start word and replies."))
@option("--second", is_flag=True, help=Text("Let the bot move first."))
@option("--names", metavar="A,B", callback=_split_names, help=Text("The names of the first player and the second."))
@option(
    "--clock",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    help=Text("The time for a move, between two people. Running out is a pass."),
)
@option("--join", "link", metavar="URL", help=Text("Take a seat in a game on a server, by its link."))
@line_mode_options
@option("--new", is_flag=True, help=Text("Start a new game even if one is unfinished."))
@option(
    "--resume",
    "log",
    metavar="[LOG]",
    shell_complete=complete_log,
    is_flag=False,
    flag_value=_LATEST,
    help=Text("Go on with LOG, or the last unfinished game."),
)
@option(
    "--save",
    metavar="LOG",
    shell_complete=complete_log,
    type=click.Path(path_type=Path),
    help=Text("Save here, not in the saves folder."),
)
@encoding_option
@dictionary_option
@click.pass_obj
def play(
    settings: Settings,
    bot: str | None,
    day: datetime.date | None,
    start: str | None,
    seed: int | None,
    second: bool,
    names: tuple[str, ...],
    clock: int | None,
    link: str | None,
    mode: ModeWanted,
    new: bool,
    log: str | None,
    save: Path | None,
    encoding: str | None,
    dictionary: str,
) -> None:
    terminal, lexicon, pattern = settings.terminal, settings.lexicon, words.link_pattern(dictionary)
    seating = Seating(bot, seed, second, names, clock)
    if log is not None and (new or start is not None):
        raise InputError("usage", Text("--resume does not go with --new or --start."))

    if day and (second or any(given is not None for given in (bot, start, seed, clock, log))):
        raise InputError("usage", Text("The daily game sets its own start word, opponent, seed and sides."))

    if link and (second or any(given is not None for given in (day, bot, start, seed, clock, log, save))):
        raise InputError("usage", Text("A game on a server is set up already. Give only your name, with --names."))

    def asked_for() -> Session:
        if link:
            return join(lexicon, link, next(filter(None, names), ""), terminal.language.code)
        if day:
            session = daily_game(lexicon, day, names, save)
        elif log is None:
            session = deal(
                lexicon,
                seating._replace(bot=bot or preference("level", [*LEVEL_BY_NAME, AUTO])),
                start,
                SaveFile.unused(save),
            )
        else:
            session = resume(lexicon, _log_to_resume(lexicon, log, save), seating, save=save, encoding=encoding)
        _save_at_first(terminal, session, must=save is not None)
        return session

    asks_for_another = (
        new
        or second
        or names
        or any(given is not None for given in (link, day, start, seed, clock, log, save, encoding))
    )
    old = None if asks_for_another else latest_if_unfinished(lexicon, bot)
    settings.warn_if_slow()
    if mode.is_full_screen:
        from dilmar_cli.screen import DilmarApp

        modes.run(terminal, DilmarApp(terminal.language, pattern, old or asked_for(), offer=old is not None))
        return
    prompt.prepare_input()
    if old and not prompt.confirm(terminal, Text("{text} Go on with it?", text=sessions.unfinished(old)), default=True):
        old.close()
        old = None
    modes.run(terminal, line_mode.LineMode(terminal, old or asked_for(), pattern, mode.screen_reader))


def _log_to_resume(lexicon: Lexicon, log: str, save: Path | None) -> Path:
    if log == STANDARD_INPUT:
        raise InputError("usage", Text("--resume needs a file: standard input is for the moves."))
    if log != _LATEST:
        return Path(find_log(log))
    return save if save and os.path.exists(save) else find_unfinished(lexicon)  # noqa: PTH110


def _save_at_first(terminal: Terminal, session: Session, must: bool) -> None:
    if not (session.over and session.is_saved):
        session.save()
    if error := session.save_error:
        if must:
            session.close()
            raise error
        terminal.warn(Text("{error} The game will not be saved; choose a place with --save.", error=error.text))

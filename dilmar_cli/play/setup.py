"""From the options of `play` to a game: a new one, or a saved one to go on with."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from dilmar import Game, InputError, Lexicon, Record, read_log
from dilmar._bots import parse_bot
from dilmar._game import SIDES
from dilmar._text import Text
from dilmar._textfile import STANDARD_INPUT
from dilmar_cli.play.controller import Controller
from dilmar_cli.play.saves import SaveFile, autosaves

DEFAULT_BOT = "medium"
LATEST = ""
"""The value of `--resume` when it names no log."""


class Request(NamedTuple):
    """The options of `play` that choose the game."""

    bot: str | None
    start: str | None
    seed: int | None
    second: bool
    new: bool
    resume: str | None
    save: Path | None
    encoding: str | None


def set_up(lexicon: Lexicon, request: Request, wants_to_go_on: Callable[[Controller], bool]) -> Controller:
    if request.bot is not None:
        request = request._replace(bot=str(parse_bot(request.bot)))
    if request.resume is not None:
        if request.new or request.start is not None:
            raise InputError("usage", Text("--resume does not go with --new or --start."))
        return _resume(lexicon, request, _log_to_resume(lexicon, request))
    asks_for_new = request.new or request.second or (request.start, request.seed, request.save) != (None, None, None)
    if not asks_for_new and (latest := next(autosaves(), None)):
        with suppress(InputError):
            old = _resume(lexicon, request._replace(bot=None), latest)
            if old.game.moves and not old.game.end and request.bot in (None, old.bot_name) and wants_to_go_on(old):
                return old
    return _new_game(lexicon, request)


def _new_game(lexicon: Lexicon, request: Request) -> Controller:
    headers = _settings(request, {}, human=0)
    start = request.start
    if start is None:
        starts = lexicon._start_words(familiar=True)
        start = starts[int(Random(headers["seed"]).random() * len(starts))]
    return Controller(Game(lexicon, start), headers, SaveFile.unused(request.save))


def _log_to_resume(lexicon: Lexicon, request: Request) -> Path:
    if request.resume == STANDARD_INPUT:
        raise InputError("usage", Text("--resume needs a file: standard input is for the moves."))
    if request.resume:
        return Path(request.resume)
    if request.save and os.path.exists(request.save):  # noqa: PTH110
        return request.save
    for path in autosaves():
        with suppress(InputError):
            if not _last_game(path, None)[1].replay(lexicon).end:
                return path
    raise InputError("no_saved_game", Text("There is no unfinished game to go on with."))


def _resume(lexicon: Lexicon, request: Request, path: Path) -> Controller:
    games, record = _last_game(path, request.encoding)
    game = record.replay(lexicon)
    # A log of many games is left as it is: its last game goes on in a file of its own.
    in_place = games == 1 and os.path.realpath(request.save or path) == os.path.realpath(path)
    save = SaveFile(path) if in_place else SaveFile.unused(request.save)
    return Controller(game, _settings(request, record.headers, human=game.turn), save, record._comments)


def _last_game(path: Path, encoding: str | None) -> tuple[int, Record]:
    return deque(enumerate(read_log(path, encoding=encoding), 1), maxlen=1)[0]


def _settings(request: Request, saved: dict[str, str], human: int) -> dict[str, str]:
    """The log's headers: an option comes before what was saved, and that before the default."""
    side = saved.get("human", "").lower()
    return {
        **saved,
        "bot": request.bot or saved.get("bot") or DEFAULT_BOT,
        "seed": str(request.seed) if request.seed is not None else saved.get("seed") or str(Random().randrange(10**9)),
        "human": SIDES[1] if request.second else side if side in SIDES else SIDES[human],
    }

"""From the options of `play` to a game: a new one, or a saved one to go on with."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from dilmar.analysis import HUMAN
from dilmar.bots import parse_bot
from dilmar.lexicon import Lexicon
from dilmar.logs import result_of
from dilmar.rules import SIDES, Game
from dilmar.support import STANDARD_INPUT, InputError, Text, clip, pick, saves_folder
from dilmar_cli.play.controller import Controller
from dilmar_cli.play.saves import SaveFile, begun_games, find_log, last_game

DEFAULT_BOT = "medium"
LATEST = ""
"""The value of `--resume` when it names no log."""


class Request(NamedTuple):
    """The options of `play` that choose the game."""

    bot: str | None = None
    start: str | None = None
    seed: int | None = None
    second: bool = False
    new: bool = False
    resume: str | None = None
    save: Path | None = None
    encoding: str | None = None


def unfinished_game(lexicon: Lexicon, request: Request) -> Controller | None:
    """The latest game, if it is unfinished and the options ask for nothing else."""
    if request._replace(bot=None) == Request():
        for latest in islice(begun_games(), 1):
            with suppress(InputError):
                record = last_game(latest)[1]
                is_same_bot = request.bot is None or _opponent(request.bot) == record.headers.get("bot")
                if is_same_bot and not result_of(record.replay(lexicon), record.headers):
                    return _resume(lexicon, request, latest)
    return None


def set_up(lexicon: Lexicon, request: Request) -> Controller:
    if request.resume is not None:
        if request.new or request.start is not None:
            raise InputError("usage", Text("--resume does not go with --new or --start."))
        return _resume(lexicon, request, _log_to_resume(lexicon, request))
    headers = _settings(request, {}, human=0)
    start = request.start
    if start is None:
        start = pick(lexicon.start_words(familiar=True), Random(headers["seed"]))
    return Controller(Game(lexicon, start), headers, SaveFile.unused(request.save))


def rematch(controller: Controller) -> Controller:
    return set_up(controller.game.lexicon, Request(controller.bot_name, second=bool(controller.human)))


def play_on(game: Game, bot: str | None = None) -> Controller:
    """A new game from a position in an old one, for the side that is to move."""
    return Controller(game, _settings(Request(bot), {}, human=game.turn), SaveFile())


def _log_to_resume(lexicon: Lexicon, request: Request) -> Path:
    if request.resume == STANDARD_INPUT:
        raise InputError("usage", Text("--resume needs a file: standard input is for the moves."))
    if request.resume:
        return Path(find_log(request.resume))
    if request.save and os.path.exists(request.save):  # noqa: PTH110
        return request.save
    for path in begun_games():
        with suppress(InputError):
            record = last_game(path)[1]
            if not result_of(record.replay(lexicon), record.headers):
                return path
    raise InputError("no_saved_game", Text("There is no unfinished game to go on with."))


def _resume(lexicon: Lexicon, request: Request, path: Path) -> Controller:
    games, record = last_game(path, request.encoding)
    game = record.replay(lexicon)
    headers = _settings(request, record.headers, human=game.turn)
    is_own = os.path.realpath(path.parent) == os.path.realpath(saves_folder())
    if not (request.bot or is_own or headers["bot"] == HUMAN) and parse_bot(headers["bot"]).source:
        text = Text("The log names a program as its bot. To run it, give --bot {name}", name=clip(headers["bot"]))
        raise InputError("unknown_bot", text, str(path))
    # A log of many games is left as it is: its last game goes on in a file of its own.
    in_place = games == 1 and os.path.realpath(request.save or path) == os.path.realpath(path)
    return Controller(game, headers, SaveFile(path) if in_place else SaveFile.unused(request.save), record._comments)


def _settings(request: Request, saved: dict[str, str], human: int) -> dict[str, str]:
    """The log's headers: an option comes before what was saved, and that before the default."""
    side = saved.get("human", "").lower()
    return {
        **saved,
        "bot": _opponent(request.bot or saved.get("bot") or DEFAULT_BOT),
        "seed": str(request.seed) if request.seed is not None else saved.get("seed") or str(Random().randrange(10**9)),
        "human": SIDES[1] if request.second else side if side in SIDES else SIDES[human],
    }


def _opponent(name: str) -> str:
    return HUMAN if name.strip().lower() == HUMAN else str(parse_bot(name).from_anywhere())

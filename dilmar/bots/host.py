"""The process in which a user's bot runs. It answers the requests of plug_in.py, over its standard streams."""

import ast
import importlib
import importlib.util
import os
import pickle
import random
import re
import sys
import sysconfig
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from dilmar.board import Move
from dilmar.bots.builtin import ForfeitError
from dilmar.bots.hosted import judged
from dilmar.bots.names import BotName
from dilmar.bots.sources import own_files
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.support import InputError, Text, clip, unreadable

_ADDRESS = re.compile(" at 0x[0-9a-fA-F]+")  # It would differ from run to run.
_OWN_FOLDERS = (Path(__file__).parents[1], *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")))


class Player:
    """The user's class, with an instance of it for each game."""

    _bot: Any = None

    def load(self, spec: BotName, lexicon: Lexicon, folder: Path) -> dict[str, bytes]:
        self._lexicon = lexicon
        root = (folder / spec.file).parent if spec.file else folder
        sys.path.insert(0, str(root))
        before = set(sys.modules)
        module = _import_file(folder / spec.file) if spec.file else importlib.import_module(str(spec.source))
        kind = getattr(module, spec.name, None)
        if not (isinstance(kind, type) and callable(getattr(kind, "choose", None))):
            raise InputError("bad_bot", Text("it has no class {name} with a method choose.", name=spec.name))
        self._make = partial(kind, **{name: _literal(value) for name, value in spec.options})
        self._bot = self._make()
        files = (Path(getattr(sys.modules[name], "__file__", None) or "") for name in sys.modules.keys() - before)
        return own_files(root, [file for file in files if file.suffix == ".py" and _is_users(file)])

    def choose(self, is_new: bool, state: dict[str, Any], seed: float) -> Move | str | None:
        random.seed(seed)  # So that a bot which uses the module's own functions repeats as well.
        if is_new:
            self.close()
            self._bot = self._make()
        game = Game.__new__(Game)
        vars(game).update(state, lexicon=self._lexicon)
        move = self._bot.choose(game, random.Random(seed))
        if isinstance(move, Move):
            return Move(str(move.cell), str(move.letter), str(move.word), tuple(map(str, move.path)))
        if move is None or isinstance(move, str):
            return move and str(move)
        raise InputError(
            "bad_bot", Text("it returned {value}, which is not a move.", value=clip(_ADDRESS.sub("", repr(move))))
        )

    def close(self) -> None:
        bot, self._bot = self._bot, None
        if callable(close := getattr(bot, "close", None)):
            close()


def choose_here(spec: BotName, game: Game, rng: random.Random) -> Move | None:
    """A plug-in's move, made in this process: what it raises is not caught, and a debugger can stop in it."""
    player = Player()
    try:
        player.load(spec, game.lexicon, Path.cwd())
        with redirect_stdout(sys.stderr):
            return judged(game, player.choose(False, game.__getstate__(), rng.random()))
    finally:
        player.close()


def serve() -> None:
    # The pipes move out of the way, so that what the bot prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    player = Player()
    act: Callable[..., object] = player.load
    with suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(requests)
            try:
                reply = act(*request)
            except BaseException as error:  # noqa: BLE001  Whatever the bot raises, it forfeits and the match goes on.
                reply = forfeit = ForfeitError("exception", _describe(error))
                forfeit.traceback = "".join(traceback.format_exception(error))
            pickle.dump(reply, replies)
            replies.flush()
            act = player.choose
    try:
        player.close()
    except Exception:  # noqa: BLE001
        traceback.print_exc()
    os._exit(0)  # Not waiting for the threads and processes that the bot has left.


def _import_file(path: Path) -> ModuleType:
    try:
        path.read_bytes()
    except OSError as error:
        raise InputError("bad_bot", unreadable(path, error).text) from error
    name = path.stem if path.stem not in sys.modules else f"bot_{path.stem}"
    found = importlib.util.spec_from_file_location(name, path)
    if not (found and found.loader):
        raise ImportError(path.name)
    module = sys.modules[name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module


def _literal(value: str) -> object:
    with suppress(ValueError, SyntaxError):
        return ast.literal_eval(value)
    return value


def _is_users(file: Path) -> bool:
    return file.is_file() and not any(map(file.is_relative_to, _OWN_FOLDERS))


def _describe(error: BaseException) -> Text:
    """Names the bot's own line, by its file's name alone: the report is the same on every machine."""
    if isinstance(error, InputError) and error.code == "bad_bot":
        return error.text
    what = f"{type(error).__name__}: {_ADDRESS.sub('', str(error))[:200]}".removesuffix(": ")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_users(Path(frame.filename))]
    if not frames:
        return Text("it raised {error}", error=what)
    file, line = Path(frames[-1].filename).name, frames[-1].lineno
    return Text("it raised {error} ({file}, line {line})", error=what, file=file, line=line)

"""A user's bot. It runs in a process of its own (host.py), so whatever it does costs it only the game."""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from typing import IO, Any

from dilmar.board import IllegalMoveError, Move
from dilmar.bots.builtin import Bot, ForfeitError
from dilmar.bots.names import BotName
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.solver import Poll, never
from dilmar.support import InputError, Text

_LOAD_SECONDS = 30
_POLL_SECONDS = 0.05
_PACKAGE_ROOT = str(Path(__file__).parents[2])
# Not `-m`, which would let a file in the current folder stand in for one of the host's own modules.
_HOST = f"import sys; sys.path[:] = [*sys.path[1:], {_PACKAGE_ROOT!r}]; from dilmar.bots.host import serve; serve()"

Reply = tuple[Text | None, Any]
"""What went wrong, or else the answer."""


class PlugIn(Bot):
    """Raises InputError if the class cannot be loaded."""

    def __init__(self, spec: BotName, lexicon: Lexicon, move_seconds: float, folder: Path) -> None:
        self._load = spec, lexicon, folder
        self._move_seconds = move_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._is_new = False
        try:
            self.sources = self._start()
        except ForfeitError as error:
            self.close()
            text = Text("The bot “{name}” cannot be loaded: {cause}", name=spec, cause=error.text)
            raise InputError("bad_bot", text) from error

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        if self._process is None:
            self._start()
        is_new, self._is_new = self._is_new, False
        state = {**game.__getstate__(), "lexicon": None}
        move = self._ask((is_new, state, rng.random()), self._move_seconds, poll)
        try:
            return game.check(move)
        except IllegalMoveError as error:
            text = Text("it played “{move}”. {text}", move=move, text=error.text)
            raise ForfeitError("illegal_move", text) from error

    def new_game(self) -> None:
        self._is_new = True

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> dict[str, bytes]:
        # A fixed hash seed keeps the order of sets, and so the bot's games, the same from run to run.
        environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        pipe = subprocess.PIPE
        self._process = subprocess.Popen([sys.executable, "-c", _HOST], stdin=pipe, stdout=pipe, env=environment)
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        threading.Thread(target=_listen, args=(self._process.stdout, self._replies), daemon=True).start()
        sources: dict[str, bytes] = self._ask(self._load, max(_LOAD_SECONDS, self._move_seconds), never)
        return sources

    def _ask(self, request: object, seconds: float, poll: Poll) -> Any:  # noqa: ANN401
        assert self._process and self._process.stdin  # noqa: PT018
        try:
            with suppress(OSError):  # If it has died, the listener says so.
                pickle.dump(request, self._process.stdin)
                self._process.stdin.flush()
            fault, answer = self._reply(seconds, poll)
        except BaseException:
            self.close()  # Its late answer must not be taken for the next.
            raise
        if fault:
            raise ForfeitError("exception", fault)
        return answer

    def _reply(self, seconds: float, poll: Poll) -> Reply:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            poll()
            with suppress(Empty):
                if reply := self._replies.get(timeout=_POLL_SECONDS):
                    return reply
                raise ForfeitError("crash", Text("its process ended."))
        raise ForfeitError("timeout", Text("it gave no answer within {seconds} s.", seconds=f"{seconds:g}"))


def _listen(stream: IO[bytes], replies: SimpleQueue[Reply | None]) -> None:
    with stream, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(stream))
    replies.put(None)

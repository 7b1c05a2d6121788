"""A user's bot, in a process of its own, so that whatever it does costs it only the game."""

import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from typing import IO, Any

from dilmar.board import IllegalMoveError, Move
from dilmar.bots.builtin import Bot, ForfeitError
from dilmar.rules import Game
from dilmar.solver import Poll, never
from dilmar.support import Child, Text, clip

_LOAD_SECONDS = 30
_POLL_SECONDS = 0.05
# A wait that overran by more than this was not running: the match was suspended, or the machine slept.
_LONGEST_OVERRUN = 0.25


class HostedBot(Bot):
    """A subclass says how to start it, what to send it and how to read its answers."""

    def __init__(self, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._child: Child | None = None
        self.load_seconds = max(_LOAD_SECONDS, move_seconds)

    def start(self) -> None:
        raise NotImplementedError

    def request(self, game: Game, rng: Random) -> bytes:
        raise NotImplementedError

    def read_answers(self, stream: IO[bytes]) -> Iterator[object]:
        """Runs in a thread. An answer that is a ForfeitError is raised."""
        raise NotImplementedError

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        if self._child is None:
            self.start()
        return judged(game, self.ask(self.request(game, rng), self._move_seconds, poll))

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            self._requests.put(None)
            child.end()

    def run(self, command: Sequence[str], folder: Path | None = None) -> None:
        # A fixed hash seed keeps the order of a Python bot's sets, and so its games, the same from run to run.
        self._child = Child(command, {**os.environ, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}, folder)
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[object] = SimpleQueue()
        process = self._child.process
        threading.Thread(target=_write, args=(process.stdin, self._requests), daemon=True).start()
        threading.Thread(target=self._listen, args=(process.stdout, self._answers), daemon=True).start()

    def ask(self, request: bytes, seconds: float, poll: Poll = never) -> Any:  # noqa: ANN401
        assert self._child
        self._child.is_busy = True
        self._requests.put(request)
        try:
            answer = self._wait(self._child, seconds, poll)
        except BaseException:
            self.close()  # Its late answer must not be taken for the next.
            raise
        self._child.is_busy = False
        if isinstance(answer, ForfeitError):
            raise answer
        return answer

    def _wait(self, child: Child, seconds: float, poll: Poll) -> object:
        left, has_ended = seconds, False
        while left > 0:
            poll()
            began = time.monotonic()
            try:
                answer = self._answers.get(timeout=min(_POLL_SECONDS, left))
            except Empty:
                # What it started may hold its output open after it has gone.
                answer, has_ended = _ENDED if has_ended else _NOT_YET, child.process.poll() is not None
            waited = time.monotonic() - began
            suspended = waited if waited > _POLL_SECONDS + _LONGEST_OVERRUN else 0
            self.suspended_seconds += suspended
            left -= waited - suspended
            if answer is _ENDED:
                raise ForfeitError("crash", Text("its process ended."))
            if answer is not _NOT_YET:
                return answer
        raise ForfeitError("timeout", Text("it gave no answer within {seconds} s.", seconds=f"{seconds:g}"))

    def _listen(self, stream: IO[bytes], answers: SimpleQueue[object]) -> None:
        with stream, suppress(OSError):
            for answer in self.read_answers(stream):
                answers.put(answer)
        answers.put(_ENDED)


_ENDED, _NOT_YET = object(), object()


def judged(game: Game, move: Move | str | None) -> Move | None:
    try:
        return game.check(move)
    except IllegalMoveError as error:
        text = Text("it played “{move}”. {text}", move=clip(str(move)), text=error.text)
        raise ForfeitError("illegal_move", text) from error


def _write(stream: IO[bytes], requests: SimpleQueue[bytes | None]) -> None:
    """In a thread, since a bot that does not read would block the writer. If it has died, the listener says so."""
    with suppress(OSError, ValueError), stream:
        for request in iter(requests.get, None):
            stream.write(request)
            stream.flush()

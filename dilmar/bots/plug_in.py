"""A user's Python class as a bot. host.py is the other end."""

import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import IO

from dilmar.bots.builtin import ForfeitError
from dilmar.bots.hosted import HostedBot
from dilmar.bots.names import BotName, cannot_load
from dilmar.lexicon import Lexicon
from dilmar.rules import Game

_PACKAGE_ROOT = str(Path(__file__).parents[2])
# Not `-m`, which would let a file in the current folder stand in for one of the host's own modules.
_HOST = f"import sys; sys.path[:] = [*sys.path[1:], {_PACKAGE_ROOT!r}]; from dilmar.bots.host import serve; serve()"


class PlugIn(HostedBot):
    """Raises InputError if the class cannot be loaded."""

    def __init__(self, spec: BotName, lexicon: Lexicon, move_seconds: float, folder: Path) -> None:
        super().__init__(move_seconds)
        self._load = spec, lexicon, folder
        self._is_new = False
        try:
            self.start()
        except ForfeitError as error:
            self.close()
            raise cannot_load(spec, error.text) from error

    def start(self) -> None:
        self.run([sys.executable, "-c", _HOST])
        self.sources = self.ask(pickle.dumps(self._load), self.load_seconds)

    def new_game(self) -> None:
        self._is_new = True

    def request(self, game: Game, rng: Random) -> bytes:
        is_new, self._is_new = self._is_new, False
        return pickle.dumps((is_new, {**game.__getstate__(), "lexicon": None}, rng.random()))

    def read_answers(self, stream: IO[bytes]) -> Iterator[object]:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                yield pickle.load(stream)

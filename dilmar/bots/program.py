"""The protocol for bots in any language, from both ends: a line of JSON for each move, and a line in answer."""

import hashlib
import json
import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import IO

from dilmar.board import Move
from dilmar.bots.builtin import ForfeitError
from dilmar.bots.hosted import HostedBot
from dilmar.bots.names import BotName, cannot_load
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.solver import Poll, never
from dilmar.support import OWN_ENCODING, InputError, Text, os_cause

LONGEST_REQUEST = 10_000_000

_LONGEST_ANSWER = 10_000
_SEEDS = 2**31
_EXAMPLE = '{"board": "...../...../қалам/...../.....", "used": ["қалам"]}'


class Program(HostedBot):
    """It serves one game after another. Raises InputError if it cannot be started."""

    def __init__(self, spec: BotName, move_seconds: float, folder: Path) -> None:
        super().__init__(move_seconds)
        self._spec, self._folder = spec, folder
        self.start()

    def start(self) -> None:
        try:
            command = [word.strip('"') for word in shlex.split(self._spec.name, posix=os.name != "nt")]
            self.run(command, self._folder)
        except (OSError, ValueError) as error:
            raise cannot_load(self._spec, os_cause(error) if isinstance(error, OSError) else str(error)) from error
        # A match is not extended once the program, or a script that it is given, has changed.
        files = {word: self._folder / word for word in command}
        self.sources = {word: _digest(file) for word, file in files.items() if os.path.isfile(file)}  # noqa: PTH113

    def request(self, game: Game, rng: Random) -> bytes:
        fields = {
            "board": str(game),
            "used": game.played_words,
            "scores": [game.scores[game.turn], game.scores[1 - game.turn]],
            "passes": game.passes,
            "seed": int(rng.random() * _SEEDS),
            "moves": list(map(str, game.legal_moves())),
        }
        return json.dumps(fields, ensure_ascii=False).encode() + b"\n"

    def read_answers(self, stream: IO[bytes]) -> Iterator[object]:
        while line := stream.readline(_LONGEST_ANSWER):
            if answer := line.decode(OWN_ENCODING, "replace").strip():
                yield answer

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        try:
            return super().choose(game, rng, poll)
        except ForfeitError:
            self.close()  # It may have more lines on the way, which would answer the next game's moves.
            raise


def _digest(file: Path) -> bytes:
    with suppress(OSError):
        return hashlib.sha256(file.read_bytes()).digest()
    return b""


def read_request(lexicon: Lexicon, line: str) -> tuple[Game, Random]:
    """Only `board` and `used` are needed."""
    try:
        fields = json.loads(line)
        board, used, scores, passes = (
            fields["board"],
            fields["used"],
            fields.get("scores", [0, 0]),
            fields.get("passes", 0),
        )
        own, other = scores
        is_sound = (
            isinstance(board, str)
            and isinstance(used, list)
            and all(type(n) is int and n >= 0 for n in (own, other, passes))
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_sound = False
    if not is_sound:
        text = Text(
            "A request is one line of JSON with a board and a list of used words, like {example}", example=_EXAMPLE
        )
        raise InputError("bad_request", text)
    seed = fields.get("seed")
    return Game.from_board(lexicon, board, used, scores=(own, other), passes=passes), Random(
        None if seed is None else str(seed)
    )

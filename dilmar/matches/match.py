"""A match: its schedule and its games. A game depends only on the settings and its own number."""

import hashlib
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from dilmar.board import Move
from dilmar.bots import BOTS_VERSION, MOVE_SECONDS, Bot, BotName, ForfeitError, make_bot
from dilmar.engine import COMPILED
from dilmar.lexicon import Lexicon, fingerprint_of
from dilmar.logs import MAX_GAMES, SavedGame
from dilmar.rules import Game
from dilmar.support import InputError, Text, shuffled

MAX_BOTS = 100
LOST = "lost"
"""The `end` of a game that killed every worker that tried it. It has no result."""

# Games to a task, so that one takes about a twentieth of a second.
_QUICK_BATCH, _LEVEL_BATCH = 200, 10


class PlayedGame(NamedTuple):
    """A finished game. The fields up to `moves` are the columns of results.csv."""

    game: int
    start: str
    first: str
    second: str
    first_score: int
    second_score: int
    result: str
    end: str
    moves: int
    first_seconds: float = 0
    second_seconds: float = 0
    words: str = ""
    """The moves' words with a comma between each two; a pass is empty."""
    cause: str = ""
    log: str = ""
    traceback: str = ""
    """Of a forfeit. It alone is not a column of the store."""


class Opening(NamedTuple):
    """Where a game starts: a start word, and any moves that were made before the bots took over."""

    start: str
    moves: tuple[Move | None, ...] = ()


@dataclass
class Match:
    """`games` games for each pairing: of every two bots, or in a gauntlet of the first with each other.

    Each start word is played twice running, once from each side.
    """

    lexicon: Lexicon
    bots: Sequence[BotName]
    games: int
    seed: int
    gauntlet: bool = False
    own_starts: Sequence[str] = ()
    move_seconds: float = MOVE_SECONDS
    positions: Sequence[Opening] = ()
    places: Mapping[int, tuple[BotName, Path]] = field(default_factory=dict)
    """By a bot's place: the name and folder to load it by, if it has been copied to another machine."""

    def __post_init__(self) -> None:
        if not 2 <= len(self.bots) <= MAX_BOTS:
            text = Text("A match needs 2 to {limit} bots. To let one play itself, name it twice.", limit=MAX_BOTS)
            raise InputError("bad_match", text)
        if self.games < 1:
            raise InputError("bad_match", Text("A match needs at least one game."))
        self.names = _told_apart([bot.label or str(bot) for bot in self.bots])
        self.pairings = [pair for pair in combinations(range(len(self.bots)), 2) if not (self.gauntlet and pair[0])]
        self.total = self.games * len(self.pairings)
        if self.total > MAX_GAMES:
            raise InputError("too_large", Text("A match may have at most {limit} games.", limit=MAX_GAMES))
        self.fingerprint = self.lexicon.fingerprint
        self._openings = self.positions or list(
            map(Opening, self.own_starts or shuffled(self.lexicon.start_words(), Random(f"starts {self.seed}")))
        )
        self._players: dict[int, Bot] = {}

    @cached_property
    def sources(self) -> dict[int, dict[str, bytes]]:
        """Each plug-in's own files, by its place. Raises InputError if one cannot be loaded."""
        found = {}
        for place, bot in enumerate(self.bots):
            if bot.source:
                with closing(make_bot(bot, self.lexicon, self.move_seconds)) as loaded:
                    found[place] = dict(loaded.sources)
        return found

    @property
    def settings(self) -> dict[str, object]:
        """All that decides the games, apart from their number."""
        searches = any(bot.searches for bot in self.bots)
        code = hashlib.sha256(repr(self.sources).encode()).hexdigest()[:8]
        return {
            "bots": list(map(str, self.bots)),
            "seed": self.seed,
            "lexicon": self.fingerprint,
            "bots_version": BOTS_VERSION if any(bot.level for bot in self.bots) else None,
            "gauntlet": self.gauntlet,
            "starts": fingerprint_of(self.own_starts) if self.own_starts else None,
            "names": self.names if any(bot.label for bot in self.bots) else None,
            "positions": fingerprint_of(map(repr, self.positions)) if self.positions else None,
            "plug_in_code": code if self.sources else None,
            "move_time": self.move_seconds if self.sources else None,
            "engine": ("compiled" if COMPILED else "plain") if searches else None,
        }

    def batches(self, done: int) -> Iterator[range]:
        """The numbers of the games after the first `done`, as tasks."""
        size = min(1 if bot.searches else _LEVEL_BATCH if bot.level else _QUICK_BATCH for bot in self.bots)
        return (range(first, min(first + size, self.total + 1)) for first in range(done + 1, self.total + 1, size))

    def seating(self, number: int) -> tuple[Opening, tuple[int, int]]:
        """The opening and the two bots. Pairings take turns, so a longer match begins with a shorter one's games."""
        lap, pairing = divmod(number - 1, len(self.pairings))
        start, is_return = divmod(lap, 2)
        one, other = self.pairings[pairing]
        return self._openings[start % len(self._openings)], (other, one) if is_return else (one, other)

    def play_batch(self, numbers: range) -> list[PlayedGame]:
        if self.lexicon.fingerprint != self.fingerprint:
            raise InputError("lexicon_changed", Text("The lexicon file has changed since the match began."))
        return list(map(self.play, numbers))

    def play(self, number: int) -> PlayedGame:
        (start, opening), places = self.seating(number)
        game, seconds, traceback = Game(self.lexicon, start, any_word=bool(self.positions)), [0.0, 0.0], ""
        for move in opening:
            game.play_unchecked(move)
        first, second = (self.names[place] for place in places)
        saved = SavedGame(game, {"first": first, "second": second, "game": str(number), "seed": str(self.seed)})
        try:
            play_out(game, list(map(self._player, places)), Random(f"{self.seed} {number}"), seconds)
        except ForfeitError as error:
            saved.forfeit(game.turn, str(error))
            traceback = error.traceback
        moves, outcome = game.moves, saved.outcome
        assert outcome
        return PlayedGame(
            number,
            start,
            first,
            second,
            *game.scores,
            result=outcome.result,
            end=outcome.end,
            moves=len(moves),
            first_seconds=seconds[0],
            second_seconds=seconds[1],
            words=",".join([move.word if move else "" for move in moves]),
            cause=outcome.cause,
            log=saved.log,
            traceback=traceback,
        )

    def lost(self, number: int) -> PlayedGame:
        (start, _), (first, second) = self.seating(number)
        return PlayedGame(number, start, self.names[first], self.names[second], 0, 0, "", LOST, 0)

    def close(self) -> None:
        while self._players:
            self._players.popitem()[1].close()

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_players": {}}

    def _player(self, place: int) -> Bot:
        if place not in self._players:
            spec, folder = self.places.get(place, (self.bots[place], None))
            self._players[place] = make_bot(spec, self.lexicon, self.move_seconds, folder)
        return self._players[place]


def play_out(game: Game, bots: Sequence[Bot], rng: Random, seconds: list[float]) -> None:
    """Adds each side's time to `seconds`."""
    for side, bot in enumerate(bots):
        bot.new_game()
        seconds[side] += bot.suspended_seconds
    side, clock = game.turn, time.perf_counter()
    try:
        while not game.end:
            game.play_unchecked(bots[side].choose(game, rng))
            before, clock = clock, time.perf_counter()
            seconds[side] += clock - before
            side = 1 - side
    finally:
        for side, bot in enumerate(bots):
            seconds[side] = max(seconds[side] - bot.suspended_seconds, 0)


def _told_apart(bots: Sequence[str]) -> list[str]:
    """Names for the results: a bot that enters twice is `greedy` and `greedy#2`."""
    entries = [bots[: place + 1].count(bot) for place, bot in enumerate(bots)]
    return [bot if entry == 1 else f"{bot}#{entry}" for bot, entry in zip(bots, entries, strict=True)]

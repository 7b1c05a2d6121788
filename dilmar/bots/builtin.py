"""The bots that come with the game. None plays a vulgar or a doubtful word."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby, islice
from random import Random
from types import MappingProxyType

from dilmar.board import Move
from dilmar.bots.ladder import SKILLS
from dilmar.bots.levels import LEVEL_BY_NAME
from dilmar.bots.skill import Skill, effort
from dilmar.engine import EXACT
from dilmar.rules import PASSES_TO_END, Game
from dilmar.solver import Poll, Solver, never
from dilmar.support import DilmarError, shuffled


class ForfeitError(DilmarError):
    """A user's bot raised, crashed, took too long or played an illegal move, and so loses the game."""

    traceback = ""


class Bot:
    """Sees a game and returns a legal move, or None to pass: one from the finder, or one that the referee passed."""

    sources: Mapping[str, bytes] = MappingProxyType({})
    """The user's files that loading it read, by their paths from its folder."""
    suspended_seconds = 0.0
    """The time in which it was awaited while Dilmar itself was not running."""

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        """Use only `rng.random()` for chance: it alone gives the same numbers in every Python version."""
        raise NotImplementedError

    def new_game(self) -> None:
        """Forget the last game."""

    def close(self) -> None:
        """Free what the bot holds."""


class RandomBot(Bot):
    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        return game.finder().draw(rng.random(), False)


class GreedyBot(Bot):
    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        return game.finder().draw(rng.random(), True)


class LevelBot(Bot):
    """Plays the best of the moves that its skill lets it find. It never gives up a move that it has seen is better."""

    def __init__(self, skill: Skill, nodes: int = 10_000) -> None:
        self._skill, self._nodes = skill, nodes

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        if game.passes == PASSES_TO_END - 1 and game.lead > 0:
            return None
        moves = self._found(game, rng)
        if not (moves and self._skill.depth):
            return next(iter(moves), None)
        # It must not count on a later word that it will not play.
        solver = Solver(game, self._nodes, moves, poll=poll, deepest=self._skill.depth, without=game.lexicon.withheld)
        move, value, depth = solver.latest
        # It passes only on proof that every word loses points, or two of these bots would pass from the first move.
        # And when behind it does not let the passes run out: any word leaves it more hope than that.
        must_play = game.lead < 0 and game.passes >= PASSES_TO_END - 2
        return None if value < 0 and depth == EXACT and not must_play else move

    def _found(self, game: Game, rng: Random) -> list[Move]:
        """Longest first. If it notices none, it goes on looking until it has the plainest word that it knows."""
        skill, lexicon, moves = self._skill, game.lexicon, fit_moves(game)
        in_turn = (move for _, alike in groupby(moves, lambda move: move.points) for move in shuffled([*alike], rng))
        noticed = (move for move in in_turn if skill.knows(lexicon, move.word) and skill.notices(move, rng))
        if found := list(noticed if skill.depth else islice(noticed, 1)):
            return found
        known = [move for move in moves if skill.knows(lexicon, move.word)]
        return sorted(known or [move for move in moves if lexicon.is_familiar(move.word)], key=effort)[:1]


def level_bot(level: int, **options: int) -> LevelBot:
    return LevelBot(Skill(*SKILLS[level - 1]), **options)


BUILT_IN: dict[str, Callable[..., Bot]] = {
    **{name: partial(level_bot, level) for name, level in LEVEL_BY_NAME.items()},
    "greedy": GreedyBot,
    "random": RandomBot,
}
BOTS_VERSION = 2
"""Raise it when a level would play another move than before: a match is not extended by other bots."""


def fit_moves(game: Game) -> list[Move]:
    withheld = game.lexicon.withheld
    return [move for move in game.legal_moves() if move.word not in withheld]

"""The bots that come with the game. None plays a vulgar or a doubtful word."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType

from dilmar.board import Move
from dilmar.engine import EXACT
from dilmar.lexicon import TIERS
from dilmar.rules import PASSES_TO_END, Game
from dilmar.solver import Poll, Solver, never
from dilmar.support import DilmarError, pick, shuffled


class ForfeitError(DilmarError):
    """A user's bot raised, crashed, took too long or played an illegal move, and so loses the game."""


class Bot:
    """Sees a game and returns a legal move, or None to pass: one from the finder, or one that the referee passed."""

    sources: Mapping[str, bytes] = MappingProxyType({})
    """The user's files that loading it read, by their paths from its folder."""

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


class EasyBot(Bot):
    """Looks for a common word of three to five letters. It takes a less common one only if it must."""

    _LENGTHS = (3, 3, 3, 3, 3, 3, 4, 4, 4, 5)

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        wanted = pick(self._LENGTHS, rng)

        def distance(move: Move) -> tuple[int, int, int]:
            tier = TIERS.index(game.lexicon.tier(move.word))
            return tier, max(move.points - max(self._LENGTHS), 0), abs(move.points - wanted)

        return min(shuffled(fit_moves(game), rng), key=distance, default=None)


class MediumBot(Bot):
    """Knows no rare word, does not look ahead, and often misses its longest word by a letter or two."""

    _MISSED = (0, 0, 0, 0, 1, 1, 1, 1, 2, 2)

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        moves = [move for move in game.legal_moves() if game.lexicon.is_familiar(move.word)]
        if not moves or _can_win_by_passing(game):
            return None
        wanted = moves[0].points - pick(self._MISSED, rng)
        return min(shuffled(moves, rng), key=lambda move: (move.points < wanted, abs(move.points - wanted)))


class MasterBot(Bot):
    _DEEPEST = EXACT

    def __init__(self, nodes: int = 10_000) -> None:
        self._nodes = nodes

    def choose(self, game: Game, rng: Random, poll: Poll = never) -> Move | None:
        if _can_win_by_passing(game):
            return None
        moves = sorted(shuffled(fit_moves(game), rng), key=lambda move: -move.points)
        move, value, depth = Solver(game, self._nodes, moves, poll=poll, deepest=self._DEEPEST).latest
        # It passes only on proof that every word loses points, or two of these bots would pass from the first move.
        # And when behind it does not let the passes run out: any word leaves it more hope than that.
        must_play = game.lead < 0 and game.passes >= PASSES_TO_END - 2
        return None if value < 0 and depth == EXACT and not must_play else move


class HardBot(MasterBot):
    """Weighs each word against the replies that it leaves, and looks no further."""

    _DEEPEST = 1

    def __init__(self) -> None:
        super().__init__()


BUILT_IN: dict[str, type[Bot]] = {
    "easy": EasyBot,
    "medium": MediumBot,
    "hard": HardBot,
    "master": MasterBot,
    "greedy": GreedyBot,
    "random": RandomBot,
}
LEVELS = ("easy", "medium", "hard", "master")


def fit_moves(game: Game) -> list[Move]:
    return [move for move in game.legal_moves() if move.word not in game.lexicon.withheld]


def _can_win_by_passing(game: Game) -> bool:
    return game.passes == PASSES_TO_END - 1 and game.lead > 0

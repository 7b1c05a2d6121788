"""The bots. A bot sees a game and returns a move, or None to pass; the referee checks it like anyone's."""

from random import Random
from typing import Protocol

from dilmar._errors import InputError
from dilmar._game import Game
from dilmar._notation import Move
from dilmar._text import Text, clip


class Bot(Protocol):
    def choose(self, game: Game, rng: Random) -> Move | None:
        """Use only `rng.random()` for chance: it alone gives the same numbers in every Python version."""


class RandomBot:
    """Plays any legal word, and passes only when it has none."""

    def choose(self, game: Game, rng: Random) -> Move | None:
        return game._live_finder().draw(rng.random(), False)


class GreedyBot:
    """Plays a longest word, and passes only when it has none."""

    def choose(self, game: Game, rng: Random) -> Move | None:
        return game._live_finder().draw(rng.random(), True)


BOTS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot}


def bot_name(spec: str) -> str:
    """The checked, usual spelling of a bot as a user named it."""
    name, _, options = spec.strip().lower().partition(":")
    if name not in BOTS:
        text = Text("There is no bot named “{name}”. The bots are: {names}.", name=clip(spec), names=list(BOTS))
        raise InputError("unknown_bot", text)
    if options:
        raise InputError("unknown_bot", Text("The bot “{name}” takes no options.", name=name))
    return name


def make_bot(spec: str) -> Bot:
    return BOTS[bot_name(spec)]()

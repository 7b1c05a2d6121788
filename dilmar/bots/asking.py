"""Asking any bot for one move, as its author would while debugging."""

import math
from contextlib import closing
from random import Random

from dilmar.board import Move
from dilmar.bots.names import PROGRAM, BotName, make_bot
from dilmar.rules import Game


def move_of(spec: BotName, game: Game, rng: Random) -> Move | None:
    """A plug-in runs in this process. Raises ForfeitError if the move is illegal."""
    if spec.source not in (None, PROGRAM):
        from dilmar.bots.host import choose_here

        return choose_here(spec, game, rng)
    with closing(make_bot(spec, game.lexicon, math.inf)) as bot:
        return bot.choose(game, rng)

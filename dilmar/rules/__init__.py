"""The referee, and a game that it keeps."""

from dilmar.rules.game import PASSES_TO_END, SIDES, Game
from dilmar.rules.referee import no_step, not_adjacent, ways_to_place

__all__ = ["PASSES_TO_END", "SIDES", "Game", "no_step", "not_adjacent", "ways_to_place"]

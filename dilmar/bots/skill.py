"""What makes one level weaker than another: the words that it knows, the chains that it sees, and how far it looks."""

import zlib
from random import Random
from typing import NamedTuple

from dilmar.board import Move, bends
from dilmar.lexicon import TIERS, Lexicon

WHOLE = 1000
"""Settings are in thousandths."""

# Even the plainest word is often overlooked. That makes a level's games vary, as a person's do.
_LEAST_EFFORT = 10


class Skill(NamedTuple):
    words: int
    """A WHOLE for each tier that it knows, from the common one on: 1500 is all of that and half of the standard."""
    sight: int
    """The chance that it keeps hold of a chain through one more unit of effort."""
    depth: int
    """The moves that it looks ahead."""

    def knows(self, lexicon: Lexicon, word: str) -> bool:
        """The same words in every game, and a higher level knows all that a lower one does."""
        return TIERS.index(lexicon.tier(word)) * WHOLE + zlib.crc32(word.encode()) % WHOLE < self.words

    def notices(self, move: Move, rng: Random) -> bool:
        return self.sight == WHOLE or rng.random() < (self.sight / WHOLE) ** effort(move)


def effort(move: Move) -> int:
    """How hard a move is to see: a unit more for each letter, and for each bend in its chain."""
    return _LEAST_EFFORT + move.points + bends(move.path)

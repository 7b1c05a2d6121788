"""Choosing the word that a person's game starts with."""

from random import Random

from dilmar.kazakh import is_case_form, possible_bases
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.support import shuffled

_EASY_LENGTH = 4
_EASY_MOVES = 3


def deal_word(lexicon: Lexicon, rng: Random) -> str:
    """A good start word; in a lexicon that has none, one that is at least not rare."""
    words = shuffled(lexicon.start_words(familiar=True), rng)
    return next((word for word in words if is_good_start(lexicon, word)), words[0])


def is_good_start(lexicon: Lexicon, word: str) -> bool:
    """Whether it is common, is not taken for a form of another word, and lets a beginner find a first move."""
    if lexicon.tier(word) != "common" or any(
        is_case_form(word, base) for base in possible_bases(word) & lexicon.playable
    ):
        return False
    replies = {move.word for move in Game(lexicon, word).legal_moves() if move.points >= _EASY_LENGTH}
    return sum(lexicon.tier(reply) == "common" for reply in replies - lexicon.withheld) >= _EASY_MOVES

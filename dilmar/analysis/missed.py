"""The one meaning of a missed word, for the end of a game, the analysis and the study list."""

from collections.abc import Iterable
from typing import NamedTuple

from dilmar.board import Move
from dilmar.rules import Game


class Missed(NamedTuple):
    number: int
    """Of the move at which it was there."""
    move: Move


def missed_words(game: Game, side: int) -> list[Missed]:
    """At each of a side's turns, the longest familiar word that outscores its move and that it never played.

    A word is listed once, at the first turn that missed it. The longest come first.
    """
    found = {move.word for move in game.moves[side::2] if move}
    missed: dict[str, Missed] = {}
    for position, played in game.positions():
        for move in position.legal_moves() if position.turn == side else ():
            if played and move.points <= played.points:
                break
            if game.lexicon.is_familiar(move.word) and move.word not in found:
                missed[move.word] = Missed(len(position.moves) + 1, move)
                break
    return longest_first(missed.values())


def met_words(game: Game, side: int) -> list[str]:
    """The start word and the opponent's words, if they are fit to teach."""
    words = [game.start, *(move.word for move in game.moves[1 - side :: 2] if move)]
    return [word for word in words if word in game.lexicon.playable and word not in game.lexicon.withheld]


def longest_first(missed: Iterable[Missed]) -> list[Missed]:
    return sorted(missed, key=lambda one: (-one.move.points, one.number))

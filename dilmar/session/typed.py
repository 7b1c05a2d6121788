"""What a person at the keyboard means by some text, which may be spelled loosely."""

import re
from itertools import product
from typing import NamedTuple

from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.kazakh import in_alphabet, letters_for, normalise
from dilmar.rules import Game
from dilmar.support import Text, clip

_WITH_CELL = re.compile(r"(\w\d) ?= ?(\S+) (\S+)(?: (.*))?")
_WORD_ALONE = re.compile(r"[\"«“]?([^\s\"«»“”]+)[\"»”]?")


class Meant(NamedTuple):
    """`moves` has None for a pass. Unless `as_typed`, the person must see a move before it is played."""

    moves: list[Move | None]
    as_typed: bool


def moves_meant(game: Game, text: str) -> Meant:
    """The legal moves that `text` may be, the likeliest first. If there is none, raises IllegalMoveError."""
    try:
        return Meant([game.check(text)], True)
    except AmbiguousMoveError as error:
        return Meant(list(error.options), True)
    except IllegalMoveError as error:
        refusal = error
    text = " ".join(text.split())
    if parts := _WITH_CELL.fullmatch(text):
        cell, keys, typed, chain = parts.groups("")
        places = [f"{cell}={letter} " for letter in letters_for(keys)]
    elif parts := _WORD_ALONE.fullmatch(text):
        typed, places, chain = parts[1], [""], ""
    else:
        raise refusal
    words = game.lexicon.loosely_spelled(typed)
    moves: list[Move | None] = []
    refusals = []
    for word, place in product(words, places):
        try:
            moves.append(game.check(f"{place}{word} {chain}" if place else f'"{word}"'))
        except AmbiguousMoveError as error:
            moves += error.options
        except IllegalMoveError as error:
            refusals.append(error)
    if moves:
        return Meant(moves, False)
    if refusals and not in_alphabet(normalise(typed)):
        # To hear that these are not Kazakh letters would not help, where the fault is the word's place.
        reason = Text("“{typed}” is read as “{word}”. {text}", typed=clip(typed), word=words[0], text=refusals[0].text)
        raise IllegalMoveError(refusals[0].code, reason)
    raise refusal

"""A game that one side gave up or forfeited. The rules know no such end, so a log tells of it in a header."""

from collections.abc import Mapping
from typing import NamedTuple

from dilmar.rules import SIDES, Game

RESIGNED = "resigned"
FORFEIT = "forfeit"
CAUSE = "cause"


class Concession(NamedTuple):
    how: str
    side: int


def concession(game: Game, headers: Mapping[str, str]) -> Concession | None:
    for how in () if game.end else (RESIGNED, FORFEIT):
        if (side := headers.get(how, "").lower()) in SIDES:
            return Concession(how, SIDES.index(side))
    return None


def result_of(game: Game, headers: Mapping[str, str]) -> str | None:
    conceded = concession(game, headers)
    return SIDES[1 - conceded.side] if conceded else game.result


def without_concession(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if name not in (RESIGNED, FORFEIT, CAUSE)}

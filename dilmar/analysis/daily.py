"""What the logs say of the daily games: each day's first try, the streak, and a game told without its words."""

import datetime
from collections.abc import Iterable
from itertools import count
from typing import Literal

from dilmar.logs import SavedGame

_NEAR = 2


def first_try(saves: Iterable[SavedGame], day: datetime.date) -> SavedGame | None:
    return next((saved for saved in saves if saved.daily == day and not saved.is_practice), None)


def streak(saves: Iterable[SavedGame], day: datetime.date) -> int:
    """The days in a row whose game was finished, up to `day`; or up to the day before, while `day` is still open."""
    finished = {saved.daily.toordinal() for saved in saves if saved.daily and saved.outcome and not saved.is_practice}
    last = day.toordinal() - (day.toordinal() not in finished)
    return next(length for length in count() if last - length not in finished)


def closeness(saved: SavedGame) -> list[Literal["longest", "near", "far"]]:
    """For each of the player's turns, how the word compares with the longest familiar one."""
    marks: list[Literal["longest", "near", "far"]] = []
    for position, played in reversed(saved.game.positions()):
        if position.turn == saved.own_side:
            familiar = (move for move in position.legal_moves() if position.lexicon.is_familiar(move.word))
            short = next((move.points for move in familiar), 0) - (played.points if played else 0)
            marks.append("longest" if short <= 0 else "near" if short <= _NEAR else "far")
    return marks

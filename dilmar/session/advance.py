"""Where a finished game leaves the player: the rating before it and after it, and the streak."""

import os
from typing import NamedTuple

from dilmar.analysis import Rating, as_rated, rated_games, rating_history, streak
from dilmar.lexicon import Lexicon
from dilmar.logs import own_games
from dilmar.session.session import Session


class Advance(NamedTuple):
    """The ratings are None if the game does not count, and the streak is 0 unless it is a daily game's first try."""

    before: Rating | None = None
    after: Rating | None = None
    streak: int = 0


def advance_of(session: Session) -> Advance:
    saved, file = session.saved, session.save_file and str(session.save_file.path)
    saves = list(own_games(session.game.lexicon)) if as_rated(saved) or saved.is_first_try else []
    others = [other for other in saves if os.path.realpath(str(other.file)) != os.path.realpath(str(file))]
    if len(others) == len(saves):  # It is not among the autosaves, which are all that a rating is of.
        return Advance()
    before, after = (rating_history(rated_games(some))[-1] if as_rated(saved) else None for some in (others, saves))
    return Advance(before, after, streak(saves, saved.daily) if saved.daily and saved.is_first_try else 0)


def even_level(lexicon: Lexicon) -> int:
    return rating_history(rated_games(own_games(lexicon)))[-1].level

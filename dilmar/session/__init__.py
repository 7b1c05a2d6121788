"""A game in play: turns, hints, undo, resigning and saving. It knows no screen and no language."""

from dilmar.session.dealing import is_good_start
from dilmar.session.save_file import SaveFile
from dilmar.session.session import Hint, Session
from dilmar.session.starting import (
    DEFAULT_BOT,
    Seating,
    deal,
    find_unfinished,
    latest_if_unfinished,
    play_on,
    resume,
    seating_of,
    start_game,
)
from dilmar.session.typed import moves_meant

__all__ = [
    "DEFAULT_BOT",
    "Hint",
    "SaveFile",
    "Seating",
    "Session",
    "deal",
    "find_unfinished",
    "is_good_start",
    "latest_if_unfinished",
    "moves_meant",
    "play_on",
    "resume",
    "seating_of",
    "start_game",
]

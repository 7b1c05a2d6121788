"""A game in play: turns, hints, undo, resigning and saving. It knows no screen and no language."""

from dilmar.session.advance import Advance, advance_of
from dilmar.session.daily import daily_game, deal_daily
from dilmar.session.dealing import is_good_start
from dilmar.session.puzzling import Attempt
from dilmar.session.remote import join
from dilmar.session.save_file import SaveFile
from dilmar.session.session import NO_HELP, Hint, Session
from dilmar.session.starting import (
    AUTO,
    DEFAULT_BOT,
    Seating,
    deal,
    find_unfinished,
    latest_if_unfinished,
    play_on,
    rematch,
    resume,
    seating_of,
    start_game,
)
from dilmar.session.typed import moves_meant

__all__ = [
    "AUTO",
    "DEFAULT_BOT",
    "NO_HELP",
    "Advance",
    "Attempt",
    "Hint",
    "SaveFile",
    "Seating",
    "Session",
    "advance_of",
    "daily_game",
    "deal",
    "deal_daily",
    "find_unfinished",
    "is_good_start",
    "join",
    "latest_if_unfinished",
    "moves_meant",
    "play_on",
    "rematch",
    "resume",
    "seating_of",
    "start_game",
]

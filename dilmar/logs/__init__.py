"""Games as text: reading, writing and finding logs, and a saved game as a type."""

from dilmar.logs.files import (
    LAST,
    autosaves,
    begun_games,
    check_player,
    find_log,
    last_game,
    nth_game,
    own_games,
    read_autosave,
    read_games,
    replay_logs,
)
from dilmar.logs.reading import MAX_GAMES, SUFFIX, read_log
from dilmar.logs.record import Comment, LogError, Record, name_key
from dilmar.logs.saved import HUMAN, Player, SavedGame
from dilmar.logs.writing import foreign_words, write_log

__all__ = [
    "HUMAN",
    "LAST",
    "MAX_GAMES",
    "SUFFIX",
    "Comment",
    "LogError",
    "Player",
    "Record",
    "SavedGame",
    "autosaves",
    "begun_games",
    "check_player",
    "find_log",
    "foreign_words",
    "last_game",
    "name_key",
    "nth_game",
    "own_games",
    "read_autosave",
    "read_games",
    "read_log",
    "replay_logs",
    "write_log",
]

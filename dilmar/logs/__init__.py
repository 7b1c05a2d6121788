"""Games as text: reading, writing and finding logs, and a saved game as a type."""

from dilmar.logs.reading import MAX_GAMES, SUFFIX, read_log
from dilmar.logs.record import Comment, LogError, Record
from dilmar.logs.saved import CAUSE, FORFEIT, RESIGNED, concession, result_of, without_concession
from dilmar.logs.writing import foreign_words, format_log, write_log

__all__ = [
    "CAUSE",
    "FORFEIT",
    "MAX_GAMES",
    "RESIGNED",
    "SUFFIX",
    "Comment",
    "LogError",
    "Record",
    "concession",
    "foreign_words",
    "format_log",
    "read_log",
    "result_of",
    "without_concession",
    "write_log",
]

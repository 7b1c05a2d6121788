"""A match folder. match.sqlite takes the games as they come, and the text files are written out from it.

It uses `sqlite3` alone: importing sqlite-utils takes as long as playing two thousand games.
"""

import csv
import json
import math
import re
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dilmar.board import SIZE
from dilmar.kazakh import in_alphabet
from dilmar.matches.match import LOST, Match, PlayedGame
from dilmar.rules import SIDES
from dilmar.support import InputError, Text, clip, newer_format, no_formula, replacing, unwritable, write_text

FORMAT_VERSION = 1
STORE = "match.sqlite"
GAMES = "games.dilmar"
RESULTS = "results.csv"
REPORT = "report.html"
FORFEITS = "forfeits"

# An upgrade may change these settings, and a finished match must still give its report.
_OF_THE_INSTALL = ("lexicon", "bots_version", "engine")
_APPLICATION_ID = int.from_bytes(b"DLMM", "big")
_COLUMNS = PlayedGame._fields[: PlayedGame._fields.index("moves") + 1]
_CANNOT_WRITE = re.compile("disk is full|I/O error|readonly|unable to open|locked")
_STORED = PlayedGame._fields[:-1]
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE games (
        game INTEGER PRIMARY KEY, start TEXT NOT NULL, first TEXT NOT NULL, second TEXT NOT NULL,
        first_score INTEGER NOT NULL, second_score INTEGER NOT NULL, result TEXT NOT NULL, end TEXT NOT NULL,
        moves INTEGER NOT NULL, first_seconds REAL NOT NULL, second_seconds REAL NOT NULL,
        words TEXT NOT NULL, cause TEXT NOT NULL, log TEXT NOT NULL
    )""",
)


class Folder:
    """Holds games 1 to some number, with no gap."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path = path
        self._database = database

    @property
    def fingerprint(self) -> str:
        """That of the lexicon which its games were played with."""
        return _readable(_stored_settings(self._database).get("lexicon", "")).strip('"')

    def check_extension(self, match: Match) -> None:
        """Raises InputError unless more games would be played with the words and the bots of those that it holds."""
        if differing := _differing(self._database, match, _OF_THE_INSTALL):
            text = Text(
                "The folder's games were played with other words or bots ({settings}), so no more can be added. "
                "Choose another --out.",
                settings=differing,
            )
            raise InputError("folder_in_use", text, str(self.path))

    def stored(self, match: Match) -> Iterator[PlayedGame]:
        """Without their logs. A row that this match cannot have written raises InputError."""
        rows = self._database.execute(f"SELECT {', '.join(_STORED[:-1])} FROM games ORDER BY game")
        for number, row in enumerate(rows, 1):
            played = PlayedGame(*row)
            if not _is_sound(played, number, match):
                raise _damaged(self.path, Text("game {number} has a value that cannot be right", number=number))
            yield played

    def store(self, played_games: Sequence[PlayedGame]) -> None:
        for played in played_games:
            if played.traceback:
                write_text(self.path / FORFEITS / f"game-{played.game}.txt", played.traceback)
        with self._database:
            rows = (played[:-1] for played in played_games)
            self._database.executemany(f"INSERT INTO games VALUES ({','.join('?' * len(_STORED))})", rows)

    def write_out(self) -> None:
        with (
            replacing(self.path / GAMES) as games_path,
            replacing(self.path / RESULTS) as results_path,
            games_path.open("wb") as games,
            results_path.open("w", encoding="utf-8", newline="") as results,
        ):
            table = csv.writer(results, lineterminator="\n")
            table.writerow(_COLUMNS)
            query = f"SELECT {', '.join(_COLUMNS)}, CAST(log AS BLOB) FROM games ORDER BY game"
            for game, start, first, second, *rest, log in self._database.execute(query):
                table.writerow((game, start, no_formula(first), no_formula(second), *rest))
                games.write(log and log + b"\n")


@contextmanager
def open_folder(path: Path, match: Match) -> Iterator[Folder]:
    """For this match alone, though perhaps with other words, and for one run at a time."""
    try:
        with ExitStack() as stack:
            path.mkdir(parents=True, exist_ok=True)
            if not (path / STORE).exists() and any((path / name).exists() for name in (GAMES, RESULTS, REPORT)):
                raise _other_files(path)
            stack.enter_context(FileLock(path / ".lock", timeout=0))
            database = stack.enter_context(closing(sqlite3.connect(path / STORE)))
            _claim(database, path, match)
            # Safe from a kill, and a power cut costs only the last games; unlike a sync for each batch, it is quick.
            database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            yield Folder(path, database)
    except Timeout as error:
        raise InputError("folder_in_use", Text("Another run is using this folder."), str(path)) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if _CANNOT_WRITE.search(str(error)):
            raise InputError("unwritable", Text("Cannot write it: {cause}.", cause=error), str(path / STORE)) from error
        raise _damaged(path, error) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(path, error) from error


def _claim(database: sqlite3.Connection, path: Path, match: Match) -> None:
    settings = match.settings
    if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
        with database:
            for statement in ("PRAGMA page_size = 16384", "BEGIN", *_SCHEMA):
                database.execute(statement)
            database.executemany(
                "INSERT INTO settings VALUES (?, ?)", [(k, json.dumps(v)) for k, v in settings.items()]
            )
    if database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise _other_files(path)
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise newer_format(version, str(path))
    if differing := _differing(database, match, settings.keys() - _OF_THE_INSTALL):
        text = Text(
            "The folder holds a match with other settings ({settings}). Choose another --out.", settings=differing
        )
        raise InputError("folder_in_use", text, str(path))
    [played] = database.execute("SELECT coalesce(max(game), 0) FROM games").fetchone()
    if played > match.total:
        least = -(-played // len(match.pairings))
        text = Text("The folder has more games already. Give --games {least} or more.", least=least)
        raise InputError("folder_in_use", text, str(path))


def _is_sound(played: PlayedGame, number: int, match: Match) -> bool:
    _, places = match.seating(number)
    counts, seconds = (
        (played.first_score, played.second_score, played.moves),
        (played.first_seconds, played.second_seconds),
    )
    return (
        (played.game, played.first, played.second) == (number, *(match.names[place] for place in places))
        and all(isinstance(text, str) for text in (played.start, played.words, played.cause, played.end))
        and all(isinstance(count, int) and 0 <= count < 1000 for count in counts)
        and all(isinstance(time, int | float) and 0 <= time < math.inf for time in seconds)
        and (played.result in (*SIDES, "draw") or played.end == LOST)
        and len(played.start) == SIZE
        and in_alphabet(played.start + played.words.replace(",", ""))
    )


def _damaged(path: Path, cause: object) -> InputError:
    text = Text("The store of this match is damaged ({cause}). Choose another --out.", cause=cause)
    return InputError("damaged_match", text, str(path / STORE))


def _stored_settings(database: sqlite3.Connection) -> dict[str, str]:
    return dict(database.execute("SELECT name, CAST(coalesce(value, '') AS TEXT) FROM settings"))


def _differing(database: sqlite3.Connection, match: Match, names: Collection[str]) -> list[str]:
    old = _stored_settings(database)
    return [
        f"{name}: {_readable(old.get(name, 'null'))} ≠ {json.dumps(value, ensure_ascii=False)}"
        for name, value in match.settings.items()
        if name in names and old.get(name, "null") != json.dumps(value)
    ]


def _readable(stored: str) -> str:
    try:
        return json.dumps(json.loads(stored), ensure_ascii=False)
    except (ValueError, RecursionError):
        return clip(stored)


def _other_files(path: Path) -> InputError:
    text = Text("The folder holds other files of the names that a match writes. Choose another --out.")
    return InputError("folder_in_use", text, str(path))

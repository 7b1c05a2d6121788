"""A built lexicon's file, with no personal list. The pipeline writes it; docs/schema.md describes it."""

import hashlib
import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from dilmar.lexicon.entry import Entry, split_names
from dilmar.lexicon.labels import REASONS, spelling_fault
from dilmar.support import InputError, Text, newer_format, unreadable

LEXICON_FORMAT = 2
APPLICATION_ID = b"DLMR"

_SQLITE_MAGIC = b"SQLite format 3\0"


class DroppedRow(NamedTuple):
    word: str
    spelling: str
    pos: tuple[str, ...]
    reason: str
    source: str
    line: int


def fingerprint_of(words: Iterable[str]) -> str:
    """The fingerprint of playable words that are in alphabet order."""
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:8]


def is_lexicon_file(path: Path) -> bool:
    """Whether the file's header says that it is a lexicon, sound or not."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(_SQLITE_MAGIC) and header[68:] == APPLICATION_ID


class LexiconFile:
    """It is opened for each question, so it needs no closing and serves any thread."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = os.fspath(path)
        self.path = Path(path).absolute()
        try:
            if not is_lexicon_file(self.path):
                text = Text("This is not a Dilmar lexicon. To make one from a table, run: dilmar lexicon build FILE")
                raise InputError("not_a_lexicon", text, self.name)
        except OSError as error:
            raise unreadable(self.name, error) from error
        [(version,)] = self.query("PRAGMA user_version")
        if version > LEXICON_FORMAT:
            raise newer_format(version, self.name)
        # Format 1 has no doubtful words and no Kazakh glosses.
        self._doubtful, kazakh = ("doubtful", "kk") if version > 1 else ("0", "NULL")
        columns = f"word, pos, tier, vulgar, ru, en, written_by, {self._doubtful}, {kazakh}"
        self._select_playable = f"SELECT {columns} FROM words LEFT JOIN glosses USING (word)"
        meta: dict[str, str] = dict(self.query("SELECT key, value FROM meta"))
        self.stamp = meta.get("stamp")
        # One string is read several times as fast as a row for each word. The fingerprint vouches for its order.
        [(words,)] = self.query("SELECT group_concat(word, char(10)) FROM words NOT INDEXED")
        self.words = tuple(str(words).split("\n")) if words else ()
        self.fingerprint = fingerprint_of(self.words)
        if self.fingerprint != meta.get("fingerprint"):
            raise self._damaged(Text("its words do not match its fingerprint"))

    def listed(self, database: sqlite3.Connection, word: str) -> Entry:
        """What the sources say of a normalised word."""
        if fault := spelling_fault(word):
            return Entry(word, False, reason=fault)
        for row in database.execute(f"{self._select_playable} WHERE word = ?", (word,)):
            return _playable(row)
        return _refused(word, database.execute("SELECT word, reason, pos FROM refused WHERE word = ?", (word,)))

    def refused_among(self, database: sqlite3.Connection, words: Collection[str]) -> set[str]:
        marks = ",".join("?" * len(words))
        return {word for (word,) in database.execute(f"SELECT word FROM refused WHERE word IN ({marks})", tuple(words))}

    def playable_entries(self) -> Iterator[Entry]:
        return map(_playable, self.query(f"{self._select_playable} ORDER BY id"))

    def withheld_words(self) -> set[str]:
        return {word for (word,) in self.query(f"SELECT word FROM words WHERE vulgar OR {self._doubtful}")}

    def refused_entries(self) -> Iterator[Entry]:
        """The verdict of the refused rows on each word that has some. A row that plays would overrule it."""
        rows = self.query("SELECT word, reason, pos FROM refused ORDER BY word, rowid")
        entries = (_refused(word, own) for word, own in groupby(rows, key=itemgetter(0)) if not spelling_fault(word))
        return (entry for entry in entries if entry.reason != "unknown")

    def dropped_rows(self) -> Iterator[DroppedRow]:
        """The rows that the build refused, in the order that it read them."""
        with self.connect() as database:
            rows = database.execute("SELECT word, spelling, pos, reason, source, line FROM refused ORDER BY rowid")
            for word, spelling, pos, reason, source, line in rows:
                yield DroppedRow(word, spelling, split_names(pos), reason, source, line)

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.connect() as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def connect(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path.as_uri() + "?mode=ro", uri=True)) as database:
                yield database
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._damaged(error) from error

    def _damaged(self, cause: object) -> InputError:
        text = Text("The lexicon is damaged ({cause}). Build it again with: dilmar lexicon build", cause=cause)
        return InputError("damaged_lexicon", text, self.name)


def _refused(word: str, rows: Iterable[tuple[str, str, str]]) -> Entry:
    verdicts = [(reason, pos) for _, reason, pos in rows if reason in REASONS]
    reasons = {reason for reason, _ in verdicts}
    reason = next((reason for reason in REASONS if reason in reasons), "unknown")
    return Entry(word, False, split_names(*(pos for _, pos in verdicts)), reason)


def _playable(row: tuple[Any, ...]) -> Entry:
    word, pos, tier, vulgar, ru, en, written_by, doubtful, kk = row
    return Entry(
        word, True, split_names(pos), None, tier, bool(vulgar), ru, en, written_by, doubtful=bool(doubtful), gloss_kk=kk
    )

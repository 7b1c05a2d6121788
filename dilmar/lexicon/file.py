"""A built lexicon's file, with no personal list. The pipeline writes it; docs/schema.md describes it."""

import hashlib
import os
import sqlite3
import threading
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path, PurePath
from typing import Any, NamedTuple, cast

from dilmar.lexicon.entry import Entry, split_names
from dilmar.lexicon.labels import PLAYING, REASONS, spelling_fault
from dilmar.support import InputError, Text, newer_format, shell_word, unreadable

LEXICON_FORMAT = 2
APPLICATION_ID = b"DLMR"

Repair = Callable[[Path], Path]

_SQLITE_MAGIC = b"SQLite format 3\0"
_WORDS_A_QUERY = 900
_RANKS = {reason: rank for rank, reason in enumerate(REASONS)}
# An open file outlives its deletion or a new build. Windows would refuse both, so there each query opens it anew.
_STAYS_OPEN = os.name != "nt"


class DroppedRow(NamedTuple):
    word: str
    spelling: str
    pos: tuple[str, ...]
    reason: str
    source: str
    line: int


def fingerprint_of(words: Iterable[str]) -> str:
    """The fingerprint of playable words that are in alphabet order."""
    return _digest("\n".join(words).encode())


def is_lexicon_file(path: Path) -> bool:
    """Whether the file's header says that it is a lexicon, sound or not."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(_SQLITE_MAGIC) and header[68:] == APPLICATION_ID


class LexiconFile:
    """It serves any thread, and needs no closing. If it proves damaged, `repair` gives a sound file to go on with."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name, self.path = os.fspath(path), Path(path).absolute()
        self.repair: Repair | None = None
        self._database: sqlite3.Connection | None = None
        self._lock = threading.Lock()
        try:
            if not is_lexicon_file(self.path):
                text = Text("This is not a Dilmar lexicon. To make one from a table, run: dilmar lexicon build FILE")
                raise InputError("not_a_lexicon", text, self.name)
        except OSError as error:
            raise unreadable(self.name, error) from error
        [(version,)] = self.query("PRAGMA user_version")
        if version > LEXICON_FORMAT:
            raise newer_format(version, self.name)
        # Format 1 has no doubtful words, no Kazakh glosses and no checked words.
        self._doubtful, kazakh, checked_by = ("doubtful", "kk", "checked_by") if version > 1 else ("0", "NULL", "NULL")
        columns = f"word, pos, tier, vulgar, ru, en, written_by, {self._doubtful}, {kazakh}, {checked_by}, source, line"
        self._select_playable = f"SELECT {columns} FROM words LEFT JOIN glosses USING (word)"
        self._select_refused = f"SELECT word, reason, pos, {checked_by}, source, line FROM refused"
        meta: dict[str, str] = dict(self.query("SELECT key, value FROM meta"))
        self.stamp = meta.get("stamp")
        # One string is read several times as fast as a row for each word. The fingerprint vouches for its order.
        [(words,)] = self.query("SELECT CAST(group_concat(word, char(10)) AS BLOB) FROM words NOT INDEXED")
        self.fingerprint = _digest(words or b"")
        if self.fingerprint != meta.get("fingerprint"):
            raise self._damaged(Text("its words do not match its fingerprint"))
        self.words = tuple(words.decode().split("\n")) if words else ()

    def listed(self, words: Collection[str]) -> dict[str, Entry]:
        """What the sources say of normalised words. A word that they do not have is left out."""
        found: dict[str, Entry] = {}
        waiting = iter(words)
        while some := list(islice(waiting, _WORDS_A_QUERY)):
            among = f" WHERE word IN ({','.join('?' * len(some))})"
            playable = list(map(_playable, self.query(self._select_playable + among, *some)))
            if len(playable) < len(some):
                refused = self.query(f"{self._select_refused}{among} ORDER BY word, rowid", *some)
                found |= {entry.word: entry for entry in _refused(refused)}
            found |= {entry.word: entry for entry in playable}
        return found

    def playable_entries(self) -> Iterator[Entry]:
        return map(_playable, self.query(f"{self._select_playable} ORDER BY id"))

    def withheld_words(self) -> set[str]:
        return {word for (word,) in self.query(f"SELECT word FROM words WHERE vulgar OR {self._doubtful}")}

    def refused_entries(self) -> Iterator[Entry]:
        """The verdict of the refused rows on each word that has some. A row that plays would overrule it."""
        entries = _refused(self.query(f"{self._select_refused} ORDER BY word, rowid"))
        return (entry for entry in entries if not spelling_fault(entry.word))

    def dropped_rows(self) -> Iterator[DroppedRow]:
        """The rows that the build refused, in the order that it read them."""
        select = "SELECT rowid, word, spelling, pos, reason, source, line FROM refused WHERE rowid > ? ORDER BY rowid"
        rows = [(0,)]
        while rows := self.query(f"{select} LIMIT 50000", rows[-1][0]):
            for _, word, spelling, pos, reason, source, line in cast("list[Any]", rows):
                yield DroppedRow(word, spelling, split_names(pos), reason, source, line)

    def query(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._fetch(sql, values)
        except InputError:
            repair, self.repair = self.repair, None
            if repair is None:
                raise
            self.path, self._database = repair(self.path), None
            return self._fetch(sql, values)

    def _fetch(self, sql: str, values: Sequence[object]) -> list[Any]:
        try:
            with self._lock:
                if not _STAYS_OPEN:
                    with closing(_connect(self.path)) as database:
                        return database.execute(sql, values).fetchall()
                if self._database is None:
                    self._database = _connect(self.path)
                    weakref.finalize(self, self._database.close).atexit = False
                return self._database.execute(sql, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._damaged(error) from error

    def _damaged(self, cause: object) -> InputError:
        text = Text(
            "The lexicon is damaged ({cause}). Build it again from its sources: {command}",
            cause=cause,
            command=f"dilmar lexicon build SOURCE --out {shell_word(self.name)}",
        )
        return InputError("damaged_lexicon", text, self.name)


def read_only_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share is written `file:////server/share`."""
    uri = path.as_uri()
    return (uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)) + "?mode=ro&immutable=1"


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(read_only_uri(path), uri=True, check_same_thread=False)


def _digest(words: bytes) -> str:
    return hashlib.sha256(words).hexdigest()[:8]


def _refused(rows: Iterable[tuple[Any, ...]]) -> Iterator[Entry]:
    """Of rows in order of their words."""
    for word, of_word in groupby(rows, key=itemgetter(0)):
        own = list(of_word)
        if verdicts := [row for row in own if row[1] in _RANKS]:
            _, reason, _, checked_by, source, line = min(verdicts, key=lambda row: _RANKS[row[1]])
            pos = split_names(*(row[2] for row in verdicts))
            removed = any(row[1] == "overruled" and PLAYING.keys() & split_names(row[2]) for row in own)
            yield Entry(word, False, pos, reason, removed=removed, checked_by=checked_by, source=source, line=line)


def _playable(row: tuple[Any, ...]) -> Entry:
    word, pos, tier, vulgar, ru, en, written_by, doubtful, kk, checked_by, source, line = row
    return Entry(
        word,
        True,
        split_names(pos),
        tier=tier,
        vulgar=bool(vulgar),
        doubtful=bool(doubtful),
        gloss_ru=ru,
        gloss_en=en,
        gloss_kk=kk,
        gloss_by=written_by,
        checked_by=checked_by,
        source=source,
        line=line,
    )

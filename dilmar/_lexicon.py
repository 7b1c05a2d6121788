"""Reading a built lexicon. The pipeline writes it; docs/lexicon.md describes the file."""

from __future__ import annotations

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from dilmar._alphabet import normalise
from dilmar._board import SIZE
from dilmar._errors import InputError, newer_format, unreadable
from dilmar._labels import REASONS, spelling_fault
from dilmar._text import Text

if TYPE_CHECKING:
    from dilmar._engine import WordIndex

FORMAT_VERSION = 1
APPLICATION_ID = b"DLMR"
SQLITE_MAGIC = b"SQLite format 3\0"


class Entry(NamedTuple):
    """What a lexicon knows of a word. `reason` is None if it plays; `pos` lists all its parts of speech."""

    word: str
    playable: bool
    pos: tuple[str, ...] = ()
    reason: str | None = None
    tier: str | None = None
    vulgar: bool = False


def fingerprint_of(words: Iterable[str]) -> str:
    """The fingerprint of playable words that are in alphabet order."""
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:8]


def is_lexicon_file(path: Path) -> bool:
    """Whether the file's header says that it is a lexicon, sound or not."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(SQLITE_MAGIC) and header[68:] == APPLICATION_ID


class Lexicon:
    """The words that play, and why others do not. It holds no file open, so it needs no closing."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._name = os.fspath(path)
        self.path = Path(path).absolute()
        try:
            if not is_lexicon_file(self.path):
                text = Text("This is not a Dilmar lexicon. To make one from a table, run: dilmar lexicon build FILE")
                raise InputError("not_a_lexicon", text, self._name)
        except OSError as error:
            raise unreadable(self._name, error) from error
        [(version,)] = self._query("PRAGMA user_version")
        if version > FORMAT_VERSION:
            raise newer_format(version, self._name)
        self._meta: dict[str, str] = dict(self._query("SELECT key, value FROM meta"))
        self._words = tuple(str(word) for (word,) in self._query("SELECT word FROM words ORDER BY id"))
        self._playable = frozenset(self._words)
        self.fingerprint = fingerprint_of(self._words)
        if self.fingerprint != self._meta.get("fingerprint"):
            raise self._damaged(Text("its words do not match its fingerprint"))

    def __contains__(self, word: object) -> bool:
        return word in self._playable or (isinstance(word, str) and normalise(word) in self._playable)

    def __iter__(self) -> Iterator[str]:
        """The playable words in alphabet order."""
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __reduce__(self) -> tuple[type[Lexicon], tuple[Path]]:
        return Lexicon, (self.path,)

    def __deepcopy__(self, memo: object) -> Lexicon:
        return self

    def __repr__(self) -> str:
        return f"<Lexicon {self.fingerprint}, {len(self)} words>"

    def lookup(self, word: str) -> Entry:
        return self._lookup_all([word])[0]

    def _lookup_all(self, words: Iterable[str]) -> list[Entry]:
        with self._connect() as database:
            return [_find(database, normalise(word)) for word in words]

    def _start_words(self, *, familiar: bool = False) -> list[str]:
        """The words that a game may be dealt. `familiar` leaves out the rare ones, unless all are rare."""
        rows = self._query("SELECT word, tier FROM words WHERE length(word) = ? AND NOT vulgar ORDER BY id", SIZE)
        if not rows:
            raise InputError("no_start_word", Text("The lexicon has no five-letter word to start with."), self._name)
        return [word for word, tier in rows if not (familiar and tier == "rare")] or [word for word, _ in rows]

    def _vulgar_words(self) -> list[str]:
        return [word for (word,) in self._query("SELECT word FROM words WHERE vulgar")]

    @cached_property
    def _index(self) -> WordIndex:
        from dilmar._engine import open_index  # Checking a move needs no engine.

        stored = self._query("SELECT checksum, data FROM graph ORDER BY part")
        return open_index(self._words, self._vulgar_words(), self.fingerprint, stored)

    def _query(self, sql: str, *values: object) -> list[Any]:
        with self._connect() as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path.as_uri() + "?mode=ro", uri=True)) as database:
                yield database
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._damaged(error) from error

    def _damaged(self, cause: object) -> InputError:
        text = Text("The lexicon is damaged ({cause}). Build it again with: dilmar lexicon build", cause=cause)
        return InputError("damaged_lexicon", text, self._name)


def _find(database: sqlite3.Connection, word: str) -> Entry:
    if fault := spelling_fault(word):
        return Entry(word, False, reason=fault)
    for pos, tier, vulgar in database.execute("SELECT pos, tier, vulgar FROM words WHERE word = ?", (word,)):
        return Entry(word, True, _split(pos), None, tier, bool(vulgar))
    rows = database.execute("SELECT reason, pos FROM refused WHERE word = ?", (word,)).fetchall()
    reasons = {reason for reason, _ in rows}
    reason = next((reason for reason in REASONS if reason in reasons), "unknown")
    return Entry(word, False, _split(*(pos for _, pos in rows)), reason)


def _split(*lists: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for names in lists for name in str(names).split(",") if name))

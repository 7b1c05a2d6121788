"""Reading a built lexicon. The pipeline writes it; docs/schema.md describes the file."""

from __future__ import annotations

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dilmar.board import SIZE
from dilmar.kazakh import Speller, alphabet_key, is_plain, normalise, possible_bases, unlikeness
from dilmar.lexicon import lookup
from dilmar.lexicon.entry import Entry
from dilmar.lexicon.labels import TIERS
from dilmar.lexicon.personal import PersonalRow, read_personal
from dilmar.support import SQLITE_MAGIC, InputError, Text, newer_format, unreadable

if TYPE_CHECKING:
    from dilmar.engine import WordIndex

LEXICON_FORMAT = 1
APPLICATION_ID = b"DLMR"

_SUGGESTIONS = 5
# For these the word may be a slip of any kind. Otherwise it is a word, and may only stand for a common one that
# needs Kazakh letters: соз for сөз.
_DOUBTFUL = ("unknown", "inactive", "not_a_word", "unlabelled")


def fingerprint_of(words: Iterable[str]) -> str:
    """The fingerprint of playable words that are in alphabet order."""
    return hashlib.sha256("\n".join(words).encode()).hexdigest()[:8]


def is_lexicon_file(path: Path) -> bool:
    """Whether the file's header says that it is a lexicon, sound or not."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(SQLITE_MAGIC) and header[68:] == APPLICATION_ID


class Lexicon:
    """The words that play, and why others do not. It holds no file open, so it needs no closing.

    `personal` is the path of a personal list, which overrules the file. One that does not exist is empty.
    """

    def __init__(self, path: str | os.PathLike[str], *, personal: str | os.PathLike[str] | None = None) -> None:
        self._name = os.fspath(path)
        self.path = Path(path).absolute()
        try:
            if not is_lexicon_file(self.path):
                text = Text("This is not a Dilmar lexicon. To make one from a table, run: dilmar lexicon build FILE")
                raise InputError("not_a_lexicon", text, self._name)
        except OSError as error:
            raise unreadable(self._name, error) from error
        [(version,)] = self._query("PRAGMA user_version")
        if version > LEXICON_FORMAT:
            raise newer_format(version, self._name)
        self._meta: dict[str, str] = dict(self._query("SELECT key, value FROM meta"))
        # One string is read several times as fast as a row for each word. The fingerprint vouches for its order.
        [(words,)] = self._query("SELECT group_concat(word, char(10)) FROM (SELECT word FROM words ORDER BY id)")
        self._words = tuple(str(words).split("\n")) if words else ()
        self._playable = frozenset(self._words)
        self.fingerprint = fingerprint_of(self._words)
        if self.fingerprint != self._meta.get("fingerprint"):
            raise self._damaged(Text("its words do not match its fingerprint"))
        self._choices: tuple[PersonalRow, ...] = ()
        self._personal: dict[str, Entry] = {}
        if personal is not None:
            self._apply(tuple(read_personal(Path(personal))))

    def __contains__(self, word: object) -> bool:
        return word in self._playable or (isinstance(word, str) and normalise(word) in self._playable)

    def __iter__(self) -> Iterator[str]:
        """The playable words in alphabet order."""
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __reduce__(self) -> tuple[type[Lexicon], tuple[Path], tuple[PersonalRow, ...]]:
        # The choices travel with it: the list may have changed by the time that a worker starts.
        return Lexicon, (self.path,), self._choices

    def __setstate__(self, choices: tuple[PersonalRow, ...]) -> None:
        self._apply(choices)

    def __deepcopy__(self, memo: object) -> Lexicon:
        return self

    def __repr__(self) -> str:
        return f"<Lexicon {self.fingerprint}, {len(self)} words>"

    def lookup(self, word: str) -> Entry:
        return self._lookup_all([word])[0]

    def suggest(self, word: str) -> list[str]:
        """For a refused word that may be misspelt, up to five near spellings that play, the likeliest first."""
        return self._suggest(self.lookup(word))

    def _lookup_all(self, words: Iterable[str]) -> list[Entry]:
        with self._connect() as database:
            return [self._with_base(database, self._listed(database, normalise(word))) for word in words]

    def _listed(self, database: sqlite3.Connection, word: str) -> Entry:
        return self._personal.get(word) or lookup.listed(database, word)

    def _with_base(self, database: sqlite3.Connection, entry: Entry) -> Entry:
        """Name the base of an inflected form, and tell the forms that no source lists from unknown words."""
        if entry.reason not in ("unknown", "inflected"):
            return entry
        words = possible_bases(entry.word)
        known = (words & self._playable) | lookup.refused_among(database, words)
        bases = [self._listed(database, word) for word in known]
        if entry.reason == "inflected":
            bases = [base for base in bases if lookup.declines(base)]
        reason, base = lookup.likeliest_base(entry.word, bases) or (entry.reason, None)
        return replace(entry, reason=reason, base=base) if entry.reason in ("unknown", reason) else entry

    def _suggest(self, entry: Entry) -> list[str]:
        doubtful = entry.reason in _DOUBTFUL
        if entry.playable or entry.personal or not (doubtful or is_plain(entry.word)):
            return []
        words = self._speller.twins(entry.word) or (self._speller.neighbours(entry.word) if doubtful else [])

        def rank(near: Entry) -> tuple[int, int, str]:
            tier = TIERS.index(near.tier) if near.tier in TIERS else 1
            return unlikeness(entry.word, near.word), tier, alphabet_key(near.word)

        nearest = sorted(self._lookup_all(words), key=rank) if words else []
        return [near.word for near in nearest if not near.vulgar and (doubtful or near.tier == TIERS[0])][:_SUGGESTIONS]

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._words)

    def _entries(self) -> list[Entry]:
        """The playable words in alphabet order."""
        with self._connect() as database:
            entries = {entry.word: entry for entry in lookup.playable_entries(database)} | self._personal
        return [entries[word] for word in self._words]

    def _apply(self, choices: tuple[PersonalRow, ...]) -> None:
        self._choices = choices
        with self._connect() as database:
            verdicts = (choice.applied_to(lookup.listed(database, choice.word)) for choice in choices)
            self._personal = {entry.word: entry for entry in verdicts if entry.personal}
        changed = {word for word, entry in self._personal.items() if entry.playable != (word in self._playable)}
        if changed:
            added = changed - self._playable
            self._words = tuple(sorted([*(w for w in self._words if w not in changed), *added], key=alphabet_key))
            self._playable = frozenset(self._words)
            self.fingerprint = fingerprint_of(self._words)

    def _start_words(self, *, familiar: bool = False) -> list[str]:
        """The words that a game may be dealt. `familiar` leaves out the rare ones, unless all are rare."""
        words = [word for word in self._words if len(word) == SIZE and word not in self._vulgar]
        if not words:
            raise InputError("no_start_word", Text("The lexicon has no five-letter word to start with."), self._name)
        return [word for word in words if not familiar or self._is_familiar(word)] or words

    def _is_familiar(self, word: str) -> bool:
        """Whether a word is fit to deal, hint at or teach: neither rare nor vulgar."""
        return self._tier(word) != "rare" and word not in self._vulgar

    def _tier(self, word: str) -> str:
        """A word that has none counts as standard."""
        return self._tiers.get(word) or "standard"

    @cached_property
    def _tiers(self) -> dict[str, str | None]:
        listed = dict(self._query("SELECT word, tier FROM words WHERE tier != 'standard'"))
        return listed | {word: entry.tier for word, entry in self._personal.items()}

    @cached_property
    def _vulgar(self) -> frozenset[str]:
        listed = [word for (word,) in self._query("SELECT word FROM words WHERE vulgar") if word not in self._personal]
        return frozenset(listed + [word for word, entry in self._personal.items() if entry.vulgar])

    @cached_property
    def _index(self) -> WordIndex:
        from dilmar.engine import open_index  # Checking a move needs no engine.

        # The stored graph is of the file's own words, which a personal list may have changed.
        is_of_file = self.fingerprint == self._meta["fingerprint"]
        stored = self._query("SELECT checksum, data FROM graph ORDER BY part") if is_of_file else []
        return open_index(self._words, self._vulgar, self.fingerprint, stored)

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

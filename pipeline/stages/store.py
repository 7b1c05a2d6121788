"""Stage 8: write the SQLite file."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

import pandas as pd
from sqlite_utils import Database

from dilmar.engine import graph_parts
from dilmar.lexicon import APPLICATION_ID, GLOSS_LANGUAGES, LEXICON_FORMAT, fingerprint_of, is_lexicon_file
from dilmar.support import InputError, Text, replacing, unreadable
from pipeline.stages.rows import has_gloss
from pipeline.vocabulary import GLOSS_ROLES

# The draft is thrown away if anything fails, so it needs no journal.
_SCHEMA = f"""
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -65536;
PRAGMA application_id = {int.from_bytes(APPLICATION_ID, "big")};
PRAGMA user_version = {LEXICON_FORMAT};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE words (
    id INTEGER PRIMARY KEY,
    word TEXT NOT NULL UNIQUE CHECK (length(word) BETWEEN 2 AND 25),
    pos TEXT NOT NULL CHECK (pos != ''),
    tier TEXT CHECK (tier IN ('common', 'standard', 'rare')),
    vulgar INTEGER NOT NULL CHECK (vulgar IN (0, 1)),
    source TEXT NOT NULL,
    line INTEGER NOT NULL,
    doubtful INTEGER NOT NULL CHECK (doubtful IN (0, 1)),
    checked_by TEXT
);
CREATE TABLE glosses (
    word TEXT NOT NULL UNIQUE REFERENCES words (word),
    ru TEXT,
    en TEXT,
    written_by TEXT,
    kk TEXT,
    CHECK (coalesce(ru, en, kk) IS NOT NULL)
);
CREATE TABLE refused (
    word TEXT NOT NULL,
    spelling TEXT NOT NULL,
    pos TEXT NOT NULL,
    reason TEXT NOT NULL CHECK (reason != ''),
    source TEXT NOT NULL,
    line INTEGER NOT NULL,
    checked_by TEXT
);
CREATE TABLE graph (part INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, data BLOB NOT NULL);
"""


def refuse_other_file(out: Path) -> None:
    """A slip in `--out` must not replace somebody's table."""
    try:
        in_use = out.is_file() and out.stat().st_size > 0 and not is_lexicon_file(out)
    except OSError as error:
        raise unreadable(out, error) from error
    if in_use:
        text = Text("This file is not a lexicon, so it is left as it is. Remove it, or choose another --out.")
        raise InputError("file_in_use", text, str(out))


def store_lexicon(words: pd.DataFrame, refused: pd.DataFrame, out: Path, stamp: str) -> str:
    """Write the lexicon and return its fingerprint."""
    playable = words["word"].tolist()
    fingerprint = fingerprint_of(playable)
    meta = {"format": str(LEXICON_FORMAT), "fingerprint": fingerprint, "stamp": stamp}
    glosses = words.loc[has_gloss(words), ["word", *GLOSS_ROLES]]
    glosses = glosses.set_axis(["word", *GLOSS_LANGUAGES, "written_by"], axis="columns")
    try:
        with replacing(out) as draft, closing(sqlite3.connect(draft)) as connection:
            database = Database(connection, execute_plugins=False)
            database.executescript(_SCHEMA)
            _insert(database, "meta", ["key", "value"], meta.items())
            _insert_frame(database, "words", _with_nulls(words.drop(columns=list(GLOSS_ROLES)), "tier", "checked_by"))
            _insert_frame(database, "glosses", _with_nulls(glosses, *GLOSS_LANGUAGES, "written_by"))
            database.table("glosses").enable_fts(GLOSS_LANGUAGES, tokenize="porter")
            _insert_frame(database, "refused", _with_nulls(refused, "checked_by"))
            database.table("refused").create_index(["word"])
            for part in graph_parts(playable, fingerprint):
                _insert(database, "graph", ["checksum", "data"], [part])
            connection.commit()
    except sqlite3.OperationalError as error:
        raise InputError("unwritable", Text("Cannot write it: {cause}.", cause=error), str(out)) from error
    return fingerprint


def _with_nulls(frame: pd.DataFrame, *names: str) -> pd.DataFrame:
    """NULL in place of the empty cells of some columns."""
    cells = {name: [cell or None for cell in frame[name]] for name in names}
    return frame.assign(**{name: pd.Series(cells[name], frame.index, dtype=object) for name in names})


def _insert_frame(database: Database, table: str, frame: pd.DataFrame) -> None:
    _insert(database, table, list(frame.columns), frame.itertuples(index=False, name=None))


def _insert(database: Database, table: str, columns: list[str], rows: Iterable[Sequence[object]]) -> None:
    # Table.insert_all examines every cell, which for a million rows is a third of the build.
    marks = ", ".join("?" * len(columns))
    database.conn.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows)

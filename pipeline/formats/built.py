"""A built lexicon as a source: its words with their labels, and its refused words with their reasons."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from dilmar.lexicon import PLAYING, Lexicon
from pipeline.formats.layout import Row, SourceTable
from pipeline.vocabulary import ROLES


def read_built(name: str, path: Path) -> SourceTable:
    return SourceTable.of(name, ROLES, _records(Lexicon(path)))


def _records(lexicon: Lexicon) -> Iterator[Row]:
    """A row's number is the word's place in that order."""
    refused = (entry for entry in lexicon.file.refused_entries() if entry.word not in lexicon.playable)
    for number, entry in enumerate(chain(lexicon.entries(), refused), 1):
        is_inactive = entry.reason == "inactive"
        readings = (
            entry.pos
            if entry.playable or is_inactive
            else (str(entry.reason), *(p for p in entry.pos if p not in PLAYING))
        )
        cells = {**vars(entry), "pos": ",".join(readings), "active": "0" if is_inactive else "1"}
        yield number, ["1" if cells[role] is True else cells[role] or "" for role in ROLES]

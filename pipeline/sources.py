"""Finding the files that a build reads, the bundled ones among them, and their rank when they disagree."""

import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from dilmar.support import STANDARD_INPUT, InputError, Text, unreadable

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "lexicon_raw").is_dir()

MAX_LINES = 3_000_000
CHECKOUT = None if _INSTALLED else _PACKAGE.parent
"""The project's folder when the code runs from a clone; None in an installed copy."""
BUNDLED = (CHECKOUT or _PACKAGE) / "lexicon_raw"
FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"), "table"),
    **dict.fromkeys((".json", ".jsonl"), "json"),
    ".dic": "hunspell",
    ".lexc": "lexc",
}
"""What a file is read as when its content does not tell."""
PREFERENCES = ("last", "first", "playable")
BORROWED = 0
"""The lowest rank: of labels that a row did not bring itself. A source's rank is even, and corrections' is odd."""

StrPath = str | os.PathLike[str]


class Source(NamedTuple):
    """A file to read, its name in the report and the lexicon, and its rank."""

    path: Path
    name: str
    rank: int

    @property
    def is_standard_input(self) -> bool:
        return os.fspath(self.path) == STANDARD_INPUT

    @property
    def is_bundled(self) -> bool:
        return os.path.realpath(self.path.parent) == os.path.realpath(BUNDLED)


class ReadOptions(NamedTuple):
    """What the user says of the files, where guessing fails."""

    encoding: str | None = None
    columns: Mapping[str, str] = MappingProxyType({})
    sheet: str | None = None
    format: str | None = None


def find_sources(given: Iterable[StrPath], corrections: Iterable[StrPath] = (), prefer: str = "last") -> list[Source]:
    """Files as they are given; for a folder, the lists directly in it, by name, all of one rank."""
    paths = list(given)
    places = {"last": range(len(paths)), "first": range(len(paths))[::-1], "playable": [0] * len(paths)}[prefer]
    ranked = [(name, 2 * (place + 1)) for name, place in zip(paths, places, strict=True)]
    ranked += [(name, 2 * place + 1) for place, name in enumerate(corrections, len(paths) + 1)]
    sources = []
    for name, rank in ranked:
        path = Path(name)
        try:
            sources += _lists_in(path, rank) if path.is_dir() else [Source(path, str(path), rank)]
        except OSError as error:
            raise unreadable(path, error) from error
    return sources


def _lists_in(folder: Path, rank: int) -> list[Source]:
    lists = sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in FORMATS and not path.name.lower().startswith((".", "~", "readme", "licen"))
    )
    if not lists:
        text = Text("The folder has no word list: no file ends in {suffixes}.", suffixes=list(FORMATS))
        raise InputError("no_tables", text, str(folder))
    shown = Path(BUNDLED.name) if folder == BUNDLED else folder
    # A folder's own corrections outrank its tables, but not a source that outranks the folder.
    return [Source(path, (shown / path.name).as_posix(), rank | (path.stem.lower() == "corrections")) for path in lists]


def bundled_stamp(sources: Sequence[Source] | None = None) -> str:
    """A digest of the bundled tables and of this pipeline: a lexicon built from others is out of date.

    Given `sources` that are not the bundled tables as their folder ranks them, it is empty.
    """
    tables = find_sources([BUNDLED])
    if sources is not None and _identity(sources) != _identity(tables):
        return ""
    digest = hashlib.sha256()
    for path in [*(table.path for table in tables), *sorted(_PACKAGE.rglob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _identity(sources: Sequence[Source]) -> list[tuple[str, int]]:
    return [(os.path.realpath(source.path), source.rank) for source in sources]

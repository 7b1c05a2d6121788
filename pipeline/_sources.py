"""Finding the files that a build reads, the bundled ones among them."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from dilmar._errors import InputError, unreadable
from dilmar._text import Text

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "lexicon_raw").is_dir()
_SUFFIXES = (".csv", ".tsv", ".txt")

MAX_LINES = 3_000_000
CHECKOUT = None if _INSTALLED else _PACKAGE.parent
"""The project's folder when the code runs from a clone; None in an installed copy."""
BUNDLED = (CHECKOUT or _PACKAGE) / "lexicon_raw"


class Source(NamedTuple):
    """A file to read, and its name in the report and the lexicon."""

    path: Path
    name: str


def find_sources(given: Iterable[str | os.PathLike[str]]) -> list[Source]:
    """Files as they are given; for a folder, the tables directly in it, by name."""
    sources = []
    for path in map(Path, given):
        try:
            sources += _tables_in(path) if path.is_dir() else [Source(path, str(path))]
        except OSError as error:
            raise unreadable(path, error) from error
    return sources


def _tables_in(folder: Path) -> list[Source]:
    tables = sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in _SUFFIXES and not path.name.lower().startswith((".", "~", "readme", "licen"))
    )
    if not tables:
        raise InputError("no_tables", Text("The folder has no .csv, .tsv or .txt file."), str(folder))
    shown = Path(BUNDLED.name) if folder == BUNDLED else folder
    return [Source(path, (shown / path.name).as_posix()) for path in tables]


def bundled_stamp(sources: Sequence[Source] | None = None) -> str:
    """A digest of the bundled tables and of this pipeline: a lexicon built from others is out of date.

    Given `sources` that are not the bundled tables, it is empty.
    """
    tables = [source.path for source in find_sources([BUNDLED])]
    if sources is not None and [os.path.realpath(s.path) for s in sources] != list(map(os.path.realpath, tables)):
        return ""
    digest = hashlib.sha256()
    for path in [*tables, *sorted(_PACKAGE.glob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]

"""Finding the files that a build reads, the bundled ones among them, and their rank when they disagree."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from dilmar.support import GZIP, STANDARD_INPUT, WORKBOOKS, InputError, Text, unreadable

_PACKAGE = Path(__file__).parent
_INSTALLED = (_PACKAGE / "lexicon_raw").is_dir()

MAX_ROWS = 3_000_000
CHECKOUT = None if _INSTALLED else _PACKAGE.parent
"""The project's folder when the code runs from a clone; None in an installed copy."""
BUNDLED = (CHECKOUT or _PACKAGE) / "lexicon_raw"
CODE = (_PACKAGE, _PACKAGE.with_name("dilmar"))
"""The rules of words, such as the parts of speech that play, lie in the library as well as here."""
FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".txt", *WORKBOOKS), "table"),
    **dict.fromkeys((".json", ".jsonl"), "json"),
    ".dic": "hunspell",
    ".lexc": "lexc",
    ".dix": "dix",
    **dict.fromkeys((".conllu", ".conll"), "conllu"),
    ".tab": "tabfile",
}
"""What a file is read as when its content does not tell."""
PREFERENCES = ("last", "first", "playable")
BORROWED = 0
"""The lowest rank: of labels that a row did not bring itself."""

StrPath = str | os.PathLike[str]


class Source(NamedTuple):
    """A file to read, its name in the report and the lexicon, and its rank when sources disagree."""

    path: Path
    name: str
    rank: int = 1
    is_correction: bool = False

    @property
    def is_standard_input(self) -> bool:
        return os.fspath(self.path) == STANDARD_INPUT

    @property
    def suffix(self) -> str:
        """In lower case; of an archive, that of the file in it."""
        return Path(self.path.name.lower().removesuffix(GZIP)).suffix

    @property
    def is_bundled(self) -> bool:
        return os.path.realpath(self.path.parent) == os.path.realpath(BUNDLED)


class ReadOptions(NamedTuple):
    """What the user says of the files, where guessing fails."""

    encoding: str | None = None
    columns: Mapping[str, str] = MappingProxyType({})
    sheet: str | None = None
    format: str | None = None
    ignore_capitals: bool = False


def find_sources(given: Iterable[StrPath], corrections: Iterable[StrPath] = (), prefer: str = "last") -> list[Source]:
    """Files as they are given; for a folder, the lists directly in it, by name, all of one rank."""
    paths, fixes = list(given), list(corrections)
    places = {"last": range(len(paths)), "first": reversed(range(len(paths))), "playable": [0] * len(paths)}[prefer]
    named = [Source(Path(name), str(Path(name)), place) for name, place in zip(paths, places, strict=True)]
    named += [Source(Path(name), str(Path(name)), place, True) for place, name in enumerate(fixes, len(paths))]
    sources = []
    for source in named:
        try:
            sources += _lists_in(source) if source.path.is_dir() else [source]
        except OSError as error:
            raise unreadable(source.path, error) from error
    # A folder's own corrections outrank its tables, but not a source that outranks the folder.
    order = sorted({(source.rank, source.is_correction) for source in sources})
    return [source._replace(rank=order.index((source.rank, source.is_correction)) + 1) for source in sources]


def _lists_in(source: Source) -> list[Source]:
    folder = source.path
    lists = sorted(
        path
        for path in folder.iterdir()
        if Source(path, "").suffix in FORMATS and not path.name.lower().startswith((".", "~", "readme", "licen"))
    )
    if not lists:
        text = Text("The folder has no word list: no file ends in {suffixes}.", suffixes=list(FORMATS))
        raise InputError("no_tables", text, str(folder))
    shown = Path(BUNDLED.name) if folder == BUNDLED else folder
    return [
        Source(
            path,
            (shown / path.name).as_posix(),
            source.rank,
            source.is_correction or path.name.lower().startswith("corrections."),
        )
        for path in lists
    ]


def bundled_stamp(sources: Sequence[Source] | None = None) -> str:
    """A digest of the bundled tables and of the code that may bear on them: a lexicon built from others is stale.

    Given `sources` that are not the bundled tables as their folder ranks them, it is empty.
    """
    tables = find_sources([BUNDLED])
    if sources is not None and _identity(sources) != _identity(tables):
        return ""
    files = [*(str(table.path) for table in tables), *(file for folder in CODE for file in _code_in(str(folder)))]
    # Reading them all would take a tenth of a quick command's time.
    states = sorted((file, (state := os.stat(file)).st_size, state.st_mtime_ns) for file in files)  # noqa: PTH116
    return hashlib.sha256(repr(states).encode()).hexdigest()[:16]


def _code_in(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if entry.name.endswith(".py"):
            yield entry.path
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _code_in(entry.path)


def _identity(sources: Sequence[Source]) -> list[tuple[str, int]]:
    return [(os.path.realpath(source.path), source.rank) for source in sources]

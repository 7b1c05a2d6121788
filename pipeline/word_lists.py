"""Words from any kind of file that a build reads, for the commands that take a list of them."""

from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from dilmar.kazakh import normalise
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.support import QUIET, InputError, Progress, Text, clip, located
from pipeline.formats import read_word_tables, too_many_rows
from pipeline.report import Notice
from pipeline.sources import MAX_ROWS, ReadOptions, Source
from pipeline.vocabulary import COLUMN_ROLES, REMARKS, ROLES, key


class ListedWord(NamedTuple):
    spelling: str
    file: str | None = None
    line: int | None = None
    cells: Mapping[str, str] = MappingProxyType({})
    """Its other cells that are filled, by role; a remark is under `note`."""
    needs_a_mark: bool = False
    """Whether its table has a column for marking rows, as that of `scan` has."""


def read_words(file: str, encoding: str | None, progress: Progress = QUIET, *, check: bool = True) -> list[ListedWord]:
    """The words as they are written, in the file's order. `progress` is warned of text that was not read."""
    words: list[ListedWord] = []
    notices: list[Notice] = []
    for table in read_word_tables(Source(Path(file), file), ReadOptions(encoding), notices, check=check):
        place, titles = table.columns["word"], table.header[1]
        others = {role: at for role, at in table.columns.items() if role in ROLES[1:]}
        others |= {kind: at for at, title in enumerate(titles) if (kind := REMARKS.get(key(title))) == "note"}
        needs_a_mark = table.is_laid_out and others.get("pos", len(titles)) < len(titles)
        for line, cells in table.records:
            if spelling := cells[place].strip():
                filled = {role: cell for role, at in others.items() if at < len(cells) and (cell := cells[at].strip())}
                words.append(ListedWord(spelling, table.name, line, filled, needs_a_mark))
            if len(words) > MAX_ROWS:
                raise too_many_rows(file)
    for notice in notices:
        progress.warn(notice.text)
    if not words:
        raise InputError("no_rows", Text("There are no words to read."), file)
    return words


def read_start_words(file: str, encoding: str | None, progress: Progress = QUIET) -> dict[str, ListedWord]:
    """In the game's spelling and the file's order, each with the place where it first stands."""
    words = read_words(file, encoding, progress, check=False)
    titles = list(takewhile(_is_title, words[:-1]))
    for title in titles:
        progress.warn(
            located(Text("“{text}” is taken for a title.", text=clip(title.spelling)), title.file, title.line)
        )
    starts: dict[str, ListedWord] = {}
    for listed in words[len(titles) :]:
        starts.setdefault(normalise(listed.spelling), listed)
    return starts


def check_start_words(starts: Mapping[str, ListedWord], lexicon: Lexicon) -> None:
    for word, (_, file, line, *_) in starts.items():
        try:
            Game(lexicon, word)
        except InputError as error:
            raise InputError(error.code, error.text, file, line) from error
        if word in lexicon.withheld and lexicon.lookup(word).vulgar:
            raise InputError("bad_start", Text("“{word}” is vulgar, so no game starts with it.", word=word), file, line)


def _is_title(listed: ListedWord) -> bool:
    """No start word has a space or is a column's name."""
    return " " in listed.spelling or COLUMN_ROLES.get(key(listed.spelling)) == "word"

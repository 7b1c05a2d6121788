"""A list of start words, from any kind of file that a build reads."""

from pathlib import Path

from dilmar.kazakh import normalise
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.support import InputError, Text
from pipeline.formats import read_tables, too_many_rows
from pipeline.sources import MAX_LINES, ReadOptions, Source
from pipeline.vocabulary import COLUMN_ROLES, key


def read_start_words(file: str, encoding: str | None, lexicon: Lexicon) -> list[str]:
    """In the file's order, each once."""
    starts: dict[str, None] = {}
    for table in read_tables(Source(Path(file), file, 0), ReadOptions(encoding), MAX_LINES, lambda *_: None):
        column = table.columns["word"]
        for row, (line, cells) in enumerate(table.records):
            if row > MAX_LINES:
                raise too_many_rows(file)
            written = "".join(cells[column : column + 1]).strip()
            # No start word has a space or is a column's name, so a plain list's title or heading can be told.
            is_heading = not (starts or table.header[1]) and (
                " " in written or COLUMN_ROLES.get(key(written)) == "word"
            )
            if written and not is_heading and (word := normalise(written)) not in starts:
                _check(word, lexicon, file, line)
                starts[word] = None
    if not starts:
        raise InputError("no_rows", Text("There are no words to read."), file)
    return list(starts)


def _check(word: str, lexicon: Lexicon, file: str, line: int) -> None:
    try:
        Game(lexicon, word)
    except InputError as error:
        raise InputError(error.code, error.text, file, line) from error
    if word in lexicon.vulgar:
        raise InputError("bad_start", Text("“{word}” is vulgar, so no game starts with it.", word=word), file, line)

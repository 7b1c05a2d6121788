"""Reading a list of words: one a line, perhaps with a count, or a table with a word column."""

import re

from dilmar import Game, InputError, Lexicon, normalise
from dilmar._alphabet import tidy
from dilmar._text import Text
from dilmar._textfile import read_lines, too_large
from pipeline._sources import MAX_LINES
from pipeline._vocabulary import COLUMNS, key

_DELIMITER = re.compile("[\t;,]")
_COUNT = re.compile(r"(?<=[^\W\d_])[\s;,]{1,20}\d+$")


def read_words(file: str, encoding: str | None) -> list[tuple[int, str]]:
    """Each word as it is written, after its line's number."""
    words: list[tuple[int, str]] = []
    column = None
    for number, line in read_lines(file, encoding):
        if number > MAX_LINES:
            raise too_large(Text("A word list may have at most {limit} lines.", limit=MAX_LINES), file)
        text = tidy(line)
        cells = [cell.strip('" ') for cell in _DELIMITER.split(text)]
        if not any(cells) or text.startswith("#"):
            continue
        if not words and column is None and (column := _word_column(cells)) is not None:
            continue
        word = _COUNT.sub("", text).strip(',;" \t') if column is None else "".join(cells[column : column + 1])
        words += [(number, word)] if word else []
    if not words:
        raise InputError("no_rows", Text("There are no words to read."), file)
    return words


def _word_column(cells: list[str]) -> int | None:
    """Where the words are, if this is the header of a table such as `export` and `scan` write."""
    roles = [COLUMNS.get(key(cell)) for cell in cells]
    return roles.index("word") if "word" in roles and "pos" in roles else None


def read_start_words(file: str, encoding: str | None, lexicon: Lexicon) -> list[str]:
    """In the file's order, each once."""
    words = read_words(file, encoding)
    # No start word has a space or is a column's name, so here a title and a lone heading can be told.
    while len(words) > 1 and (" " in words[0][1] or COLUMNS.get(key(words[0][1])) == "word"):
        del words[0]
    starts: dict[str, None] = {}
    for line, word in words:
        if (word := normalise(word)) not in starts:
            try:
                starts[Game(lexicon, word).start] = None
            except InputError as error:
                raise InputError(error.code, error.text, file, line) from error
            if word in lexicon._vulgar:
                raise InputError(
                    "bad_start", Text("“{word}” is vulgar, so no game starts with it.", word=word), file, line
                )
    return list(starts)

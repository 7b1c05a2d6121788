"""Reading `.dilmar` logs, as the program writes them and as people type them. docs/logs.md describes the format."""

import os
import re
import sys
from collections.abc import Generator
from functools import lru_cache

from dilmar.board import Chain, Move
from dilmar.kazakh import ALPHABET
from dilmar.logs.headers import as_header
from dilmar.logs.lines import Unwrapper, numbered_lines
from dilmar.logs.record import Record, WrittenMove
from dilmar.logs.typed_game import TypedGame
from dilmar.support import InputError, Text, too_large

SUFFIX = ".dilmar"
MAX_GAMES = 10_000_000
MAX_GAME_LINES = 2_000

# Nearly all the lines of a large log are in the form that the program writes, and are read by this pattern alone.
_FULL_MOVE = re.compile(rf"\d\d?\. ([a-e][1-5])=([{ALPHABET}]) ([{ALPHABET}]+) ([a-e][1-5](?:-[a-e][1-5])+) (\d\d?)")
_new = tuple.__new__  # Twice as quick as a named tuple's own constructor.


def read_log(path: str | os.PathLike[str], *, encoding: str | None = None) -> Generator[Record, None, None]:
    """The games of a log, one at a time. `-` is standard input."""
    file, unwrapper = os.fspath(path), Unwrapper()
    game, games, lines = None, 1, 0
    for number, raw in numbered_lines(path, encoding):
        if game and (full := _FULL_MOVE.fullmatch(raw)):
            cell, letter, word, chain, points = full.groups()
            move = _new(Move, (cell, letter, word, _cells(chain)))
            game.add_full_move(_new(WrittenMove, (number, move, int(points), "", ())))
            unwrapper.after_blank = False
        elif game and not unwrapper.after_blank and game.add_own_header(number, raw):
            pass
        elif line := unwrapper.line(number, raw):
            header = as_header(line.text)
            if game and header and game.is_ended_by(header):
                above = game.finish(line)
                yield game.record
                games, lines = games + 1, len(above)
                if games > MAX_GAMES:
                    raise too_large(Text("A log may have at most {limit} games.", limit=MAX_GAMES), file, number)
                game = TypedGame(Record(file, [*above, line][0].number, follows_another=True))
                for earlier in above:
                    game.add(earlier, as_header(earlier.text))
            game = game or TypedGame(Record(file, number))
            game.add(line, header)
        else:
            continue
        lines += 1
        if lines > MAX_GAME_LINES:
            raise too_large(Text("A game may have at most {limit} lines.", limit=MAX_GAME_LINES), file, number)
    if game is None:
        raise InputError("no_start", Text("The file is empty."), file)
    game.finish()
    yield game.record


@lru_cache(maxsize=100_000)
def _cells(chain: str) -> Chain:
    return tuple(map(sys.intern, chain.split("-")))

"""Reading `.dilmar` logs, as the program writes them and as people type them. docs/logs.md describes the format."""

import os
import re
import unicodedata
from collections.abc import Iterator

from dilmar.board import PASS_WORDS
from dilmar.kazakh import tidy
from dilmar.logs.record import Comment, Record, WrittenMove
from dilmar.rules import SIDES
from dilmar.support import InputError, Text, read_lines, too_large

SUFFIX = ".dilmar"
MAX_GAMES = 10_000_000
MAX_GAME_LINES = 2_000

# A name begins with a letter and is not a cell, so that a mistyped `b2:б бала` is not taken for a header.
HEADER = re.compile(r"(?!\w\d\s*:)([^\W\d_][\w .-]{0,63}):(.*)")
_NUMBER = re.compile(r"\d{1,9}(?: ?[.):] ?| )")
# `4`, `+4`, `(4)`, `, 4`, `- 4` or `4 ұпай`, at the end of a move.
_POINTS = re.compile(
    r"(?:[,;:]? (?:[-–—=] )?[(\[]?|[,;(\[])\+?(-?\d{1,9})(?: (?:ұпай|очк\w+|балл\w*|points?|pts))?[)\]]?$"
)
_LONGEST_POINTS = 24
_CELL_MOVE = re.compile(r"\w\d ?= ?\w ")
# `Айгүл: ` before a move, or `Айгүл — ` before one that has its cell.
_PLAYER = re.compile(r"(?!\w\d\s*[:=])([^\W\d_][\w .-]{0,63}?)(?: ?: ?(?! ?\d+$)| [-–—] (?=\w\d ?=))")
# The time and the sender that a chat puts before a copied message: `[25.12.2026, 10:01] Айгүл: `.
_CHAT = re.compile(
    r"\[?(?:[\d./-]{5,10},? )?\d\d?:\d\d(?::\d\d)?(?: [AP]M)?(?:, [\d./-]{5,10})?(?:\]| [-–]) ([^:]{1,64}): "
)
_HEADER_NAMES = {
    **dict.fromkeys(("бастапқы сөз", "начальное слово", "start word"), "start"),
    **dict.fromkeys(("бірінші", "первый"), "first"),
    **dict.fromkeys(("екінші", "второй"), "second"),
    **dict.fromkeys(("күні", "дата"), "date"),
}
_COMMENT_MARK = "#"
# These hold no free text, so a `#` in them starts a comment. In a player's name it does not.
_STRICT_HEADERS = ("format", "start", "lexicon")
# In the order that they are written.
OWN_HEADERS = ("format", "start", "first", "second", "lexicon")


def read_log(path: str | os.PathLike[str], *, encoding: str | None = None) -> Iterator[Record]:
    """The games of a log, one at a time. `-` is standard input."""
    file = os.fspath(path)
    record, games, lines = None, 1, 0
    for number, raw in read_lines(path, encoding):
        line = " ".join(tidy(raw).split())
        if not line:
            continue
        sender = ""
        if chat := _CHAT.match(line):
            sender, line = chat[1], line[chat.end() :]
        header = HEADER.fullmatch(line)
        name = header[1].strip().lower() if header else ""
        name = _HEADER_NAMES.get(name, name)
        if record and header and _is_named_move(record, name, header[2].strip()):
            header = None
        if record and header and _begins_next(record, name):
            yield record
            record, games, lines = None, games + 1, 0
        lines += 1
        if games > MAX_GAMES:
            raise too_large(Text("A log may have at most {limit} games.", limit=MAX_GAMES), file, number)
        if lines > MAX_GAME_LINES:
            raise too_large(Text("A game may have at most {limit} lines.", limit=MAX_GAME_LINES), file, number)
        record = record or Record(file, number, follows_another=games > 1)
        if header:
            _add_header(record, name, header[2], number)
        else:
            _add_line(record, line, number, sender)
    if record is None:
        raise InputError("no_start", Text("The file is empty."), file)
    yield record


def _is_named_move(record: Record, name: str, value: str) -> bool:
    """Whether `Айгүл: бала` is a player's move. Among the headers that the program writes, it never is."""
    if (
        "start" not in record.headers
        or ("format" in record.headers and not record.written_moves)
        or name in OWN_HEADERS
    ):
        return False
    return record.side_of(name) is not None or value.lower() in PASS_WORDS or bool(_CELL_MOVE.match(value))


def _begins_next(record: Record, name: str) -> bool:
    return bool(record.written_moves) or (name in ("format", "start") and name in record.headers)


def _add_header(record: Record, name: str, value: str, number: int) -> None:
    if name in _STRICT_HEADERS:
        value = _take_comment(record, value, 0)
    value = value.strip()
    record.headers[name] = f"{record.headers[name]}; {value}" if name in record.headers else value
    record.header_lines.setdefault(name, number)


def _add_line(record: Record, line: str, number: int, player: str) -> None:
    if line.startswith(_COMMENT_MARK):
        _take_comment(record, line, len(record.written_moves) if record.headers else -1)
    elif not record.headers and "=" not in line.strip("=") and not _NUMBER.match(line):
        record.comments.append(Comment(-1, line))  # A title.
    else:
        text = _take_comment(record, line, len(record.written_moves) + 1).strip()
        if numbered := _NUMBER.match(text):
            text = text[numbered.end() :]
        if named := _PLAYER.match(text):
            player, text = named[1], text[named.end() :]
        text = _without_flourish(text)
        points = _POINTS.search(text, max(0, len(text) - _LONGEST_POINTS))
        move = text[: points.start()] if points else text
        if player and len(record.written_moves) < len(SIDES) and record.side_of(player) is None:
            record.headers.setdefault(SIDES[len(record.written_moves)], player)
        record.written_moves.append(WrittenMove(number, move, int(points[1]) if points else None, player))


def _without_flourish(text: str) -> str:
    """People end a message with a full stop, an exclamation mark or an emoji."""
    end = len(text)
    while end and (text[end - 1] in ".! " or unicodedata.category(text[end - 1]) in ("So", "Sk", "Mn")):
        end -= 1
    return text[:end] or text


def _take_comment(record: Record, line: str, ply: int) -> str:
    """Keep the line's comment, if it has one, and return what stands before it."""
    text, mark, comment = line.partition(_COMMENT_MARK)
    if mark:
        record.comments.append(Comment(ply, comment.strip()))
    return text

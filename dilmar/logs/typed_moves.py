"""The moves on a line, as people write them: with a number or a bullet, a name, points and a running score."""

import re
import unicodedata
from typing import NamedTuple

from dilmar.board import PASS_WORDS
from dilmar.logs.record import WrittenMove

_LEADER = re.compile(r"\s*(?:\d{1,9}\s*[.):,;|–—-]\s*|\d{1,9}\s+|[-–—•·*>▪●○]+\s*)+")
_INNER_NUMBER = re.compile(r"(?<=\s)\d{1,9}[.)]\s*(?=[^\W\d])")
_GAP = r"[\s,;|/–—-]"
_CELL = r"[^\W\d_]\d+"
_WORD = r"[\"«“]?[^\W\d_]+(?:[-'’][^\W\d_]+)*(?!\w)[\"»”]?"
_MOVE = re.compile(
    rf"(?:(?P<player>(?!{_CELL})[^\W\d_][\w .-]{{0,63}}?) ?:{_GAP}*(?=[^\W\d]|[\"«“]))?"
    rf"(?:(?P<cell>{_CELL})(?:\s*=\s*|{_GAP}+)(?P<letter>\w){_GAP}+)?(?P<word>{_WORD})"
    rf"(?:{_GAP}+(?P<chain>{_CELL}(?:[\s,>→‐-―−-]+{_CELL}(?!\d|\s*=|{_GAP}+[^\W\d]{_GAP}+[^\W\d]))+))?"
    r"(?P<numbers>(?:[\s,;:|/()\[\]+=–—-]|\d{1,9}(?: (?:ұпай|очк\w+|балл\w*|points?|pts)\b)?)*)"
)
_NO_WORD = re.compile(r" ?:\s*[–—-]+[\s,;|0]*")
_PAIR = re.compile(r"(\d+)(?: ?: ?|[-–/])(\d+)")
_ANY_CELL = re.compile(r"(?<!\w)(?:[a-eA-EасеАСЕ][1-5](?!\w)|\w\d ?=)")
# A line of two moves is far shorter. The limit keeps the patterns quick.
_LONGEST = 400


class MoveLine(NamedTuple):
    """`leader` is the style of its number or bullet. If it does not read as moves, `moves` is all of it as one."""

    moves: list[WrittenMove]
    leader: str
    is_readable: bool
    has_cell: bool

    @property
    def is_sure(self) -> bool:
        """Whether it could be nothing but a move."""
        return self.has_cell or (self.is_readable and str(self.moves[0].text).lower() in PASS_WORDS)


def as_moves(text: str, line: int, sender: str = "") -> MoveLine:
    leader = _LEADER.match(text)
    rest = _without_flourish(text[leader.end() if leader else 0 :].strip("\t,;| "))
    moves = _split(_INNER_NUMBER.sub("", rest), line) if len(rest) <= _LONGEST else []
    if moves and not moves[0].player:
        moves[0] = moves[0]._replace(player=sender)
    style = re.sub(r"\d+", "1", leader[0].strip()) if leader else ""
    whole = WrittenMove(line, rest, None, sender)
    return MoveLine(moves or [whole], style, bool(moves), bool(_ANY_CELL.search(rest)))


def _split(text: str, line: int) -> list[WrittenMove]:
    moves, place = [], 0
    while place < len(text):
        if not (found := _MOVE.match(text, place)):
            return []
        place = found.end()
        player, cell, letter, word, chain, numbers = found.groups("")
        if chain and not cell:
            return []
        if not (player or cell) and _NO_WORD.fullmatch(numbers):  # `Айгүл: -`
            player, word = word, "pass"
        totals = [number for pair in _PAIR.findall(numbers) for number in pair]
        points, *others = re.findall(r"\d+", _PAIR.sub("", numbers)) or [""]
        move = f"{cell}={letter} {word} {chain}".strip() if cell else word
        moves.append(WrittenMove(line, move, int(points) if points else None, player, (*map(int, others + totals),)))
    return moves


def _without_flourish(text: str) -> str:
    """People end a message with a full stop, an exclamation mark or an emoji."""
    end = len(text)
    while end and (text[end - 1] in ".! " or unicodedata.category(text[end - 1]) in ("So", "Sk", "Mn")):
        end -= 1
    return text[:end] or text

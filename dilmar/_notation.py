"""Moves, and the forms in which people write them."""

import re
from typing import NamedTuple

from dilmar._alphabet import normalise, normalise_letter, tidy
from dilmar._board import NEIGHBOURS, Chain
from dilmar._errors import MalformedMoveError
from dilmar._text import Text, clip

PASS_WORDS = ("pass", "пас", "өткізу")

_CYRILLIC_COLUMNS = str.maketrans("асе", "ace")
_STEP = re.compile(r"\s*[-\u2010-\u2015\u2212,>→]+\s*|\s+")
_CELL_SHAPE = re.compile(r"[^\W\d_]\d+")
_WORD = r"[^\W\d_]+(?:[-'’][^\W\d_]+)*"
# Quotes tell the word пас from a pass.
_WORD_ALONE = re.compile(rf"[\"«“]?({_WORD})[\"»”]?")
_WITH_CELL = re.compile(rf"(\w+)\s*=\s*(\S+) (?:[-–—] )?({_WORD})(?: (?:[-–—] )?(\S.*))?")


class Move(NamedTuple):
    """`letter` goes in `cell`, and the cells of `path` spell `word`. A pass is None, not a Move."""

    cell: str
    letter: str
    word: str
    path: Chain

    @property
    def points(self) -> int:
        return len(self.word)

    def __str__(self) -> str:
        return f"{self.cell}={self.letter} {self.word} {'-'.join(self.path)}"


def parse_move(text: str) -> Move | None:
    """Read any form of move. The parts that the form leaves out come back empty, for the referee to fill."""
    text = " ".join(tidy(text).split())
    if parts := _WITH_CELL.fullmatch(text):
        cell, letter, word, chain = parts.groups()
        steps = _STEP.split(chain) if chain else []
        if all(step in NEIGHBOURS or _CELL_SHAPE.fullmatch(step) for step in steps):
            return Move(_parse_cell(cell), normalise_letter(letter), normalise(word), tuple(map(_parse_cell, steps)))
    if normalise(text) in PASS_WORDS:
        return None
    if parts := _WORD_ALONE.fullmatch(text):
        return Move("", "", normalise(parts[1]), ())
    raise MalformedMoveError(
        "malformed",
        Text("“{text}” is not a move. Write бала, b2=б бала, b2=б бала b2-b3-c3-d3 or pass.", text=clip(text)),
    )


def no_such_cell(name: str) -> MalformedMoveError:
    return MalformedMoveError("malformed", Text("“{cell}” is not a cell. Cells run from a1 to e5.", cell=clip(name)))


def _parse_cell(name: str) -> str:
    cell = name if name in NEIGHBOURS else name.lower().translate(_CYRILLIC_COLUMNS)
    if cell not in NEIGHBOURS:
        raise no_such_cell(name)
    return cell

"""The forms in which people write a move."""

import re

from dilmar.board.cells import NEIGHBOURS
from dilmar.board.move import MalformedMoveError, Move
from dilmar.kazakh import normalise, normalise_letter, tidy
from dilmar.support import Text, clip

PASS_WORDS = ("pass", "пас", "өткізу")

_CYRILLIC_COLUMNS = str.maketrans("асе", "ace")
_STEP = re.compile(r"\s*[-\u2010-\u2015\u2212,>→]+\s*|\s+")
_CELL_SHAPE = re.compile(r"[^\W\d_]\d+")
_WORD = r"[^\W\d_]+(?:[-'’][^\W\d_]+)*"
# Quotes tell the word пас from a pass.
_WORD_ALONE = re.compile(rf"[\"«“]?({_WORD})[\"»”]?")
_WITH_CELL = re.compile(rf"(\w+)\s*=\s*(\S+) (?:[-–—] )?({_WORD})(?: (?:[-–—] )?(\S.*))?")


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

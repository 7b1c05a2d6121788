"""The 5×5 board: its cells, the chains through them, and its one-line diagram."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from dilmar.kazakh import LETTERS, normalise_letter, tidy
from dilmar.support import InputError, Text, clip

Board = Mapping[str, str]
"""The letters by cell name. An empty cell is absent."""
Chain = tuple[str, ...]

SIZE = 5
COLUMNS = "abcde"
ROWS = "12345"
CELLS = tuple(column + row for column in COLUMNS for row in ROWS)
START_CELLS = tuple(column + "3" for column in COLUMNS)
NEIGHBOURS = {
    cell: tuple(other for other in CELLS if abs(ord(cell[0]) - ord(other[0])) + abs(int(cell[1]) - int(other[1])) == 1)
    for cell in CELLS
}


def placements(board: Board, word: str) -> dict[tuple[str, str], Chain]:
    """Each (new cell, letter) that lets `word` be traced, with its first chain in cell order."""

    def extend(chain: Chain, new: tuple[str, str] | None) -> Iterator[tuple[tuple[str, str], Chain]]:
        if len(chain) == len(word):
            if new:
                yield new, chain
            return
        letter = word[len(chain)]
        for cell in NEIGHBOURS[chain[-1]] if chain else CELLS:
            if cell in chain:
                continue
            if board.get(cell) == letter:
                yield from extend((*chain, cell), new)
            elif new is None and cell not in board:
                yield from extend((*chain, cell), (cell, letter))

    found: dict[tuple[str, str], Chain] = {}
    for new, chain in extend((), None):
        found.setdefault(new, chain)
    return found


def bends(chain: Chain) -> int:
    is_across = [one[1] == other[1] for one, other in pairwise(chain)]
    return sum(before != after for before, after in pairwise(is_across))


def format_diagram(board: Board) -> str:
    return "/".join("".join(board.get(column + row, ".") for column in COLUMNS) for row in ROWS)


def parse_diagram(diagram: str) -> dict[str, str]:
    rows = tidy(diagram).replace("…", "...").replace("/", " ").split()
    if len(rows) != SIZE or any(len(row) != SIZE for row in rows):
        raise InputError(
            "bad_board",
            Text(
                "A board is five rows of five cells, like ...../.б.../қалам/...../....., not “{board}”.",
                board=clip(diagram),
            ),
        )
    board = {
        column + row: normalise_letter(letter)
        for row, letters in zip(ROWS, rows, strict=True)
        for column, letter in zip(COLUMNS, letters, strict=True)
        if letter not in ".·"
    }
    for cell, letter in board.items():
        if letter not in LETTERS:
            text = Text("Cell {cell} of the board holds “{letter}”, not a Kazakh letter.", cell=cell, letter=letter)
            raise InputError("bad_board", text)
    if not all(cell in board for cell in START_CELLS):
        raise InputError("bad_board", Text("Row 3 of the board must hold the five-letter start word."))
    return board

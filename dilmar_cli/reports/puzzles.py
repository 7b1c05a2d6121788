"""A sheet of puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence
from pathlib import Path

from dilmar.analysis import Puzzle
from dilmar.support import Text
from dilmar_cli.play import RULES
from dilmar_cli.puzzles import task
from dilmar_cli.reports.page import glosses, write_page


def write_sheet(path: Path, puzzles: Sequence[Puzzle]) -> None:
    write_page(
        path,
        "puzzles.html",
        Text("Dilmar: puzzles"),
        puzzles=puzzles,
        task=task,
        rules=RULES[:-1],
        answers=Text("Answers"),
        as_good=Text("Any other move that is as good counts too."),
        **glosses(puzzles[0].game.lexicon, (puzzle.answer.word for puzzle in puzzles)),
    )

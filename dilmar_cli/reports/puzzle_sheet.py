"""A sheet of puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence
from pathlib import Path

from dilmar.analysis import Puzzle
from dilmar.support import Language, Text
from dilmar_cli.reports.page import glosses, write_page
from dilmar_cli.views import puzzles, sessions

# Translators: `replay` reads these names, so keep to those that docs/logs.md lists.
SCORE_SHEET = {
    "headers": (Text("Start word"), Text("First player"), Text("Second player")),
    "columns": ("№", Text("Cell"), Text("Letter"), Text("Word"), Text("Points")),
    "score": (Text("Result"),),
}


def write_sheet(path: Path, language: Language, posed: Sequence[Puzzle], blank: int) -> None:
    write_page(
        path,
        language,
        "puzzles.html",
        Text("Dilmar: puzzles"),
        puzzles=posed,
        task=puzzles.task,
        rules=sessions.RULES[:-1],
        blank=blank,
        form=SCORE_SHEET,
        answers=Text("Answers"),
        as_good=Text("Any other move that is as good counts too."),
        **glosses(posed[0].game.lexicon, (puzzle.answer.word for puzzle in posed)),
    )

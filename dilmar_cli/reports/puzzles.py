"""A sheet of puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence
from pathlib import Path

from dilmar._analysis.puzzles import Puzzle
from dilmar._text import Text
from dilmar_cli import meanings
from dilmar_cli.play.telling import RULES
from dilmar_cli.puzzles import task
from dilmar_cli.reports.page import write_page


def write_sheet(path: Path, puzzles: Sequence[Puzzle]) -> None:
    entries = {entry.word: entry for entry in puzzles[0].game.lexicon._lookup_all(p.answer.word for p in puzzles)}
    write_page(
        path,
        "puzzles.html",
        Text("Dilmar: puzzles"),
        puzzles=puzzles,
        task=task,
        rules=RULES[:-1],
        meaning=lambda word: lambda: meanings.meaning(entries[word]),
        credits=meanings.gloss_credits(entries.values()),
        answers=Text("Answers"),
        as_good=Text("Any other move that is as good counts too."),
    )

"""The dialogue in which a puzzle is answered."""

import click

from dilmar.analysis import Puzzle
from dilmar.session import Hint
from dilmar.support import Text
from dilmar_cli.terminal.output import Terminal, in_colour
from dilmar_cli.terminal.prompt import ask
from dilmar_cli.terminal.typed_commands import COMMAND_MARKS, command_named
from dilmar_cli.views import games, puzzles, sessions, words

_MOST_HINT_STEPS = 2


def pose(terminal: Terminal, puzzle: Puzzle) -> bool:
    """Whether it was solved."""
    terminal.say_lines(["", games.draw_board(puzzle.game, in_colour()), ""])
    terminal.say_wrapped(*puzzles.task(puzzle), Text("Type a move or /hint, or an empty line to see the answer."))
    solved, steps = False, 0
    try:
        while not solved and (answer := ask(terminal, Text("Your move:"))):
            command = command_named(answer[1:]) if answer[0] in COMMAND_MARKS else None
            if command == "quit":
                raise click.exceptions.Exit(1)
            if command == "hint":
                steps = min(steps + 1, _MOST_HINT_STEPS)
                terminal.say(sessions.hint_text(Hint(puzzle.answer, steps)))
                continue
            solved, verdict = puzzles.check_answer(puzzle, answer)
            terminal.say_wrapped(verdict)
    except EOFError:
        terminal.say()
    meaning = words.meaning(puzzle.game.lexicon.lookup(puzzle.answer.word))
    answer_line = Text("Answer: {move} ({meaning})", move=puzzle.answer, meaning=meaning)
    terminal.say_wrapped(answer_line, *puzzles.origin(puzzle))
    return solved

"""The dialogue in which a puzzle is answered."""

from collections.abc import Iterator

import click

from dilmar.analysis import Puzzle
from dilmar.board import IllegalMoveError, Move
from dilmar.session import Hint, moves_meant
from dilmar.support import Text
from dilmar_cli.terminal.choosing import Offer
from dilmar_cli.terminal.output import Terminal, in_colour
from dilmar_cli.terminal.prompt import ask
from dilmar_cli.terminal.typed_commands import COMMAND_MARKS, command_named
from dilmar_cli.views import games, puzzles, sessions, words

_MOST_HINT_STEPS = 2


def pose(terminal: Terminal, puzzle: Puzzle) -> bool:
    """Whether it was solved."""
    terminal.say_lines(["", games.draw_board(puzzle.game, in_colour()), ""])
    terminal.say_wrapped(*puzzles.task(puzzle), Text("Type a move or /hint, or an empty line to see the answer."))
    solved = False
    try:
        solved = any(_is_right(terminal, puzzle, move) for move in _answers(terminal, puzzle))
    except EOFError:
        terminal.say()
    meaning = words.meaning(puzzle.game.lexicon.lookup(puzzle.answer.word))
    answer_line = Text("Answer: {move} ({meaning})", move=puzzle.answer, meaning=meaning)
    terminal.say_wrapped(answer_line, *puzzles.origin(puzzle))
    return solved


def _answers(terminal: Terminal, puzzle: Puzzle) -> Iterator[Move | None]:
    """The moves that the player tries, until an empty line."""
    steps = 0
    offer: Offer | None = None
    while True:
        answer = ask(terminal, offer.prompt if offer else Text("Your move:"))
        picked, offer = offer.pick(answer) if offer else None, None
        command = command_named(answer[1:]) if answer.startswith(tuple(COMMAND_MARKS)) else None
        if picked:
            yield picked
        elif not answer:
            return
        elif command == "quit":
            raise click.exceptions.Exit(1)
        elif command == "hint":
            steps = min(steps + 1, _MOST_HINT_STEPS)
            terminal.say(sessions.hint_text(Hint(puzzle.answer, steps)))
        else:
            try:
                moves, as_typed = moves_meant(puzzle.game, answer)
            except IllegalMoveError as error:
                terminal.say_wrapped(error.text)
                continue
            moves = moves[:1] if puzzles.is_one_answer(puzzle, moves) else moves
            if as_typed and len(moves) == 1:
                yield moves[0]
            else:
                offer = Offer(moves)
                terminal.say_lines(offer.lines())


def _is_right(terminal: Terminal, puzzle: Puzzle, move: Move | None) -> bool:
    solved, verdict = puzzles.check_move(puzzle, move)
    terminal.say_wrapped(verdict)
    return solved

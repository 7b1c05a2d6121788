"""The dialogue in which a puzzle is answered."""

from collections.abc import Iterator, Sequence

import click

from dilmar.board import IllegalMoveError, Move
from dilmar.session import Attempt, moves_meant
from dilmar.support import Text
from dilmar_cli.terminal.choosing import Offer
from dilmar_cli.terminal.output import Terminal, in_colour
from dilmar_cli.terminal.prompt import ask
from dilmar_cli.terminal.typed_commands import COMMAND_MARKS, command_named
from dilmar_cli.views import games, puzzles, sessions


def pose(terminal: Terminal, attempts: Sequence[Attempt], *, spoken: bool) -> None:
    """With `spoken`, the board is told in words."""
    for number, attempt in enumerate(attempts, 1):
        puzzle = attempt.puzzle
        board = games.board_in_words(puzzle.game) if spoken else [games.draw_board(puzzle.game, in_colour())]
        terminal.say_lines(["", puzzles.title(attempt, number, len(attempts)), *board, ""])
        terminal.say_wrapped(*puzzles.task(puzzle), Text("Type a move or /hint, or an empty line to see the answer."))
        try:
            for move in _answers(terminal, attempt):
                terminal.say_wrapped(puzzles.check_move(attempt, move))
        except EOFError:
            terminal.say()
        terminal.say_wrapped(puzzles.answer_line(puzzle), *puzzles.origin(puzzle))


def _answers(terminal: Terminal, attempt: Attempt) -> Iterator[Move | None]:
    """The moves that the player tries, until one is right or a line is empty."""
    puzzle = attempt.puzzle
    offer: Offer | None = None
    while not attempt.is_solved:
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
            terminal.say(sessions.hint_text(attempt.hint()))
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

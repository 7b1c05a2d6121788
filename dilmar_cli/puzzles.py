"""A puzzle in words: its task, and the dialogue in which it is answered."""

import click

from dilmar.analysis import Puzzle
from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.kazakh import normalise
from dilmar.support import Text
from dilmar_cli import drawing, meanings, output
from dilmar_cli.play import COMMAND_MARKS, COMMANDS, hint_text
from dilmar_cli.prompt import ask
from dilmar_cli.reviews import brief


def task(puzzle: Puzzle) -> list[Text]:
    game = puzzle.game
    own, other = game.scores[:: -1 if game.turn else 1]
    goal = Text("Add one letter and find a word of {count} letters.", count=puzzle.answer.points)
    if puzzle.kind == "win":
        goal = Text(
            "You have {own} points and your opponent {other}. Find the only winning move.", own=own, other=other
        )
    return [goal, Text("Already played: {words}.", words=list(game.played_words))]


def origin(puzzle: Puzzle) -> list[Text]:
    return [Text("The move in the game was {move}.", move=brief(played)) for played in puzzle.instead]


def pose(puzzle: Puzzle) -> bool:
    output.say(f"\n{drawing.draw_board(puzzle.game)}\n")
    output.say_wrapped(*task(puzzle), Text("Type a move or /hint, or an empty line to see the answer."))
    solved, steps = False, 0
    try:
        while not solved and (answer := ask(Text("Your move:"))):
            command = COMMANDS.get(normalise(answer[1:])) if answer[0] in COMMAND_MARKS else None
            if command == "quit":
                raise click.exceptions.Exit(1)
            if command == "hint":
                steps = min(steps + 1, 2)
                output.say(hint_text(puzzle.answer, steps))
                continue
            solved, verdict = check_answer(puzzle, answer)
            output.say_wrapped(verdict)
    except EOFError:
        output.say()
    meaning = meanings.meaning(puzzle.game.lexicon.lookup(puzzle.answer.word))
    output.say_wrapped(Text("Answer: {move} ({meaning})", move=puzzle.answer, meaning=meaning), *origin(puzzle))
    return solved


def check_answer(puzzle: Puzzle, answer: str) -> tuple[bool, Text]:
    """A word alone is enough if its place makes no difference."""
    moves: list[Move | None]
    try:
        moves = [puzzle.game.check(answer)]
    except AmbiguousMoveError as error:
        moves = list(error.options)
        if len({puzzle.is_solved_by(move) for move in moves}) > 1:
            return False, Text("{text} Say where, like this: {move}", text=error.text, move=brief(moves[0]))
    except IllegalMoveError as error:
        return False, error.text
    if puzzle.is_solved_by(moves[0]):
        return True, Text("Right!")
    return False, Text("There is a longer word.") if puzzle.kind == "long" else Text("That move does not win.")

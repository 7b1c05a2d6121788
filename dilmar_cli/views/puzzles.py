"""A puzzle in words: its task, and the reply to an answer."""

from collections.abc import Sequence

from dilmar.analysis import Puzzle
from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.support import Plural, Text
from dilmar_cli.views.moves import brief, move_json


def task(puzzle: Puzzle) -> list[Text]:
    game = puzzle.game
    own, other = game.scores[game.turn], game.scores[1 - game.turn]
    goal: Text = Plural(
        "Add one letter and find a word of {count} letter.",
        "Add one letter and find a word of {count} letters.",
        count=puzzle.answer.points,
    )
    if puzzle.kind == "win":
        goal = Plural(
            "You have {count} point and your opponent {other}. Find the only winning move.",
            "You have {count} points and your opponent {other}. Find the only winning move.",
            count=own,
            other=other,
        )
    return [goal, Text("Already played: {words}.", words=list(game.played_words))]


def origin(puzzle: Puzzle) -> list[Text]:
    return [Text("The move in the game was {move}.", move=brief(played)) for played in puzzle.instead]


def check_answer(puzzle: Puzzle, answer: str) -> tuple[bool, Text]:
    """Of an answer that is spelled strictly."""
    try:
        return check_move(puzzle, puzzle.game.check(answer))
    except AmbiguousMoveError as error:
        if not is_one_answer(puzzle, error.options):
            return False, Text("{text} Say where, like this: {move}", text=error.text, move=brief(error.options[0]))
        return check_move(puzzle, error.options[0])
    except IllegalMoveError as error:
        return False, error.text


def is_one_answer(puzzle: Puzzle, moves: Sequence[Move | None]) -> bool:
    """A word alone is enough if its place makes no difference."""
    return len({(move and move.word, puzzle.is_solved_by(move)) for move in moves}) == 1


def check_move(puzzle: Puzzle, move: Move | None) -> tuple[bool, Text]:
    if puzzle.is_solved_by(move):
        return True, Text("Right!")
    return False, Text("There is a longer word.") if puzzle.kind == "long" else Text("That move does not win.")


def puzzle_json(puzzle: Puzzle) -> dict[str, object]:
    game = puzzle.game
    return {
        "kind": puzzle.kind,
        "board": str(game),
        "used": list(game.played_words),
        "lead": game.lead,
        "answer": move_json(puzzle.answer),
        "from": "mistake" if puzzle.instead else "self_play",
    }

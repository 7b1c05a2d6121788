"""A puzzle in words, for the terminal and for the printed sheet."""

from dilmar._analysis.puzzles import Puzzle
from dilmar._text import Text
from dilmar_cli.reviews import brief


def task(puzzle: Puzzle) -> list[Text]:
    game = puzzle.game
    own, other = game.scores[:: -1 if game.turn else 1]
    goal = Text("Add one letter and find a word of {count} letters.", count=puzzle.answer.points)
    if puzzle.kind == "win":
        goal = Text(
            "You have {own} points and your opponent {other}. Find the only winning move.", own=own, other=other
        )
    return [goal, Text("Already played: {words}.", words=list(game._played))]


def origin(puzzle: Puzzle) -> list[Text]:
    return [Text("The move in the game was {move}.", move=brief(played)) for played in puzzle.instead]

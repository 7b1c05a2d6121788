"""A puzzle in words: its task, and the reply to an answer."""

from collections.abc import Sequence
from dataclasses import replace

from dilmar.analysis import Puzzle
from dilmar.board import AmbiguousMoveError, IllegalMoveError, Move
from dilmar.kazakh import fold
from dilmar.lexicon import Entry
from dilmar.session import Attempt
from dilmar.support import Joined, Plural, Text
from dilmar_cli.views.moves import brief, move_json
from dilmar_cli.views.words import Gloss, meaning

_WRONG = {
    "long": Text("There is a longer word."),
    "word": Text("That is not the word that is meant."),
    "win": Text("That move does not win."),
}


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
    if puzzle.has_clue and (clue := _clue(game.lexicon.lookup(puzzle.answer.word))):
        goal = Text("{task} It means: {meaning}", task=goal, meaning=clue)
    elif puzzle.kind == "word":
        goal = Text("{task} It begins with “{letter}”.", task=goal, letter=puzzle.answer.word[0])
    return [goal, Text("Already played: {words}.", words=list(game.played_words))]


def _clue(entry: Entry) -> Gloss:
    """The glosses that do not give the word away, as a loan's Russian one does."""
    telling = {f"gloss_{code}": None for code, gloss in entry.glosses.items() if entry.word[:5] in fold(gloss)}
    return Gloss(replace(entry, **telling))  # type: ignore[arg-type]


def title(attempt: Attempt, number: int, count: int) -> Text:
    if (day := attempt.puzzle.day) is None:
        return Text("Puzzle {number} of {count}", number=number, count=count) if count > 1 else Text("Puzzle")
    text = Text("The puzzle of {date}", date=day)
    return Text("{text} (solved)", text=text) if attempt.is_solved or attempt.was_solved_before else text


def answer_line(puzzle: Puzzle) -> Text:
    return Text(
        "Answer: {move} ({meaning})",
        move=puzzle.answer,
        meaning=meaning(puzzle.game.lexicon.lookup(puzzle.answer.word)),
    )


def origin(puzzle: Puzzle) -> list[Text]:
    return [Text("The move in the game was {move}.", move=brief(played)) for played in puzzle.instead]


def check_answer(attempt: Attempt, answer: str) -> Text:
    """Tries an answer that is spelled strictly."""
    try:
        return check_move(attempt, attempt.puzzle.game.check(answer))
    except AmbiguousMoveError as error:
        if not is_one_answer(attempt.puzzle, error.options):
            return Text("{text} Say where, like this: {move}", text=error.text, move=brief(error.options[0]))
        return check_move(attempt, error.options[0])
    except IllegalMoveError as error:
        return error.text


def is_one_answer(puzzle: Puzzle, moves: Sequence[Move | None]) -> bool:
    """A word alone is enough if its place makes no difference."""
    return len({(move and move.word, puzzle.is_solved_by(move)) for move in moves}) == 1


def check_move(attempt: Attempt, move: Move | None) -> Text:
    if not attempt.answer(move):
        return _WRONG[attempt.puzzle.kind]
    right = Text("Right!")
    return Joined("{text} {error}", text=right, error=attempt.save_error.text) if attempt.save_error else right


def puzzle_json(attempt: Attempt) -> dict[str, object]:
    puzzle, game = attempt.puzzle, attempt.puzzle.game
    return {
        "kind": puzzle.kind,
        "board": str(game),
        "used": list(game.played_words),
        "lead": game.lead,
        "answer": move_json(puzzle.answer),
        "from": "mistake" if puzzle.instead else "answers" if puzzle.has_clue else "self_play",
        "date": puzzle.day and puzzle.day.isoformat(),
        "solved_before": attempt.was_solved_before,
    }

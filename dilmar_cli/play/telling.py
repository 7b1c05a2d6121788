"""What both modes of play tell the player: the rules, the opponent, how the game went and where it is saved."""

from dilmar.analysis import HUMAN
from dilmar.board import Move
from dilmar.rules import PASSES_TO_END, Game
from dilmar.support import Text
from dilmar_cli import drawing
from dilmar_cli.messages import choose_language, language
from dilmar_cli.output import shell_word
from dilmar_cli.play.controller import Controller

RULES = (
    Text("Add one letter beside another, and trace a new word through it, stepping up, down, left or right."),
    Text("A cell serves once in a word, and a word is played once in a game."),
    Text("Nouns, adjectives, numerals, adverbs, ideophones and interjections play, in their base form."),
    Text("A letter is a point. The game ends when the board is full, or after six passes in a row."),
)
OPPONENTS = {
    "easy": Text("easy"),
    "medium": Text("medium"),
    "hard": Text("hard"),
    "master": Text("master"),
    HUMAN: Text("another person"),
}
_SHOWN = 3


def opponent(name: str) -> Text:
    return OPPONENTS.get(name) or Text("{text}", text=name)


def counts(game: Game) -> Text:
    empty = len(game.empty_cells)
    return Text("Empty cells: {empty}. Passes: {passes}/{most}.", empty=empty, passes=game.passes, most=PASSES_TO_END)


def unfinished(controller: Controller) -> Text:
    score = drawing.score_line(controller.game, controller.names)
    return Text("Unfinished game: {word}, {score}.", word=controller.game.start, score=score)


def not_saved(controller: Controller) -> Text:
    return Text("{error} The game goes on, but this move is not saved.", error=controller.save_error)


def summary(controller: Controller) -> list[Text]:
    """Each side's longest words, and the best words that the people missed."""
    game, lines = controller.game, []
    for side, name in enumerate(controller.names):
        if words := sorted((move.word for move in game.moves[side::2] if move), key=len, reverse=True):
            lines.append(Text("Longest words ({name}): {words}.", name=name, words=words[:_SHOWN]))
    missed = [
        Text("{word} (move {number}, +{points})", word=move.word, number=number, points=move.points)
        for number, move in missed_words(game, controller.people)[:_SHOWN]
    ]
    return [*lines, Text("Best words missed: {words}.", words=missed)] if missed else lines


def missed_words(game: Game, sides: tuple[int, ...]) -> list[tuple[int, Move]]:
    """Familiar words that were longer than the ones played, with their move numbers; the longest first."""
    found_later = {move.word for side in sides for move in game.moves[side::2] if move}
    missed: dict[str, tuple[int, Move]] = {}
    for position, played in game.positions():
        for move in position.legal_moves() if position.turn in sides else ():
            if played and move.points <= played.points:
                break
            if game.lexicon.is_familiar(move.word) and move.word not in found_later:
                missed[move.word] = len(position.moves) + 1, move
                break
    return sorted(missed.values(), key=lambda pair: (-pair[1].points, pair[0]))


def farewell(controller: Controller) -> list[Text | str]:
    file = shell_word(controller.save_file.path)
    if not controller.saved:
        return [Text("The game could not be saved. Copy its log to keep it:"), controller.log]
    if not controller.save_file.exists:
        return []
    if controller.over:
        # Outside a game the default language is English, which this player may not read.
        program = "dilmar" if language() == choose_language("en") else f"dilmar --lang {language()}"
        return [
            Text("To see the game again: {command}", command=f"{program} replay {file}"),
            Text("To analyse it: {command}", command=f"{program} analyze {file}"),
        ]
    return [Text("Saved. To go on: dilmar play --resume {file}", file=file)]

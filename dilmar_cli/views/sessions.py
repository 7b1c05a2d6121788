"""What both modes of play tell the player: the rules, the opponent, how the game went and where it is saved."""

from collections.abc import Sequence

from dilmar.analysis import longest_first, missed_words
from dilmar.board import Move
from dilmar.logs import HUMAN
from dilmar.rules import PASSES_TO_END, Game
from dilmar.session import Hint, Session
from dilmar.support import InputError, Joined, Plural, Text, shell_word
from dilmar_cli.views.games import Names, player_names, result_line, score_line, unnamed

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
    return OPPONENTS.get(name) or Joined("{text}", text=name)


def counts(game: Game) -> Text:
    empty = len(game.empty_cells)
    return Text("Empty cells: {empty}. Passes: {passes}/{most}.", empty=empty, passes=game.passes, most=PASSES_TO_END)


def names_in(session: Session) -> Names:
    """Against a bot the sides are called by role, whatever names the log has."""
    return player_names(session.saved) if session.bot_name == HUMAN else list(map(unnamed, session.saved.players))


def unfinished(session: Session) -> Text:
    score = score_line(session.game, names_in(session))
    return Text("Unfinished game: {word}, {score}.", word=session.game.start, score=score)


def result(session: Session) -> Text:
    return result_line(session.saved, names_in(session), session.forfeit.text if session.forfeit else None)


def not_saved(error: InputError) -> Text:
    return Text("{error} The game goes on, but this move is not saved.", error=error.text)


def hint_text(hint: Hint | None) -> Text:
    if hint is None:
        return Text("No word can be played; a pass is the only move.")
    cell, letter, word, _ = hint.move
    return (
        Plural(
            "Hint: a word of {count} letter goes through {cell}.",
            "Hint: a word of {count} letters goes through {cell}.",
            count=len(word),
            cell=cell,
        ),
        Text("Hint: put “{letter}” in {cell}.", letter=letter, cell=cell),
        Text("Hint: “{word}”, with “{letter}” in {cell}.", word=word, letter=letter, cell=cell),
    )[hint.steps - 1]


def taken_back(moves: Sequence[Move | None]) -> Text:
    if not moves:
        return Text("There is no move of yours to take back.")
    return Text("Taken back: {words}.", words=[move.word if move else Text("pass") for move in moves])


def added(word: str) -> Text:
    return Text("Added to your personal list. To take it out: {command}", command=f"dilmar lexicon remove {word}")


def summary(session: Session) -> list[Text]:
    """Each side's longest words, and the best words that the people missed."""
    game, lines = session.game, []
    for side, name in enumerate(names_in(session)):
        if words := sorted((move.word for move in game.moves[side::2] if move), key=len, reverse=True):
            lines.append(Text("Longest words ({name}): {words}.", name=name, words=words[:_SHOWN]))
    best: dict[str, Text] = {}
    for number, move in longest_first(missed for side in session.people for missed in missed_words(game, side)):
        text = Text("{word} (move {number}, +{points})", word=move.word, number=number, points=move.points)
        best.setdefault(move.word, text)
    return [*lines, Text("Best words missed: {words}.", words=list(best.values())[:_SHOWN])] if best else lines


def farewell(session: Session, program: str) -> list[Text | str]:
    """`program` is how the player would call Dilmar again."""
    if not (session.is_saved and session.save_file):
        return [Text("The game could not be saved. Copy its log to keep it:"), session.saved.log]
    if not session.save_file.exists:
        return []
    file = shell_word(session.save_file.path)
    if session.over:
        return [
            Text("To see the game again: {command}", command=f"{program} replay {file}"),
            Text("To analyse it: {command}", command=f"{program} analyze {file}"),
        ]
    return [Text("Saved. To go on: dilmar play --resume {file}", file=file)]

"""What both modes of play tell the player: the rules, the opponent, how the game went and where it is saved."""

import math
from collections.abc import Sequence

from dilmar.analysis import longest_first, missed_words
from dilmar.board import Move
from dilmar.bots import LEVELS, level_name, level_of
from dilmar.logs import HUMAN, SavedGame
from dilmar.rules import PASSES_TO_END, Game
from dilmar.session import AUTO, Hint, Session
from dilmar.support import InputError, Joined, Plural, Text, shell_word
from dilmar_cli.views.games import YOU, Names, player_names, result_line, score_line
from dilmar_cli.views.words import gloss_credits, meaning, with_notes

RULES = (
    Text("Add one letter beside another, and trace a new word through it, stepping up, down, left or right."),
    Text("A cell serves once in a word, and a word is played once in a game."),
    Text("Nouns, adjectives, numerals, adverbs, ideophones and interjections play, in their base form."),
    Text("A letter is a point. The game ends when the board is full, or after six passes in a row."),
)
LEVEL_CHOICES = (AUTO, *map(level_name, LEVELS))
_LEVEL_WORDS = {"easy": Text("easy"), "medium": Text("medium"), "hard": Text("hard"), "master": Text("master")}
_OTHER_OPPONENTS = {HUMAN: Text("another person"), AUTO: Text("by my rating")}
LOOSE_SPELLING = Text("No Kazakh keyboard? Type суйек or suiek for сүйек: you see the word before it is played.")
STUCK = Text("No word can be played any more. Press Enter to end the game.")
_SHOWN = 3


def as_choice(name: str) -> str:
    """The name that a menu has for this opponent."""
    level = level_of(name)
    return level_name(level) if level else name


def opponent(name: str) -> Text:
    """A level is its number, with its word if it has one."""
    if (level := level_of(name)) is None:
        return _OTHER_OPPONENTS.get(name) or Joined("{text}", text=name)
    return _with_its_word(level, Joined("{level}", level=level))


def opponent_in_full(name: str) -> Text:
    return _with_its_word(level, Text("level {level}", level=level)) if (level := level_of(name)) else opponent(name)


def _with_its_word(level: int, text: Text) -> Text:
    word = _LEVEL_WORDS.get(level_name(level))
    return Joined("{level} ({word})", level=text, word=word) if word else text


def title(session: Session) -> Text:
    saved, bot = session.saved, opponent_in_full(session.bot_name)
    if saved.daily and saved.is_practice:
        return Text("DILMAR · practice at the game of {date} · {bot}", date=saved.daily, bot=bot)
    if saved.daily:
        return Text("DILMAR · the game of {date} · {bot}", date=saved.daily, bot=bot)
    return Text("DILMAR · opponent: {bot}", bot=bot)


def counts(game: Game) -> Text:
    empty = len(game.empty_cells)
    return Text("Empty cells: {empty}. Passes: {passes}/{most}.", empty=empty, passes=game.passes, most=PASSES_TO_END)


def names_in(session: Session) -> Names:
    names = player_names(session.saved)
    return [
        YOU if session.link and p.side == session.human and not p.name else names[p.side] for p in session.saved.players
    ]


def unfinished(session: Session) -> Text:
    score = score_line(session.game, names_in(session))
    return Text("Unfinished game: {word}, {score}.", word=session.game.start, score=score)


def result(session: Session) -> Text:
    return result_line(session.saved, names_in(session), session.forfeit.text if session.forfeit else None)


def headline(session: Session) -> tuple[Text, bool]:
    """The end of a game in a few words, and whether a person has won."""
    outcome = session.saved.outcome
    if outcome is None or outcome.winner is None:
        return Text("A draw"), False
    if outcome.winner not in session.people:
        return Text("The game is over."), False
    winner = (
        Text("You win!") if len(session.people) == 1 else Text("{name} wins!", name=names_in(session)[outcome.winner])
    )
    return Joined("★ {text} ★", text=winner), True


def glossary(game: Game) -> list[tuple[str, Text]]:
    """The game's words in the order played, each with its meaning."""
    entries = game.lexicon.lookup_all(game.played_words)
    return [(entry.word, with_notes(meaning(entry), gloss_credits([entry]))) for entry in entries]


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def out_of_time(session: Session) -> Text:
    return Text("Time ran out for {name}, which counts as a pass.", name=names_in(session)[1 - session.game.turn])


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
    if session.link:
        return (
            []
            if session.over
            else [Text("To go on: {command}", command=f"dilmar play --join {shell_word(session.link)}")]
        )
    if not (session.is_saved and session.save_file):
        return [Text("The game could not be saved. Copy its log to keep it:"), _bare_log(session.saved)]
    if not session.save_file.exists:
        return []
    file = shell_word(session.save_file.path)
    if session.over:
        return [
            Text("To see the game again: {command}", command=f"{program} replay {file}"),
            Text("To analyse it: {command}", command=f"{program} analyze {file}"),
        ]
    return [Text("Saved. To go on: dilmar play --resume {file}", file=file)]


def _bare_log(saved: SavedGame) -> str:
    """Its remarks may be why it could not be saved."""
    try:
        return saved.log
    except InputError:
        return SavedGame(saved.game).log

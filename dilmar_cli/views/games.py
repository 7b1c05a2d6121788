"""A game as lines of text: the board, the score, a move and the result."""

from collections.abc import Iterator, Sequence

import click

from dilmar.board import COLUMNS, ROWS, Move
from dilmar.logs import Player, SavedGame, foreign_words
from dilmar.rules import Game
from dilmar.support import Joined, Text, located
from dilmar_cli.views.moves import move_json

Names = Sequence[Text | str]

YOU, BOT = Text("You"), Text("Dilmar bot")

_NAMELESS = (Text("First player"), Text("Second player"))
_ENDS = {"board_full": Text("The board is full."), "passes": Text("There were six passes in a row.")}


def draw_board(game: Game, colour: bool) -> str:
    """The letter added last stands in brackets. In colour it is gold too, and the rest of its chain is bold."""
    last = next(filter(None, reversed(game.moves)), None)

    def draw_cell(cell: str) -> str:
        letter = game.board.get(cell, "·").upper()
        if last and cell == last.cell:
            return click.style(f"[{letter}]", fg="yellow", bold=True) if colour else f"[{letter}]"
        return click.style(f" {letter} ", bold=True) if colour and last and cell in last.path else f" {letter} "

    lines = ["    " + "".join(f" {column} " for column in COLUMNS)]
    lines += [f"  {row} " + "".join(draw_cell(column + row) for column in COLUMNS) for row in ROWS]
    return "\n".join(line.rstrip() for line in lines)


def board_in_words(game: Game) -> Iterator[Text]:
    """For a screen reader."""
    for row in ROWS:
        cells = [f"{cell} {letter}" for cell, letter in sorted(game.board.items()) if row in cell]
        yield Text("Row {row}: {cells}.", row=row, cells=cells or Text("empty"))


def player_names(saved: SavedGame) -> Names:
    return [player.name or unnamed(player) for player in saved.players]


def unnamed(player: Player) -> Text:
    """What a player is called by role, or failing that by side."""
    return {"you": YOU, "bot": BOT, None: _NAMELESS[player.side]}[player.role]


def score_line(game: Game, names: Names) -> Text:
    first, second = game.scores
    return Joined(
        "{first} {first_score} : {second_score} {second}",
        first=names[0],
        first_score=first,
        second_score=second,
        second=names[1],
    )


def move_line(number: int, move: Move | None, names: Names) -> Text:
    name = names[(number - 1) % 2]
    if move is None:
        return Text("{number}. {name}: pass", number=number, name=name)
    return Joined("{number}. {name}: {move} +{points}", number=number, name=name, move=move, points=move.points)


def result_line(saved: SavedGame, names: Names, cause: Text | None = None) -> Text:
    """`cause` is that of a forfeit, if it is at hand as a message: the log has it only in English."""
    outcome = saved.outcome
    if saved.fault:
        return Text("The log has an error, so this is not a final score.")
    if outcome is None:
        return Text("The game is not finished.")
    if outcome.winner is None:
        return Text("{end} It is a draw.", end=_ENDS[outcome.end])
    loser = names[1 - outcome.winner]
    if outcome.end == "resigned":
        end = Text("You resigned.") if loser is YOU else Text("{name} resigned.", name=loser)
    elif outcome.end == "forfeit":
        told = cause or outcome.cause or "?"
        sentence = told if str(told).endswith(".") else Joined("{cause}.", cause=told)
        end = Text("Forfeit by {name}: {cause}", name=loser, cause=sentence)
    else:
        end = _ENDS[outcome.end]
    return Text("{end} Winner: {name}.", end=end, name=names[outcome.winner])


def foreign_word_note(word: str) -> Text:
    return Text("Note: “{word}” does not play today, but the game was saved with another lexicon.", word=word)


def notes_on(saved: SavedGame) -> list[Text]:
    notes = list(map(foreign_word_note, foreign_words(saved.game)))
    if saved.fits_other_ways:
        notes.append(Text("Note: the words fit the board in more than one way. The scores are the same in each."))
    return [*saved.notes, *(located(note, saved.file, saved.line) for note in notes)]


def game_lines(saved: SavedGame, number: int, colour: bool) -> Iterator[Text | str]:
    game, names = saved.game, player_names(saved)
    yield Text("Game {number}. Start word: {word}", number=number, word=game.start)
    yield from (move_line(number, move, names) for number, move in enumerate(game.moves, 1))
    yield from ("", draw_board(game, colour), "", score_line(game, names))
    if saved.unplayed and not saved.fault:
        yield Text("After move {number} of {count}.", number=len(game.moves), count=len(game.moves) + saved.unplayed)
    else:
        yield result_line(saved, names)


def game_json(saved: SavedGame) -> dict[str, object]:
    game, outcome = saved.game, saved.outcome
    return {
        "file": saved.file,
        "line": saved.line,
        "start": game.start,
        "players": saved.written_names,
        "headers": saved.headers,
        "moves": list(map(move_json, game.moves)),
        "scores": game.scores,
        "end": game.end,
        "result": outcome and outcome.result,
        "conceded": outcome.end if outcome and outcome.conceded else None,
        "board": str(game),
        "notes": notes_on(saved),
    }

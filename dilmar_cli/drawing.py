"""A game as lines of text: the board, the score, a move and the result."""

from collections.abc import Mapping, Sequence

import click

from dilmar.board import COLUMNS, ROWS, Move
from dilmar.logs import CAUSE, RESIGNED, concession
from dilmar.rules import SIDES, Game
from dilmar.support import Text
from dilmar_cli.messages import translate, versions
from dilmar_cli.output import in_colour

Names = Sequence[Text | str]

YOU, BOT = Text("You"), Text("Dilmar bot")

_NAMELESS = (Text("First player"), Text("Second player"))
_ENDS = {"board_full": Text("The board is full."), "passes": Text("There were six passes in a row.")}


def draw_board(game: Game) -> str:
    """The letter added last stands in brackets. In colour it is gold too, and the rest of its chain is bold."""
    last = next(filter(None, reversed(game.moves)), None)
    colour = in_colour()

    def draw_cell(cell: str) -> str:
        letter = game.board.get(cell, "·").upper()
        if last and cell == last.cell:
            return click.style(f"[{letter}]", fg="yellow", bold=True) if colour else f"[{letter}]"
        return click.style(f" {letter} ", bold=True) if colour and last and cell in last.path else f" {letter} "

    lines = ["    " + "".join(f" {column} " for column in COLUMNS)]
    lines += [f"  {row} " + "".join(draw_cell(column + row) for column in COLUMNS) for row in ROWS]
    return "\n".join(line.rstrip() for line in lines)


def tell_board(game: Game) -> str:
    """The board in words, for a screen reader."""
    rows = {row: [f"{cell} {letter}" for cell, letter in sorted(game.board.items()) if row in cell] for row in ROWS}
    return "\n".join(translate(Text("Row {row}: {cells}.", row=row, cells=rows[row] or Text("empty"))) for row in ROWS)


def player_names(headers: Mapping[str, str]) -> Names:
    """Those that `play` gave are shown in today's language, whichever they were saved in."""
    given = (
        {version: name for name in (*_NAMELESS, YOU, BOT) for version in versions(name)} if "human" in headers else {}
    )
    names = (headers.get(side, "") for side in SIDES)
    return [given.get(name) or name or nameless for name, nameless in zip(names, _NAMELESS, strict=True)]


def score_line(game: Game, names: Names) -> Text:
    first, second = game.scores
    return Text(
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
    return Text("{number}. {name}: {move} +{points}", number=number, name=name, move=move, points=move.points)


def result_line(game: Game, names: Names, headers: Mapping[str, str]) -> Text:
    if conceded := concession(game, headers):
        loser = names[conceded.side]
        end = Text("{name} resigned.", name=loser)
        if conceded.how != RESIGNED:
            end = Text("Forfeit by {name}: {cause}", name=loser, cause=headers.get(CAUSE, "?").rstrip(".") + ".")
        return Text("{end} Winner: {name}.", end=end, name=names[1 - conceded.side])
    if not game.end:
        return Text("The game is not finished.")
    if game.result == "draw":
        return Text("{end} It is a draw.", end=_ENDS[game.end])
    return Text("{end} Winner: {name}.", end=_ENDS[game.end], name=names[game.result == "second"])


def foreign_word_note(word: str) -> Text:
    return Text("Note: “{word}” does not play today, but the game was saved with another lexicon.", word=word)


def signed(value: float) -> str:
    """A value in points: an exact one is a whole number, and an estimate has a decimal."""
    return f"{value:+}" if isinstance(value, int) else f"{round(value, 1) + 0.0:+.1f}"

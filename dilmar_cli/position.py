"""The three ways to name a position: a start word and moves, a log, or a board."""

from collections.abc import Callable
from typing import Any, NamedTuple

import click

from dilmar.board import IllegalMoveError
from dilmar.lexicon import Lexicon
from dilmar.logs import LogError
from dilmar.rules import Game
from dilmar.support import InputError, Text, clip
from dilmar_cli.logs import nth_game
from dilmar_cli.options import encoding_option, gathered
from dilmar_cli.play import find_log

_OPTIONS = (
    click.option("--start", metavar="WORD", help="The start word."),
    click.option("--after", metavar="MOVE", multiple=True, help="With --start: a move already made. Repeat it."),
    click.option("--log", metavar="FILE", help="A game log, last for the latest save, or - for standard input."),
    click.option("--game", metavar="N", type=click.IntRange(1), help="With --log: which game.  [default: 1]"),
    click.option("--ply", metavar="N", type=click.IntRange(0), help="With --log: after N moves.  [default: all]"),
    encoding_option,
    click.option("--board", metavar="ROWS", help="A board, like ...../.б.../қалам/...../....."),
    click.option("--used", metavar="WORDS", multiple=True, help="With --board: the words played, with commas."),
)
_BELONGS_TO = {"after": "start", "game": "log", "ply": "log", "encoding": "log", "used": "board"}


class Position(NamedTuple):
    start: str | None
    after: tuple[str, ...]
    log: str | None
    game: int | None
    ply: int | None
    encoding: str | None
    board: str | None
    used: tuple[str, ...]

    def check(self) -> None:
        given = {name for name, value in self._asdict().items() if value not in (None, ())}
        if len(given & set(_BELONGS_TO.values())) != 1:
            raise InputError("usage", Text("Name the position with one of --start, --log or --board."))
        for option, owner in _BELONGS_TO.items():
            if option in given and owner not in given:
                raise InputError("usage", Text("--{option} goes with --{owner}.", option=option, owner=owner))

    def set_up(self, lexicon: Lexicon) -> Game:
        """The game. An illegal move on the way is bad input, so that status 1 always answers the question asked."""
        if self.board is not None:
            return Game.from_board(lexicon, self.board, " ".join(self.used).replace(",", " ").split())
        if self.log is not None:
            try:
                return nth_game(find_log(self.log), self.game or 1, self.encoding).replay(lexicon, self.ply)
            except LogError as error:
                error.exit_status = InputError.exit_status
                raise
        game = Game(lexicon, self.start or "")
        for move in self.after:
            try:
                game.play(move)
            except IllegalMoveError as error:
                text = Text("--after “{move}”: {text}", move=clip(move), text=error.text)
                raise InputError(error.code, text) from error
        return game


def _gather(take: Callable[[str], Any]) -> Position:
    position = Position(*map(take, Position._fields))
    position.check()
    return position


position_options = gathered("position", _OPTIONS, _gather)

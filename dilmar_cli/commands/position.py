"""The three ways to name a position: a start word and moves, a log, or a board."""

from dataclasses import dataclass

import click

from dilmar.board import IllegalMoveError
from dilmar.lexicon import Lexicon
from dilmar.rules import Game
from dilmar.support import InputError, Text, clip
from dilmar_cli.commands.completion import complete_log
from dilmar_cli.commands.declaring import option, option_group
from dilmar_cli.commands.options import encoding_option

_OPTIONS = (
    option("--start", metavar="WORD", help=Text("The start word.")),
    option("--after", metavar="MOVE", multiple=True, help=Text("With --start: a move already made. Repeat it.")),
    option(
        "--log",
        metavar="FILE",
        shell_complete=complete_log,
        help=Text("A game log, last for the latest save, or - for standard input."),
    ),
    option("--game", metavar="N", type=click.IntRange(1), help=Text("With --log: which game."), usual=1),
    option("--ply", metavar="N", type=click.IntRange(0), help=Text("With --log: after N moves."), usual=Text("all")),
    encoding_option,
    option("--board", metavar="ROWS", help=Text("A board, like ...../.б.../қалам/...../.....")),
    option("--used", metavar="WORDS", multiple=True, help=Text("With --board: the words played, with commas.")),
)
_BELONGS_TO = {"after": "start", "game": "log", "ply": "log", "encoding": "log", "used": "board"}


@dataclass(frozen=True)
class Position:
    start: str | None
    after: tuple[str, ...]
    log: str | None
    game: int | None
    ply: int | None
    encoding: str | None
    board: str | None
    used: tuple[str, ...]

    def __post_init__(self) -> None:
        given = {name for name, value in vars(self).items() if value not in (None, ())}
        if len(given & set(_BELONGS_TO.values())) != 1:
            raise InputError("usage", Text("Name the position with one of --start, --log or --board."))
        for name, owner in _BELONGS_TO.items():
            if name in given and owner not in given:
                raise InputError("usage", Text("--{option} goes with --{owner}.", option=name, owner=owner))

    def set_up(self, lexicon: Lexicon) -> Game:
        """The game. An illegal move on the way is bad input, so that status 1 always answers the question asked."""
        if self.board is not None:
            return Game.from_board(lexicon, self.board, " ".join(self.used).replace(",", " ").split())
        if self.log is not None:
            from dilmar.logs import LogError, find_log, nth_game  # The other two ways start sooner without them.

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


position_options = option_group("position", Position, *_OPTIONS)

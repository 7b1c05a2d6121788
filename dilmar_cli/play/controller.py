"""A game between the player and a bot, saved after every move. It knows no screen."""

import time
from collections.abc import Callable, Sequence
from random import Random

from dilmar import Game, InputError, Move
from dilmar._bots import make_bot, parse_bot
from dilmar._game import SIDES
from dilmar._log import format_log
from dilmar._record import Comment
from dilmar._text import Text
from dilmar_cli.messages import translate
from dilmar_cli.play.saves import SaveFile


class Controller:
    """`headers` go into the log. Among them, `bot`, `seed` and `human` (first or second) set the game up."""

    def __init__(self, game: Game, headers: dict[str, str], save: SaveFile, comments: Sequence[Comment] = ()) -> None:
        self.game = game
        self.save_file = save
        self.saved = save.exists
        self.bot_name = headers["bot"]
        self.human = SIDES.index(headers["human"])
        self.names = [Text("You"), Text("Dilmar bot")][:: -1 if self.human else 1]
        self._bot = make_bot(parse_bot(self.bot_name), game.lexicon)
        self._headers = dict(zip(SIDES, map(translate, self.names), strict=True))
        self._headers |= {"date": time.strftime("%Y-%m-%d"), **headers}
        self._comments = comments

    @property
    def log(self) -> str:
        return format_log(self.game, self._headers, self._comments)

    def play(self, move: str | Move | None, warn: Callable[[Text], None]) -> None:
        """Make a move for the side to move, and save. Raises IllegalMoveError, and then nothing changes."""
        self.game.play(move)
        try:
            self.save()
        except InputError as error:
            warn(Text("{error} The game goes on, but this move is not saved.", error=error.text))

    def bot_move(self) -> Move | None:
        # Seeded by the move's number, so that a resumed game goes on as an unbroken one would.
        return self._bot.choose(self.game, Random(f"{self._headers['seed']} {len(self.game.moves)}"))

    def save(self) -> None:
        self.saved = False
        self.save_file.write(self.log)
        self.saved = True

"""Beginning a session: with a new game, or with a saved one to go on with."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from dilmar.bots import BUILT_IN, level_name, level_of, parse_bot
from dilmar.lexicon import Lexicon
from dilmar.logs import HUMAN, SavedGame, begun_games, last_game, read_autosave
from dilmar.rules import Game
from dilmar.session.advance import even_level
from dilmar.session.dealing import deal_word
from dilmar.session.remote import RemoteSession
from dilmar.session.save_file import SaveFile
from dilmar.session.session import Session
from dilmar.support import GZIP, OWN_ENCODING, WORKBOOKS, InputError, Text, clip, saves_folder

DEFAULT_BOT = "medium"
AUTO = "auto"
"""In place of a bot: the level that gives the player an even game."""


class Seating(NamedTuple):
    """Who plays. What is not given comes from the saved game, if there is one, and otherwise by default."""

    bot: str | None = None
    seed: int | None = None
    second: bool = False
    names: tuple[str, ...] = ()
    """The first player's and the second's. Against a bot, one alone is the person's."""
    clock: int | None = None

    def swapped(self) -> "Seating":
        """With the first move given to the other player."""
        return self._replace(second=not self.second, names=tuple(reversed(self.names)))

    def against(self, bot: str) -> "Seating":
        """With another opponent. Names and a clock are for the players that they were given for."""
        is_same_kind = (bot == HUMAN) == (self.bot == HUMAN)
        return self._replace(bot=bot) if is_same_kind else Seating(bot, self.seed, self.second)


def start_game(
    lexicon: Lexicon,
    bot: str = DEFAULT_BOT,
    *,
    start: str | None = None,
    seed: int | None = None,
    second: bool = False,
    save: str | os.PathLike[str] | None = None,
) -> Session:
    """A new game against a bot. With `save`, a file that is new or empty, its log is written after every change."""
    return deal(lexicon, Seating(bot, seed, second), start, None if save is None else SaveFile.unused(Path(save)))


def deal(lexicon: Lexicon, seating: Seating, start: str | None, save_file: SaveFile | None) -> Session:
    seed = _random_seed() if seating.seed is None else seating.seed
    if start is None:
        start = deal_word(lexicon, Random(str(seed)))
    return seated(SavedGame(Game(lexicon, start)), seating._replace(seed=seed), save_file)


def seating_of(session: Session) -> Seating:
    """For another game of the same players."""
    names = tuple(player.name for player in session.saved.players)
    return Seating(AUTO if session.is_auto else session.bot_name, None, bool(session.human), names, session.saved.clock)


def rematch(session: Session, seating: Seating | None = None) -> Session:
    """Another game of the same players, or of `seating`, with sides swapped."""
    if isinstance(session, RemoteSession):
        return session.rematch()
    return deal(session.game.lexicon, (seating or seating_of(session)).swapped(), None, SaveFile())


def play_on(position: Game, bot: str | None) -> Session:
    """A new game from a position in an old one, for the side that is to move.

    `bot` is from that game's log, which may be a stranger's, so only a built-in one is taken.
    """
    return seated(SavedGame(position), Seating(bot if bot in (*BUILT_IN, HUMAN) else None), SaveFile())


def resume(
    lexicon: Lexicon, path: Path, seating: Seating, *, save: Path | None = None, encoding: str | None = None
) -> Session:
    """Go on with the last game of a log, in that file unless `save` names another."""
    record = last_game(path, encoding)
    saved = SavedGame.of(record, record.replay(lexicon))
    is_own = os.path.realpath(path.parent) == os.path.realpath(saves_folder())
    if (
        not (seating.bot or is_own)
        and saved.bot
        and _opponent(saved.bot) not in (HUMAN, AUTO)
        and parse_bot(saved.bot).source
    ):
        text = Text("The log names a program as its bot. To run it, give --bot {name}", name=clip(_opponent(saved.bot)))
        raise InputError("unknown_bot", text, str(path))
    # A log of many games is left as it is: its last game goes on in a file of its own.
    # So is a table or an archive, which a log in its place would spoil.
    is_plain_log = not record.follows_another and path.suffix.lower() not in (GZIP, ".csv", ".tsv", *WORKBOOKS)
    in_place = is_plain_log and os.path.realpath(save or path) == os.path.realpath(path)
    return seated(saved, seating, SaveFile(path) if in_place else SaveFile.unused(save))


def latest_if_unfinished(lexicon: Lexicon, bot: str | None) -> Session | None:
    """The game that was played last, if it is unfinished and its opponent is `bot`, or no other is asked for."""
    for path in islice(begun_games(), 1):
        with suppress(InputError):
            saved = read_autosave(path, lexicon)
            if not saved.outcome and (bot is None or _is_same(_opponent(bot), saved.bot)):
                return resume(lexicon, path, Seating(), encoding=OWN_ENCODING)
    return None


def find_unfinished(lexicon: Lexicon) -> Path:
    """The latest autosave that has not ended."""
    for path in begun_games():
        with suppress(InputError):
            if not read_autosave(path, lexicon).outcome:
                return path
    raise InputError("no_saved_game", Text("There is no unfinished game to go on with."))


def seated(saved: SavedGame, seating: Seating, save_file: SaveFile | None) -> Session:
    seed = (saved.seed or _random_seed()) if seating.seed is None else seating.seed
    side = saved.game.turn if saved.human is None else saved.human
    side, bot = 1 if seating.second else side, _opponent(seating.bot or saved.bot or DEFAULT_BOT)
    is_auto = bot == AUTO
    if saved.bot and _is_same(bot, saved.bot):
        bot = saved.bot
    elif is_auto:
        bot = level_name(even_level(saved.game.lexicon))
    if seating.clock and bot != HUMAN:
        raise InputError("usage", Text("There is no clock against a bot. For two people, add --bot human."))
    names = [*seating.names, "", ""]
    if len(seating.names) == 1 and bot != HUMAN and side == 1:
        names.insert(0, "")
    saved.seat(bot, str(seed), side, names, seating.clock)
    return Session(saved, save_file, is_auto=is_auto)


def _random_seed() -> int:
    return Random().randrange(10**9)


def _opponent(name: str) -> str:
    word = name.strip().lower()
    return word if word in (HUMAN, AUTO) else str(parse_bot(name).from_anywhere())


def _is_same(asked: str, saved: str | None) -> bool:
    """A level may have two names, and any level will do for AUTO."""
    level = level_of(saved)
    return asked == saved or (level is not None and (asked == AUTO or level_of(asked) == level))

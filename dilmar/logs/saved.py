"""A game with all that its log tells of it. The headers are read here, and nowhere else."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dilmar.logs.record import Comment, Record, name_key
from dilmar.logs.writing import format_log
from dilmar.rules import SIDES, Game
from dilmar.support import InputError, Text

HUMAN = "human"
"""In place of a bot: two people play at one keyboard."""

Role = Literal["you", "bot"]

_ROLE_NAMES: dict[Role | None, str] = {"you": "You", "bot": "Dilmar bot"}
_SIDE_NAMES = ("First player", "Second player")
# What a save has for a player with no name. Today's are English; the others stand in saves of format 1.
_STAND_INS: dict[Role | None, tuple[str, ...]] = {
    "you": ("You", "Сіз", "Вы"),
    "bot": ("Dilmar bot", "Ділмар бот", "Бот Ділмар"),
    None: (*_SIDE_NAMES, "Бірінші ойыншы", "Екінші ойыншы", "Первый игрок", "Второй игрок"),
}
_CONCESSIONS = ("resigned", "forfeit")
_DATES = ("%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y")
# A log has a limit on its lines, which endless hints and undos must not take it past.
_MOST_COMMENTS = 1000


class Player(NamedTuple):
    """`name` is empty for a player who has none. `role` is None unless a person played against a bot."""

    side: int
    name: str
    role: Role | None


class Outcome(NamedTuple):
    """`winner` is a side, or None for a draw. `end` is `board_full`, `passes`, `resigned` or `forfeit`."""

    winner: int | None
    end: str
    cause: str = ""

    @property
    def result(self) -> str:
        return "draw" if self.winner is None else SIDES[self.winner]

    @property
    def conceded(self) -> bool:
        return self.end in _CONCESSIONS

    def score_for(self, side: int) -> float:
        return {"win": 1.0, "draw": 0.5, "loss": 0.0}[self.for_side(side)]

    def for_side(self, side: int) -> Literal["win", "draw", "loss"]:
        return "draw" if self.winner is None else "win" if self.winner == side else "loss"


class Help(NamedTuple):
    """The steps of hints, the undos and the added words of a game."""

    hints: int
    undos: int
    added: int


@dataclass
class SavedGame:
    """`file` and `line` say where it was read. `unplayed` counts the log's moves that lie past this position."""

    game: Game
    headers: dict[str, str] = field(default_factory=dict)
    comments: list[Comment] = field(default_factory=list)
    file: str | None = None
    line: int | None = None
    unplayed: int = 0
    notes: list[Text] = field(default_factory=list)
    """On lines that could have been read in another way."""
    fits_other_ways: bool = False
    fault: InputError | None = None
    """What is wrong with its log, if the game is only what could be replayed of it."""

    @classmethod
    def of(cls, record: Record, game: Game) -> SavedGame:
        """`game` is the record, replayed to its end or to some point. Short of the end it has no outcome."""
        unplayed = len(record.written_moves) - len(game.moves)
        saved = cls(game, dict(record.headers), list(record.comments), record.file, record.line, unplayed)
        saved.notes, saved.fits_other_ways = record.notes, record.fits_other_ways
        if unplayed:
            saved.reopen()
        return saved

    @property
    def log(self) -> str:
        return format_log(self.game, self.headers, self.comments)

    @property
    def bot(self) -> str | None:
        """The opponent that `play` was given: a bot's name, or HUMAN."""
        return self.headers.get("bot") or None

    @property
    def seed(self) -> str | None:
        return self.headers.get("seed") or None

    @property
    def clock(self) -> int | None:
        """The seconds that each of two people has for a move."""
        seconds = self.headers.get("clock", "")
        is_set = self.bot == HUMAN and seconds.isdecimal() and len(seconds) < 7
        return int(seconds) or None if is_set else None

    @property
    def human(self) -> int | None:
        """The side that the person who began the game took."""
        return self._side("human")

    @property
    def own_side(self) -> int | None:
        """The side that played from the keyboard against a bot, if one did."""
        return None if self.bot in (None, HUMAN) else self.human

    @property
    def players(self) -> tuple[Player, Player]:
        return self._player(0), self._player(1)

    @property
    def written_names(self) -> list[str]:
        return [self.headers.get(side) or side for side in SIDES]

    @property
    def labels(self) -> list[str]:
        """What statistics count the players under: `you` and the bot's name, or else their names."""
        if self.own_side is None:
            return self.written_names
        return ["you" if player.role == "you" else str(self.bot) for player in self.players]

    def sides_of(self, player: str | None) -> list[int]:
        """Those that a player of this name or label had; with None, both."""
        if player is None:
            return [0, 1]
        return [side for side in (0, 1) if name_key(player) in map(name_key, self._aliases(side))]

    @property
    def written_date(self) -> str:
        return self.headers.get("date", "")

    @property
    def date(self) -> datetime.date | None:
        return _date(self.written_date)

    @property
    def daily(self) -> datetime.date | None:
        """The day whose daily game this is."""
        return _date(self.headers.get("daily", ""))

    @property
    def is_practice(self) -> bool:
        """Whether it is a later try at a daily game."""
        return "practice" in self.headers

    @property
    def is_first_try(self) -> bool:
        """Whether it is a daily game, and the try that counts."""
        return self.daily is not None and not self.is_practice

    @property
    def was_taken_over(self) -> bool:
        """Whether some moves were made before the present players took their seats."""
        return "taken over" in self.headers

    @property
    def help(self) -> Help:
        return Help(*map(self._count, Help._fields))

    @property
    def outcome(self) -> Outcome | None:
        """None if the game is unfinished. The rules know no resigning and no forfeit, so a header tells of those."""
        if self.fault:
            return None
        if result := self.game.result:
            return Outcome(None if result == "draw" else SIDES.index(result), str(self.game.end))
        for end in _CONCESSIONS:
            if (loser := self._side(end)) is not None:
                return Outcome(1 - loser, end, self.headers.get("cause", ""))
        return None

    def seat(self, bot: str, seed: str, human: int, names: Sequence[str] = ("", ""), clock: int | None = None) -> None:
        """Say who plays from here on. A name, a date or a clock that the log has is kept, unless another is given."""
        if self.game.moves and (bot, human) != (self.bot, self.human):
            self.headers["taken over"] = f"after move {len(self.game.moves)}"
        settings = {"date": datetime.date.today().isoformat(), **self.headers}
        self.headers = settings | {"bot": bot, "seed": seed, "human": SIDES[human]}
        if clock:
            self.headers["clock"] = str(clock)
        for side, name, role in self.players:
            self.headers[SIDES[side]] = names[side] or name or _ROLE_NAMES.get(role, _SIDE_NAMES[side])

    def name_player(self, side: int, name: str) -> None:
        if name:
            self.headers[SIDES[side]] = name

    def mark_daily(self, day: datetime.date, *, is_practice: bool) -> None:
        self.headers |= {"daily": day.isoformat(), **({"practice": "yes"} if is_practice else {})}

    def resign(self, side: int) -> None:
        self.headers["resigned"] = SIDES[side]

    def forfeit(self, side: int, cause: str) -> None:
        self.headers |= {"forfeit": SIDES[side], "cause": cause}

    def reopen(self) -> None:
        """Take back a resignation or a forfeit."""
        self.headers = {name: value for name, value in self.headers.items() if name not in (*_CONCESSIONS, "cause")}

    def note_help(self, kind: Literal["hints", "undos", "added"], comment: str) -> None:
        """Count some help in a header, and say where it was taken in a comment."""
        self.headers[kind] = str(self._count(kind) + 1)
        self.note(comment)

    def note(self, comment: str) -> None:
        if len(self.comments) < _MOST_COMMENTS:
            self.comments.append(Comment(len(self.game.moves), comment))

    def _player(self, side: int) -> Player:
        name = self.headers.get(SIDES[side], "")
        is_stand_in = "human" in self.headers and any(name in names for names in _STAND_INS.values())
        role: Role | None = None if self.own_side is None else "you" if side == self.own_side else "bot"
        return Player(side, "" if is_stand_in else name, role)

    def _aliases(self, side: int) -> list[str]:
        _, name, role = self._player(side)
        return [self.labels[side], self.written_names[side], *(_STAND_INS[role] if role and not name else ())]

    def _side(self, header: str) -> int | None:
        side = self.headers.get(header, "").lower()
        return SIDES.index(side) if side in SIDES else None

    def _count(self, header: str) -> int:
        """A header that is there but holds no number counts as one."""
        count = self.headers.get(header, "0")
        return int(count) if count.isdecimal() and len(count) < 10 else 1


def _date(written: str) -> datetime.date | None:
    for pattern in _DATES:
        with suppress(ValueError):
            return datetime.datetime.strptime(written.partition(" ")[0][:10], pattern).date()
    return None

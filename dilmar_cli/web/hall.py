"""All the games of a folder: dealing, finding and changing them, the bots' turns, the clocks, and waiting for news.

The event loop only routes. A table is worked on in a thread, by one request at a time, and searches have
threads of their own, so that no move waits behind one.
"""

import asyncio
import datetime
import os
import re
import secrets
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from dilmar.bots import level_of, parse_bot
from dilmar.lexicon import Lexicon
from dilmar.logs import HUMAN, SUFFIX, read_autosave
from dilmar.rules import Game
from dilmar.session import SaveFile, Seating, Session, deal, deal_daily, seating_of
from dilmar.support import InputError, Text, unwritable, usable_cores
from dilmar_cli.web.refusal import RefusalError, too_busy
from dilmar_cli.web.seats import BOTS_SEAT, Seats, digest_of
from dilmar_cli.web.table import Table

T = TypeVar("T")

MAX_OPEN_GAMES = 2000
MAX_GAMES_KEPT = 100_000

_IDLE_SECONDS = 600
_ID = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{20}")


@dataclass
class _Place:
    """A game that is open. `table` is None until it is read from the disk."""

    id: str
    table: Table | None = None
    tag: str = ""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    next_step: "asyncio.Task[None] | None" = None
    used: float = field(default_factory=time.monotonic)


class Hall:
    def __init__(self, lexicon: Lexicon, folder: Path) -> None:
        self.lexicon, self.folder = lexicon, folder
        self._seats_folder = folder / ".seats"
        self._places: dict[str, _Place] = {}
        self._is_closing = False
        self._workers = ThreadPoolExecutor(16)
        self._searchers = ThreadPoolExecutor(max(usable_cores() - 1, 1), initializer=give_way)
        try:
            self._seats_folder.mkdir(parents=True, exist_ok=True)
            self._count = len(os.listdir(self._seats_folder))  # noqa: PTH208
        except OSError as error:
            raise unwritable(folder, error) from error
        lexicon.loosely_spelled(lexicon.start_words()[0])  # So that the first player does not wait for the indexes.
        Game(lexicon, lexicon.start_words(familiar=True)[0]).finder()

    def close(self) -> None:
        """Answers all who wait, and stops the searches."""
        self._is_closing = True
        for place in self._places.values():
            place.changed.set()

    def poll(self) -> None:
        if self._is_closing:
            raise too_busy()

    async def open(
        self, seating: Seating, start: str | None, token: str, daily: bool = False, practice: bool = False
    ) -> str:
        """Deals a game, seats `token` in it, and returns its id."""
        self._make_room()
        game = await self._in_thread(lambda: self._deal(seating, start, [digest_of(token), None], daily, practice))
        await self.at(game, lambda _: None)  # The bot may have the first move.
        return game

    def rematch(self, table: Table) -> str:
        """The same players with sides swapped, who keep their tokens. It is dealt once, whoever asks."""
        if not table.session.over:
            raise RefusalError(409, "not_over", Text("The game is not finished."))
        if table.seats.rematch is None:
            session, digests = table.session, table.seats.digests
            own_first = [digests[session.human], digests[1 - session.human]]
            table.seats.rematch = self._deal(seating_of(session).swapped(), None, own_first, False, False)
            table.save()
        return table.seats.rematch

    async def at(self, game: str, work: Callable[[Table], T]) -> T:
        """Do some work at a game's table, alone. If its change cannot be saved, it has not happened."""
        if game not in self._places:
            if not (_ID.fullmatch(game) and self._seats_path(game).exists()):
                raise _no_such_game()
            self._make_room()
            self._places[game] = _Place(game)
        place = self._places[game]
        place.used = time.monotonic()
        # A request that is dropped must not release the table while its thread is still at work.
        return await asyncio.shield(self._at(place, work))

    async def news(self, game: str, tag: str, seconds: float) -> None:
        """Returns when the game no longer has this tag, or after that time."""
        place = self._places.get(game)
        if place is None:
            await self.at(game, lambda _: None)
            place = self._places[game]
        if place.tag == tag and not self._is_closing:
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(place.changed.wait(), seconds)

    def in_play(self) -> list[Table]:
        """The open games that have two people at them."""
        tables = filter(None, (place.table for place in list(self._places.values())))
        return [t for t in tables if t.session.bot_name == HUMAN and not (t.session.over or t.is_waiting)]

    async def _at(self, place: _Place, work: Callable[[Table], T]) -> T:
        async with place.lock:
            tag = place.tag
            try:
                return await self._in_thread(lambda: self._work(place, work))
            finally:
                if place.tag != tag:
                    place.changed.set()
                    place.changed = asyncio.Event()
                    self._plan(place)

    def _work(self, place: _Place, work: Callable[[Table], T]) -> T:
        try:
            if place.table is None or place.table.save_file.is_changed:
                place.table, place.tag = None, ""
                place.table = self._read(place.id)
            table = place.table
            try:
                table.pass_if_out_of_time()
                result = work(table)
            finally:
                place.tag = table.tag
            if table.session.save_error:
                raise table.session.save_error
        except InputError as error:
            place.table, place.tag = None, ""
            raise _not_saved() from error
        return result

    def _plan(self, place: _Place) -> None:
        """Set the bot thinking or the clock going, in place of what was under way."""
        if place.next_step:
            place.next_step.cancel()
        table = place.table
        if table and (table.session.bots_turn or table.seconds_left is not None):
            place.next_step = asyncio.create_task(self._step(place, table))

    async def _step(self, place: _Place, table: Table) -> None:
        session, tag = table.session, place.tag
        with suppress(RefusalError):
            if not session.bots_turn:
                await asyncio.sleep((table.seconds_left or 0) + 0.01)
                await self.at(place.id, lambda _: None)
                return
            threads = self._searchers if parse_bot(session.bot_name).searches else self._workers
            answer = await asyncio.get_running_loop().run_in_executor(threads, session.think, self.poll)
            await self.at(place.id, lambda now: now.session.take_answer(answer) if now.tag == tag else None)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._workers, work)

    def _make_room(self) -> None:
        """An idle game leaves the memory, and is read again when it is next asked for."""
        if len(self._places) >= MAX_OPEN_GAMES:
            now = time.monotonic()
            for place in list(self._places.values()):
                is_done = place.table is None or place.table.session.over or now - place.used > _IDLE_SECONDS
                if is_done and not place.lock.locked() and (place.next_step is None or place.next_step.done()):
                    self._places.pop(place.id).changed.set()
        if len(self._places) >= MAX_OPEN_GAMES:
            raise too_busy("too_many_games")

    def _deal(self, seating: Seating, start: str | None, digests: list[str | None], daily: bool, practice: bool) -> str:
        """`digests` has first that of the person who `seating` speaks of."""
        if self._count >= MAX_GAMES_KEPT:
            raise too_busy("too_many_games")
        game = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(10)}"
        save_file = SaveFile(self.folder / f"{game}{SUFFIX}")
        if daily:
            session = deal_daily(self.lexicon, datetime.date.today(), seating.names, save_file, is_practice=practice)
        else:
            session = deal(self.lexicon, seating, start, save_file)
        own, other = digests[0], digests[1] if session.bot_name == HUMAN else BOTS_SEAT
        table = Table(session, Seats([other, own] if session.human else [own, other]), self._seats_path(game))
        with suppress(InputError):
            table.save()
        if not session.is_saved:
            raise _not_saved()
        self._count += 1
        return game

    def _read(self, game: str) -> Table:
        path = self.folder / f"{game}{SUFFIX}"
        try:
            seats, saved = Seats.read(self._seats_path(game)), read_autosave(path, self.lexicon)
        except InputError as error:
            raise _no_such_game() from error
        # Whoever can write in the folder still cannot make the server run a program.
        if seats is None or saved.human is None or not saved.seed or not (saved.bot == HUMAN or level_of(saved.bot)):
            raise _no_such_game()
        return Table(Session(saved, SaveFile(path)), seats, self._seats_path(game))

    def _seats_path(self, game: str) -> Path:
        return self._seats_folder / f"{game}.json"


def give_way() -> None:
    """On Linux a thread has a priority of its own, so a search can yield the processor to those who answer requests."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)


def _no_such_game() -> RefusalError:
    return RefusalError(404, "no_such_game", Text("There is no such game here."))


def _not_saved() -> RefusalError:
    return RefusalError(503, "not_saved", Text("The server cannot save the game, so nothing was changed."))

"""Playing a match's games on a Dask cluster. The workers need Dilmar installed, and are sent all else."""

import shutil
import tempfile
import threading
import time
import warnings
import weakref
from collections import deque
from concurrent.futures import CancelledError
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from dilmar import __version__
from dilmar.engine import COMPILED
from dilmar.lexicon import Lexicon
from dilmar.matches.local import WORKER_LOST, Batches, singles
from dilmar.matches.match import Match, PlayedGame
from dilmar.support import DilmarError, InputError, Progress, Text, clip, unreadable

_CONNECT_SECONDS = 10
_LOOK_SECONDS = 1
_AHEAD = 4


class Parcel:
    """A match with its lexicon and plug-ins. A worker unpacks it once, and clears up when Dask lets go of it."""

    def __init__(self, match: Match) -> None:
        try:
            self._file = match.lexicon.path.read_bytes()
        except OSError as error:
            raise unreadable(match.lexicon.path, error) from error
        self._personal, self._sources = match.lexicon.personal_rows, match.sources
        self._fingerprint = match.fingerprint
        self._settings = match.bots, match.games, match.seed, match.gauntlet, match.own_starts, match.move_seconds
        self._build = _build()

    def play(self, numbers: range) -> list[PlayedGame]:
        if self._build != _build():
            text = Text("A worker has Dilmar {theirs}, but this is {ours}.", theirs=_build(), ours=self._build)
            raise InputError("bad_cluster", text)
        with _unpacking:
            if self not in _unpacked:
                _unpacked[self] = self._unpack()
            # A plug-in's process plays one game at a time, so each thread has a match of its own.
            matches, thread = _unpacked[self], threading.get_ident()
            if thread not in matches:
                matches[thread] = replace(matches[0])
                matches[thread].fingerprint = self._fingerprint
        return matches[thread].play_batch(numbers)

    def _unpack(self) -> dict[int, Match]:
        folder, matches = Path(tempfile.mkdtemp(prefix="dilmar-")), dict[int, Match]()
        weakref.finalize(self, _clear_up, folder, matches)
        (folder / "lexicon.sqlite").write_bytes(self._file)
        lexicon = Lexicon(folder / "lexicon.sqlite").with_personal(self._personal)
        places = {}
        for place, files in self._sources.items():
            bot = self._settings[0][place]
            places[place] = replace(bot, source=bot.file.name) if bot.file else bot, folder / str(place)
            for name, content in files.items():
                path = folder / str(place) / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        matches[0] = Match(lexicon, *self._settings, places)
        return matches


_unpacking = threading.Lock()
_unpacked: weakref.WeakKeyDictionary[Parcel, dict[int, Match]] = weakref.WeakKeyDictionary()


def _build() -> str:
    return f"{__version__} ({'compiled' if COMPILED else 'plain'})"


def _clear_up(folder: Path, matches: dict[int, Match]) -> None:
    for match in matches.values():
        match.close()
    shutil.rmtree(folder, ignore_errors=True)


def _same(parcel: Parcel) -> Parcel:
    return parcel


def play_on_cluster(match: Match, done: int, address: str, progress: Progress) -> Batches:
    """The games after the first `done`, in order."""
    try:
        import distributed
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        text = Text('--scheduler needs the cluster extra. In a clone: pip install ".[cluster]"')
        raise InputError("no_cluster_extra", text) from error
    try:
        with distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            yield from _Run(client, match, progress).batches(done)
    except DilmarError:
        raise
    except (CancelledError, CommClosedError) as error:
        text = Text("The connection to the scheduler at {address} was lost.", address=clip(address))
        raise InputError("bad_cluster", text) from error
    except Exception as error:
        # Dask has no common class for its faults: a wrong address, a lost scheduler, a worker without Dilmar.
        cause = clip(f"{type(error).__name__}: {error}".splitlines()[0], 200)
        text = Text("The cluster at {address} failed ({cause}).", address=clip(address), cause=cause)
        raise InputError("bad_cluster", text) from error


class _Run:
    def __init__(self, client: Any, match: Match, progress: Progress) -> None:  # noqa: ANN401
        self._client, self._match, self._progress = client, match, progress
        self._threads: dict[str, int] = client.nthreads()
        self._looked = time.monotonic()
        if not self._threads:
            progress.warn(Text("The scheduler has no worker yet. Waiting for one."))
        # A task's result, not scattered data: the scheduler can make it again if every worker that holds it dies.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            self._parcel = client.submit(_same, Parcel(match), pure=False)

    def batches(self, done: int) -> Batches:
        waiting, under_way = self._match.batches(done), deque[tuple[range, Any]]()
        while True:
            room = _AHEAD * max(sum(self._threads.values()), 1) - len(under_way)
            under_way.extend((numbers, self._submit(numbers)) for numbers in islice(waiting, max(room, 0)))
            if not under_way:
                return
            yield self._result(*under_way.popleft())
            if time.monotonic() - self._looked > _LOOK_SECONDS or not under_way:
                self._look_at_workers()

    def _submit(self, numbers: range) -> object:
        return self._client.submit(Parcel.play, self._parcel, numbers, pure=False)

    def _result(self, numbers: range, future: Any) -> list[PlayedGame]:  # noqa: ANN401
        from distributed import KilledWorker

        try:
            played_games: list[PlayedGame] = future.result()
        except KilledWorker:
            if len(numbers) == 1:
                return [self._match.lost(numbers[0])]
            played_games = [self._result(single, self._submit(single))[0] for single in singles(numbers)]
        return played_games

    def _look_at_workers(self) -> None:
        before, self._threads, self._looked = self._threads, self._client.nthreads(), time.monotonic()
        for _ in before.keys() - self._threads.keys():
            self._progress.warn(WORKER_LOST)

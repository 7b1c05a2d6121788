"""Playing a match's games on a Dask cluster. The workers need Dilmar installed, and are sent all else."""

import asyncio
import shutil
import tempfile
import threading
import time
import warnings
import weakref
from collections import deque
from collections.abc import Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any

from dilmar import __version__
from dilmar.bots import PROGRAM
from dilmar.engine import COMPILED
from dilmar.lexicon import Lexicon
from dilmar.matches.local import WORKER_LOST, Batches, singles
from dilmar.matches.match import Match, PlayedGame
from dilmar.support import DilmarError, InputError, Progress, Text, clip, unreadable

_CONNECT_SECONDS = 10
_LOOK_SECONDS = 1
_AHEAD = 4
# With the number of parts of the version that must agree.
_SAME_EVERYWHERE = {"python": 2, "dask": 3, "distributed": 3}


class Parcel:
    """A match with its lexicon and plug-ins. A worker unpacks it once, and clears up when Dask lets go of it."""

    def __init__(self, match: Match) -> None:
        try:
            self._file = match.lexicon.path.read_bytes()
        except OSError as error:
            raise unreadable(match.lexicon.path, error) from error
        self._personal, self._sources = match.lexicon.personal_rows, match.sources
        self._fingerprint = match.fingerprint
        self._settings = (
            match.bots,
            match.games,
            match.seed,
            match.gauntlet,
            match.own_starts,
            match.move_seconds,
            match.positions,
        )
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
            if bot.source == PROGRAM:  # It must be installed on each worker.
                continue
            # The client may be on Windows, and this class reads both kinds of path.
            name = PureWindowsPath(str(bot.source)).name
            places[place] = replace(bot, source=name) if bot.file else bot, folder / str(place)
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
    warnings.filterwarnings("ignore", "Mismatched versions")
    try:
        with distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            check_versions(client.get_versions())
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


def check_versions(versions: Mapping[str, Any]) -> None:
    """Of what `Client.get_versions` gives. Dask only warns of a mismatch, and may then hang."""
    others = {"scheduler": versions["scheduler"], **versions["workers"]}
    for package, parts in _SAME_EVERYWHERE.items():
        ours = str(versions["client"]["packages"].get(package))
        for machine, theirs in others.items():
            if (version := str(theirs["packages"].get(package))).split(".")[:parts] != ours.split(".")[:parts]:
                text = Text(
                    "{machine} has {package} {theirs}, but this machine has {ours}. Install the same everywhere.",
                    machine=machine,
                    package=package,
                    theirs=version,
                    ours=ours,
                )
                raise InputError("bad_cluster", text)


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
            while not future.done():  # A worker that joins meanwhile may be of another version.
                with suppress(TimeoutError, asyncio.TimeoutError):
                    future.result(_LOOK_SECONDS)
                    break
                self._look_at_workers()
            played_games: list[PlayedGame] = future.result()
        except KilledWorker:
            if len(numbers) == 1:
                return [self._match.lost(numbers[0])]
            played_games = [self._result(single, self._submit(single))[0] for single in singles(numbers)]
        return played_games

    def _look_at_workers(self) -> None:
        before, self._threads, self._looked = self._threads, self._client.nthreads(), time.monotonic()
        if self._threads.keys() - before.keys():
            check_versions(self._client.get_versions())
        for _ in before.keys() - self._threads.keys():
            self._progress.warn(WORKER_LOST)

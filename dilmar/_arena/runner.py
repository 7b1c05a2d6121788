"""Playing a match's games on one core or several, and handing them on in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from dilmar._arena.match import Match, Outcome
from dilmar._errors import DilmarError
from dilmar._text import Text

_BATCH = 200

_worker_match: Match


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_match(match: Match, workers: int) -> Generator[Outcome, None, None]:
    """Every game's outcome, in game order. Few batches are under way at once, so memory stays flat."""
    numbers = range(1, match.total + 1)
    batches = [numbers[at : at + _BATCH] for at in range(0, match.total, _BATCH)]
    workers = min(workers, len(batches))
    if workers <= 1:
        yield from map(match.play, numbers)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(match,))
    try:
        under_way: deque[Future[list[Outcome]]] = deque()
        for batch in batches:
            under_way.append(pool.submit(_play_batch, batch))
            if len(under_way) > 2 * workers:
                yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    except BrokenExecutor as error:
        raise DilmarError("worker_died", Text("A worker process died. Run the match again.")) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(match: Match) -> None:
    global _worker_match
    _worker_match = match
    # Ctrl-C reaches the whole process group; the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_batch(numbers: range) -> list[Outcome]:
    return [_worker_match.play(number) for number in numbers]

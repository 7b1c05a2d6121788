"""A pool of worker processes that outlives the death of any of them."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import islice
from typing import Any, Generic, TypeVar

from dilmar.support.children import end_children

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 4
_TRIES = 3
_ENDING_SECONDS = 5

_work: Callable[[Any], Any]


def run_in_pool(
    work: Callable[[Task], Result],
    tasks: Iterator[Task],
    workers: int,
    on_death: Callable[[], object],
    give_up: Callable[[Task], Result],
) -> Iterator[Result]:
    pool = _Pool(work, workers)
    under_way: deque[tuple[Task, Future[Result]]] = deque()
    try:
        while True:
            under_way.extend((task, pool.submit(task)) for task in islice(tasks, _AHEAD * workers - len(under_way)))
            if not under_way:
                return
            task, future = under_way.popleft()
            try:
                result = future.result()
            except BrokenExecutor:
                on_death()
                result = _alone(pool, task, give_up)
                under_way = deque((task, pool.submit(task)) for task, _ in under_way)
            yield result
    finally:
        pool.stop()


class _Pool(Generic[Task, Result]):
    def __init__(self, work: Callable[[Task], Result], workers: int) -> None:
        self._work, self._workers = work, workers
        self._others = set(multiprocessing.active_children())
        self._executor: ProcessPoolExecutor | None = None

    def submit(self, task: Task) -> Future[Result]:
        if self._executor is None:
            # Not a fork, which would copy the threads' locks and the pipes to plug-in bots.
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _start_worker, (self._work,))
        try:
            return self._executor.submit(_do, task)
        except BrokenExecutor as error:
            broken: Future[Result] = Future()
            broken.set_exception(error)
            return broken

    def stop(self) -> None:
        """At once: a task may be a search of minutes."""
        workers = set(multiprocessing.active_children()) - self._others
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_ENDING_SECONDS)
            worker.kill()
        if self._executor:
            # A worker may have died halfway through an answer, whose end would be awaited while this end is open.
            self._executor._result_queue._writer.close()  # type: ignore[attr-defined]
            self._executor.shutdown()
        self._executor = None


def _alone(pool: _Pool[Task, Result], task: Task, give_up: Callable[[Task], Result]) -> Result:
    """With nothing else under way, a death is this task's own doing."""
    for _ in range(_TRIES):
        pool.stop()
        try:
            return pool.submit(task).result()
        except BrokenExecutor:
            continue
    pool.stop()
    return give_up(task)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C reaches the whole process group; the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end_worker)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _end_worker(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    end_children()
    os._exit(1)


def _exit_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(task: object) -> Any:  # noqa: ANN401
    return _work(task)

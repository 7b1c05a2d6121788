"""Running tasks in worker processes, and handing their results on in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from dilmar._errors import DilmarError
from dilmar._text import Text

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 4
_TRIES = 3
_MOST_ON_WINDOWS = 61

_work: Callable[[Any], Any]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _give_up(task: object) -> Any:  # noqa: ANN401
    raise DilmarError("worker_died", Text("Worker processes keep dying. Is there enough memory?"))


def in_order(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    workers: int,
    on_death: Callable[[], object] = lambda: None,
    give_up: Callable[[Task], Result] = _give_up,
) -> Generator[Result, None, None]:
    """`map(work, tasks)`. Few tasks are under way at once, so memory stays flat.

    If a worker dies, the tasks in hand are run again. `give_up` answers for one that keeps killing its worker.
    """
    tasks, workers = iter(tasks), min(workers, _MOST_ON_WINDOWS) if os.name == "nt" else workers
    first = list(islice(tasks, workers))
    if len(first) <= 1:
        yield from map(work, chain(first, tasks))
        return
    tasks, pool = chain(first, tasks), _Pool(work, len(first))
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
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.kill()
        if self._executor:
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
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(task: object) -> Any:  # noqa: ANN401
    return _work(task)

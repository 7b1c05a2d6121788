"""Running tasks in worker processes, and handing their results on in order."""

import os
from collections.abc import Callable, Generator, Iterable
from itertools import chain, islice
from typing import Any, TypeVar

from dilmar.support.errors import DilmarError
from dilmar.support.text import Text

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61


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
    from dilmar.support.pool import run_in_pool  # It is slow to import, and one worker needs none.

    yield from run_in_pool(work, chain(first, tasks), len(first), on_death, give_up)

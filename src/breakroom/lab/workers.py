"""Does numbered work in this process, in several, or on a cluster, and hands it back in order.

The order makes every total the same for any number of workers. It also makes an interrupted run
an exact shorter run, with no bias toward the matches that end soonest.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from time import perf_counter
from typing import Any, Protocol, TypeVar

from breakroom.lab.errors import WorkersLost

T = TypeVar("T")

MAX_JOBS = 256
# Long enough to hide the cost of sending a batch, and short enough that Ctrl-C loses little.
BATCH_SECONDS = 0.2
MAX_BATCH = 500
# Batches under way for each worker, so that one long match does not leave the others idle.
BACKLOG = 8


class Crew(Protocol):
    def size(self) -> int:
        """How many batches it can work on at once."""

    def submit(self, task: Callable[..., T], *arguments: object) -> Callable[[], T]:
        """Start a task. The function that is returned waits for its result."""


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)


def run(
    work: Callable[[int], T],
    count: int,
    take: Callable[[T], object],
    jobs: int = 1,
    cluster: str | None = None,
) -> None:
    """Call `take(work(n))` for each n below `count`. Ctrl-C never lands inside `take`."""
    if not 1 <= jobs <= MAX_JOBS:
        raise ValueError(f"The number of jobs must be from 1 to {MAX_JOBS}, not {jobs:,}.")

    def deliver(results: list[T]) -> None:
        with ctrl_c_delayed():
            for result in results:
                take(result)

    if cluster is None and min(jobs, count) == 1:
        for number in range(count):
            deliver([work(number)])
        return
    with _processes(min(jobs, count)) if cluster is None else _cluster(cluster) as crew:
        for batch in _batches(crew, work, count):
            deliver(batch)


def _batches(crew: Crew, work: Callable[[int], T], count: int) -> Iterator[list[T]]:
    pending: deque[Callable[[], tuple[list[T], float]]] = deque()
    sent = done = 0
    spent = 0.0
    while done < count:
        workers = crew.size()
        while sent < count and len(pending) < BACKLOG * workers:
            fits = int(BATCH_SECONDS * done / spent) if spent else 1
            # Batches shrink toward the end, so that the workers finish together.
            size = max(1, min(fits, MAX_BATCH, (count - sent) // (2 * workers)))
            pending.append(crew.submit(_batch, work, range(sent, sent + size)))
            sent += size
        results, seconds = pending.popleft()()
        done, spent = done + len(results), spent + seconds
        yield results


def _batch(work: Callable[[int], T], numbers: range) -> tuple[list[T], float]:
    start = perf_counter()
    return [work(number) for number in numbers], perf_counter() - start


def _cluster(address: str) -> AbstractContextManager[Crew]:
    from breakroom.lab.cluster import connect

    return connect(address)


class _Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self.pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in)

    def size(self) -> int:
        return self._jobs

    def submit(self, task: Callable[..., T], *arguments: object) -> Callable[[], T]:
        return self.pool.submit(task, *arguments).result


@contextmanager
def _processes(jobs: int) -> Iterator[Crew]:
    others, crew = set(multiprocessing.active_children()), _Processes(jobs)
    try:
        # Ctrl-C reaches every worker, so they are born deaf to it. Each task here starts one.
        with _on_ctrl_c(signal.SIG_IGN):
            for _ in range(jobs):
                crew.submit(int)
        yield crew
    except BrokenExecutor:
        raise WorkersLost("A worker process died, perhaps for lack of memory.") from None
    finally:
        # The pool would wait for the matches under way, which can take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        crew.pool.shutdown()


def _settle_in() -> None:
    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _on_ctrl_c(handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def ctrl_c_delayed() -> Iterator[None]:
    heard: list[int] = []
    with _on_ctrl_c(lambda number, _: heard.append(number)):
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)

"""Slow work is done here, in other processes, so that it never stalls a table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any, Literal, TypeAlias, TypeVar

T = TypeVar("T")
Priority: TypeAlias = Literal["usual", "low", "lowest"]

MOST_THINKERS = 4
# A server that uses this much of a core counts as busy, for this many seconds afterwards.
BUSY_SHARE, BUSY_SECONDS = 0.25, 60


class Overran(Exception):
    """The work took too long, and its process was ended."""


class Load:
    def __init__(self) -> None:
        self._measured_at, self._spent = time.monotonic(), time.process_time()
        self._busy_until = 0.0

    def busy(self) -> bool:
        now, spent = time.monotonic(), time.process_time()
        if (seconds := now - self._measured_at) >= 1:
            if spent - self._spent > BUSY_SHARE * seconds:
                self._busy_until = now + BUSY_SECONDS
            self._measured_at, self._spent = now, spent
        return now < self._busy_until


class Workers:
    """A lane for each kind of work, so that the quick never waits behind the slow."""

    def __init__(self) -> None:
        cores, busy = os.cpu_count() or 1, Load().busy
        self.bots = Lane(min(2, cores), seconds=10)
        self.experts = Lane(min(MOST_THINKERS, cores), seconds=10, busy=busy)
        # One process, which remembers the replays that are being stepped through.
        self.replays = Lane(1, seconds=60, busy=busy)
        self.uploads = Lane(1, seconds=120, busy=busy)

    def close(self) -> None:
        for lane in (self.bots, self.experts, self.replays, self.uploads):
            lane.close()


class Lane:
    def __init__(self, size: int, seconds: float, busy: Callable[[], bool] | None = None) -> None:
        """With `busy`, the work has a low priority, and while that is true the lowest of all.

        A low priority still takes turns with the tables, and delays them. The lowest does not, but
        any other program could starve it, so it is kept for when there are many tables to delay.
        """
        self._workers, self._busy = [_Worker(seconds) for _ in range(size)], busy
        self.waiting = 0
        # The last one used is the next, so a second process starts only when it is needed.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        self.waiting += 1
        try:
            worker = await self._idle.get()
        finally:
            self.waiting -= 1

        def release(done: asyncio.Task[T]) -> None:
            self._idle.put_nowait(worker)
            # Nobody may be left to hear of a failure.
            done.cancelled() or done.exception()

        priority: Priority = ("lowest" if self._busy() else "low") if self._busy else "usual"
        running = asyncio.create_task(worker.run(work, arguments, priority))
        running.add_done_callback(release)
        # The process is busy until the work ends, even if nobody wants the answer any more.
        await asyncio.wait([running])
        return running.result()

    def close(self) -> None:
        for worker in self._workers:
            worker.end()


class _Worker:
    """One process, in a pool of its own so that ending it loses no other work."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._priority: Priority = "usual"
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(
        self, work: Callable[..., T], arguments: tuple[Any, ...], priority: Priority
    ) -> T:
        # A process cannot get back a priority that it has given up.
        if priority != self._priority:
            self.end(wait=False)
            self._priority = priority
        try:
            if self._pool is None:
                spawning = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, spawning, _start_worker)
                others = set(multiprocessing.active_children())
                with _ctrl_c_held():
                    starting = self._pool.submit(_load, work)
                # From here, since the process would get to it only after its slow imports.
                for process in set(multiprocessing.active_children()) - others:
                    _lower(process.pid, priority)
                self._pid = await asyncio.wrap_future(starting)
            async with asyncio.timeout(self._seconds):
                return await asyncio.wrap_future(self._pool.submit(work, *arguments))
        except TimeoutError:
            self.end(wait=False)
            raise Overran(f"it took more than {self._seconds} seconds") from None
        except BrokenProcessPool:
            self._pid = None
            self.end(wait=False)
            raise

    def end(self, wait: bool = True) -> None:
        if self._pid:
            with suppress(OSError):
                os.kill(self._pid, signal.SIGTERM)
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=True)
        self._pool = self._pid = None


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started in here is deaf to Ctrl-C while it loads, before it can ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_server, daemon=True).start()


def _lower(pid: int | None, priority: Priority) -> None:
    if sys.platform == "win32" or pid is None or priority == "usual":
        return
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, pid, 19 if priority == "lowest" else os.nice(0) + 5)
        if sys.platform == "linux" and priority == "lowest":
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def _load(work: object) -> int:
    """Being sent the work imports its module, which is not counted against its time."""
    return os.getpid()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)

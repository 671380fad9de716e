"""Bots think here, in other processes, so that a long think never stalls a table."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from threading import Thread
from typing import Any

from breakroom import catalog
from breakroom.bots import bot
from breakroom.engine import to_data
from breakroom.engine.saves import Header, Part

MOST_WORKERS = 4


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def choose(self, header: Header, present: Part, seat: int, level: str) -> Any:
        """The bot's move, as data."""
        pool = self._pool
        try:
            with _ctrl_c_held():
                thinking = pool.submit(_choose, header, present, seat, level)
            return await asyncio.wrap_future(thinking)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = _new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    size = min(MOST_WORKERS, os.cpu_count() or 1)
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker)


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


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


def _choose(header: Header, present: Part, seat: int, level: str) -> Any:
    return to_data(bot(level).choose(catalog.restore(header, present).seat(seat)))

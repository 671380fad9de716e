"""One thread that commits every write, and lets all that are waiting share a commit."""

import asyncio
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from queue import SimpleQueue
from threading import Thread
from typing import Any, Self, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, Engine

Write: TypeAlias = Callable[[Connection], object]

MOST_AT_ONCE = 500


class Mergeable(ABC):
    """A write that costs far less when it is made together with others of its kind."""

    @classmethod
    @abstractmethod
    def together(cls, connection: Connection, writes: Sequence[Self]) -> None: ...

    @classmethod
    @abstractmethod
    def prepare(cls, sqlite: sqlite3.Connection) -> None:
        """Make a connection ready for `in_one_statement`."""

    @classmethod
    @abstractmethod
    def in_one_statement(cls, sqlite: sqlite3.Connection, writes: Sequence[Self]) -> None:
        """Do what `together` does, and commit it.

        After each statement the writer waits its turn to run Python, which under load is long.
        """

    def __call__(self, connection: Connection) -> None:
        self.together(connection, [self])


class _Job(Struct):
    change: Write
    table: str
    done: asyncio.Future[None]
    error: Exception | None = None
    alone: bool = False

    def kind(self) -> object:
        """Neighbours of one kind are made together."""
        return (
            type(self.change) if isinstance(self.change, Mergeable) and not self.alone else id(self)
        )


class Writer:
    def __init__(self, engine: Engine, sqlite: sqlite3.Connection | None = None) -> None:
        """`sqlite` is a bare connection to the same file, which never waits for a lock."""
        self._engine, self._sqlite = engine, sqlite
        self._prepared: set[type[Mergeable]] = set()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._thread.start()

    def write(self, change: Write, table: str) -> asyncio.Future[None]:
        job = _Job(change, table, asyncio.get_running_loop().create_future())
        self._jobs.put(job)
        return job.done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while len(waiting) < MOST_AT_ONCE and not self._jobs.empty():
                waiting.append(self._jobs.get())
            jobs = [job for job in waiting if job]
            if rest := self._take_shortcut(self._sqlite, jobs) if self._sqlite else jobs:
                # In order, so that two servers never wait for each other's rows.
                self._commit(sorted(rest, key=attrgetter("table")))
                _report_soon(rest)
            if len(jobs) < len(waiting):
                return

    def _take_shortcut(self, sqlite: sqlite3.Connection, jobs: list[_Job]) -> list[_Job]:
        """Commit what a single statement can, and return the other jobs."""
        kind = next((type(job.change) for job in jobs if isinstance(job.change, Mergeable)), None)
        if kind is None:
            return jobs
        alike: list[Any] = [job for job in jobs if type(job.change) is kind]
        try:
            if kind not in self._prepared:
                kind.prepare(sqlite)
                self._prepared.add(kind)
            kind.in_one_statement(sqlite, [job.change for job in alike])
        except Exception:
            # Nothing was written. The long way waits for locks, and finds whose fault it is.
            return jobs
        _report_soon(alike)
        return [job for job in jobs if type(job.change) is not kind]

    def _commit(self, jobs: list[_Job]) -> None:
        while jobs:
            under_way: list[_Job] = []
            try:
                with self._engine.begin() as connection:
                    for _, alike in groupby(jobs, _Job.kind):
                        under_way = list(alike)
                        _make(connection, [job.change for job in under_way])
                    under_way = []
            except Exception as error:
                # One table's failure is its own. A failure to begin or to commit is everyone's.
                for job in under_way or jobs:
                    if len(under_way) > 1:
                        job.alone = True
                    else:
                        job.error = error
                jobs = [job for job in jobs if job.error is None]
            else:
                return


def _make(connection: Connection, changes: list[Any]) -> None:
    if len(changes) == 1:
        changes[0](connection)
    else:
        changes[0].together(connection, changes)


def _report_soon(jobs: list[_Job]) -> None:
    for loop in {job.done.get_loop() for job in jobs}:
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(_report, jobs, loop)


def _report(jobs: list[_Job], loop: asyncio.AbstractEventLoop) -> None:
    for job in jobs:
        if job.done.get_loop() is not loop or job.done.cancelled():
            continue
        if job.error:
            job.done.set_exception(job.error)
        else:
            job.done.set_result(None)

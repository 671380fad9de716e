"""Opens and migrates the database, and commits every write through one thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeAlias, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from breakroom.store.claim import claim

T = TypeVar("T")
Write: TypeAlias = Callable[[Connection], object]
Job: TypeAlias = tuple[Write, Future[None]]


class Database:
    def __init__(self, location: str | None, exclusive: bool = False) -> None:
        """Open a URL or an SQLite file's path; by default, a file in the user's data folder."""
        url = _url(location)
        self.name = url.database if url.get_backend_name() == "sqlite" else str(url)
        self._claim = ExitStack()
        try:
            self._engine = _connect(url)
            if exclusive and not claim(self._engine, self._claim):
                self._claim.close()
                raise ValueError(
                    f"Another Breakroom is already serving the tables in {self.name}."
                    " Use that one, stop it, or give this one its own --database."
                )
            _migrate(self._engine)
        except ImportError:
            raise ValueError(
                f"No driver is installed for {self.name}."
                " For PostgreSQL, install Breakroom with its `postgres` extra."
            ) from None
        except CommandError:
            raise ValueError(
                f"The database {self.name} is from a newer Breakroom. Upgrade to open it."
            ) from None
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            cause = getattr(error, "orig", error)
            raise ValueError(f"Cannot open the database {self.name}: {cause}") from None
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._writer = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def write(self, change: Write) -> None:
        """Return once the change is committed."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()
        self._jobs.put((change, done))
        await asyncio.wrap_future(done)

    def close(self) -> None:
        self._jobs.put(None)
        self._writer.join()
        self._claim.close()
        self._engine.dispose()

    def _write_until_closed(self) -> None:
        while True:
            # Whatever piled up during the last commit shares the next one.
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            if jobs := [job for job in waiting if job]:
                self._commit(jobs)
            if None in waiting:
                return

    def _commit(self, jobs: list[Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for change, _ in jobs:
                    change(connection)
        except Exception as error:
            if len(jobs) == 1:
                jobs[0][1].set_exception(error)
                return
            # One table's failure must not fail the others.
            for job in jobs:
                self._commit([job])
        else:
            for _, done in jobs:
                done.set_result(None)


def _url(location: str | None) -> URL:
    if location is None:
        location = str(user_data_path("breakroom", appauthor=False) / "breakroom.db")
    if "://" not in location:
        url = URL.create("sqlite", database=str(Path(location).expanduser()))
    else:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise ValueError(
                "The database URL is malformed. Give a file's path, sqlite:///PATH or"
                " postgresql://USER@HOST/NAME."
            ) from None
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise ValueError("An SQLite database needs a file, so that tables outlast the server.")
    return url


def _connect(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        return create_engine(url, pool_pre_ping=True)
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # The driver would leave schema changes outside transactions, and half a migration behind.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")

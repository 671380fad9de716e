"""Opens and migrates the database, and keeps its reads and writes off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from breakroom.store.checkpoints import MOST_LOG_PAGES, Checkpointer
from breakroom.store.claim import claim
from breakroom.store.writer import Write, Writer

__all__ = ["Database", "Write", "as_json", "cause_of", "url_of"]

T = TypeVar("T")

# How long a write waits for a database that another program has locked.
LOCK_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"migrate")


class Database:
    def __init__(self, location: str | None, exclusive: bool = False) -> None:
        """Open a URL or an SQLite file's path; by default, a file in the user's data folder."""
        url = url_of(location)
        self.name = url.database if url.get_backend_name() == "sqlite" else str(url)
        # Whether other servers may be changing the same tables.
        self.shared = url.get_backend_name() == "postgresql"
        self._held = ExitStack()
        try:
            with ExitStack() as held:
                self.engine = _connect(url)
                held.callback(self.engine.dispose)
                if exclusive and not claim(self.engine, held):
                    raise ValueError(
                        f"Another Breakroom is already serving the tables in {self.name}."
                        " Use that one, stop it, or give this one its own --database."
                    )
                _migrate(self.engine)
                bare = self._checkpointer = None
                if url.get_backend_name() == "sqlite":
                    bare = _connect_bare(url, held)
                    self._checkpointer = Checkpointer(_connect_bare(url, held))
                    held.callback(self._checkpointer.close)
                self._held = held.pop_all()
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
            raise ValueError(f"Cannot open the database {self.name}: {cause_of(error)}") from None
        # A read sees one moment, however many queries it takes. SQLite's do so anyway.
        steady: dict[str, Any] = {"isolation_level": "REPEATABLE READ"} if self.shared else {}
        self._reading = self.engine.execution_options(**steady)
        self._writer = Writer(self.engine.execution_options(writing=True), bare)

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._reading.connect() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def write(self, change: Write, table: str = "") -> None:
        """Return once the change, to that table if any, is committed. It may be run again first."""
        await self._writer.write(change, table)
        if self._checkpointer:
            self._checkpointer.written()

    def close(self) -> None:
        self._writer.close()
        self._held.close()


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def cause_of(error: Exception) -> str:
    """What the database itself said, without the statement and its values."""
    return str(getattr(error, "orig", error)).strip()


def url_of(location: str | None) -> URL:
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
        return _connect_to_server(url)
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, json_serializer=as_json, connect_args={"timeout": LOCK_SECONDS})

    event.listen(engine, "connect", lambda connection, _: _configure(connection))

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer finds a locked database here, before it has blamed any one write.
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine


def _configure(sqlite: sqlite3.Connection) -> None:
    # The driver would leave schema changes outside transactions, and half a migration behind.
    sqlite.isolation_level = None
    for pragma in ("synchronous=FULL", "foreign_keys=ON", f"wal_autocheckpoint={MOST_LOG_PAGES}"):
        sqlite.execute(f"PRAGMA {pragma}")


def _connect_bare(url: URL, held: ExitStack) -> sqlite3.Connection:
    sqlite = sqlite3.connect(url.database or "", timeout=0, check_same_thread=False)
    held.callback(sqlite.close)
    _configure(sqlite)
    sqlite.execute("PRAGMA temp_store=MEMORY")
    return sqlite


def _connect_to_server(url: URL) -> Engine:
    engine = create_engine(url, json_serializer=as_json, pool_pre_ping=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        # A server that loses power in mid-write must not keep its tables locked.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    return engine


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            # Servers that start together take turns.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    if engine.dialect.name == "sqlite":
        # Only now, since this changes the file, and one that is refused must be left as it was.
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL")

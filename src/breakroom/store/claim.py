"""Keeps a database to one server. Each holds its tables in memory, so two would disagree."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Engine, func, select

_ADVISORY_LOCK = int.from_bytes(b"breakrm")


def claim(engine: Engine, until: ExitStack) -> bool:
    """False if the database is taken. Otherwise it is ours until the stack closes, or a crash."""
    connection = until.enter_context(engine.connect())
    if engine.dialect.name == "postgresql":
        connection.execution_options(isolation_level="AUTOCOMMIT")
        return bool(connection.scalar(select(func.pg_try_advisory_lock(_ADVISORY_LOCK))))
    # SQLite's own locking, on an empty file beside the database, works on every system.
    beside = f"{Path(engine.url.database or '').resolve()}-lock"
    lock = until.enter_context(closing(sqlite3.connect(beside, timeout=0)))
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True

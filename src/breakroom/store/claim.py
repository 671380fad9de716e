"""Keeps an SQLite database to one server. Only PostgreSQL can tell servers of each other."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Engine, func, select

# Servers share this lock. Those of the first release, which cannot share tables, take it whole.
_ADVISORY_LOCK = int.from_bytes(b"breakrm")


def claim(engine: Engine, until: ExitStack) -> bool:
    """False if the database is taken. Otherwise it is ours until the stack closes, or a crash."""
    if engine.dialect.name == "postgresql":
        connection = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        # Dropped rather than closed, which would fail if PostgreSQL has restarted since.
        until.callback(connection.invalidate)
        return bool(connection.scalar(select(func.pg_try_advisory_lock_shared(_ADVISORY_LOCK))))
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

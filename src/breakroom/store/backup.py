"""Copies an SQLite database as it stood at one moment, while a server goes on writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from breakroom.store.database import url_of


def back_up(location: str | None, target: Path) -> Path:
    """Write a new file and return the database's path, or raise a ValueError that says why not."""
    url = url_of(location)
    if url.get_backend_name() != "sqlite":
        raise ValueError("This copies SQLite only. For PostgreSQL, use its own pg_dump.")
    source = Path(url.database or "")
    try:
        if not source.is_file():
            raise ValueError(f"There is no database at {source}. Name it with --database.")
        if target.is_dir():
            raise ValueError(f"{target} is a folder. Name a file, such as {target / 'copy.db'}.")
        if target.exists():
            raise ValueError(f"{target} already exists. A backup never replaces a file.")
        # Under another name until it is whole, so that half a backup is never taken for one.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".breakroom-") as folder:
            draft = Path(folder, "draft.db")
            _copy(source, draft)
            os.replace(draft, target)
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise ValueError(f"Cannot copy {source} to {target}: {cause}.") from None
    return source


def _copy(source: Path, draft: Path) -> None:
    # It holds every hand and deck, so only its owner may read it.
    draft.touch(0o600)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
        # The open read pins one moment, and fails on a locked file where `backup` would wait.
        live.execute("BEGIN")
        live.execute("SELECT count(*) FROM sqlite_master")
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged ({verdict})")

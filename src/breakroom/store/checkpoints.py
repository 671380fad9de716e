"""Copies SQLite's write-ahead log into the database, from a thread of its own.

Left to SQLite, that is all done inside one commit now and then, and every move waits behind it.
"""

import sqlite3
from contextlib import suppress
from threading import Event, Thread

SECONDS_APART = 0.25
# At this many pages a commit copies the little that is left, so that the log can start afresh.
MOST_LOG_PAGES = 8_000


class Checkpointer:
    def __init__(self, sqlite: sqlite3.Connection) -> None:
        self._sqlite = sqlite
        self._written, self._closed = Event(), Event()
        self._thread = Thread(target=self._copy_until_closed, name="checkpoints", daemon=True)
        self._thread.start()

    def written(self) -> None:
        if not self._written.is_set():
            self._written.set()

    def close(self) -> None:
        self._closed.set()
        self._written.set()
        self._thread.join()

    def _copy_until_closed(self) -> None:
        while self._written.wait() and not self._closed.wait(SECONDS_APART):
            self._written.clear()
            # The log is as safe as the database, so a failure here loses nothing.
            with suppress(sqlite3.Error):
                self._sqlite.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            if self._closed.is_set():
                return

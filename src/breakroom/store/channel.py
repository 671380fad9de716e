"""PostgreSQL's LISTEN and NOTIFY, by which servers on one database hear of each other."""

import logging
import time
from collections.abc import Callable, Iterable
from threading import Event, Thread

from sqlalchemy import Connection, Engine, text

from breakroom.store.database import cause_of

# A payload on the first is "TABLE VERSION". The second carries whatever servers tell each other.
CHANGES, SERVERS = "breakroom_changes", "breakroom_servers"
RETRY_SECONDS = 1.0
# A server hears its own heartbeat, so this much silence means that the connection is dead.
DEAF_SECONDS = 20

_NOTIFY = text("SELECT pg_notify(:channel, each) FROM unnest(CAST(:payloads AS text[])) AS each")


def notify(connection: Connection, channel: str, payloads: Iterable[str]) -> None:
    """Sent when the transaction commits, to every listener, this server's included."""
    connection.execute(_NOTIFY, {"channel": channel, "payloads": list(payloads)})


class Listener:
    """Calls back from a thread of its own. `connected` means that anything may have been missed."""

    def __init__(
        self, engine: Engine, connected: Callable[[], object], heard: Callable[[str, str], object]
    ) -> None:
        self._engine, self._connected, self._heard = engine, connected, heard
        self._closing = Event()
        self._thread = Thread(target=self._listen_until_closed, name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(2 * RETRY_SECONDS)

    def _listen_until_closed(self) -> None:
        while not self._closing.is_set():
            try:
                self._listen()
            except Exception as error:
                log = logging.getLogger("breakroom")
                log.error("Cannot hear the other servers: %s", cause_of(error))
                self._closing.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        assert connection is not None
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANGES}; LISTEN {SERVERS}")
            self._connected()
            heard_at = time.monotonic()
            while not self._closing.is_set():
                if time.monotonic() - heard_at > DEAF_SECONDS:
                    raise TimeoutError(f"nothing has come for {DEAF_SECONDS} seconds")
                for notice in connection.notifies(timeout=RETRY_SECONDS):
                    heard_at = time.monotonic()
                    self._heard(notice.channel, notice.payload)

"""The other servers on a PostgreSQL database: what they change, and who is at their tables.

Nothing stored depends on this. A table's version alone makes each move count once; knowing who
is where lets people see each other, and spares two servers thinking for the same bot.
"""

import asyncio
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

import msgspec
from msgspec import Struct
from sqlalchemy.exc import SQLAlchemyError

from breakroom.server.protocol import ClockInfo
from breakroom.store import channel
from breakroom.store.database import Database, as_json

BEAT_SECONDS = 1.0
# A server that has been silent this long is taken for dead, and its people for gone.
SILENCE_SECONDS = 4.0


class Attendance(Struct, frozen=True):
    """Who is at a table through one server."""

    players: frozenset[str]
    looking: frozenset[int]
    spectators: int
    # When the table was last empty, and its game's clock as that server runs it.
    since: float
    clock: ClockInfo | None


class _Word(Struct, omit_defaults=True):
    """With no table, it says only that the server is alive."""

    server: str
    table: str | None = None
    attendance: Attendance | None = None
    # Asks the others to say again who is at their tables.
    roll_call: bool = False


class Hearer(Protocol):
    def changed(self, table: str, version: int) -> None:
        """Some server, perhaps this one, has brought the table to this version."""

    def attended(self, table: str) -> None:
        """Someone has come or gone through another server."""

    def reconnected(self) -> None:
        """Any change may have been missed."""


class Peers:
    def __init__(self, database: Database, hearer: Hearer) -> None:
        self._database, self._hearer = database, hearer
        self._name = secrets.token_hex(8)
        self._own: dict[str, Attendance] = {}
        self._others: dict[str, dict[str, Attendance]] = {}
        self._heard_at: dict[str, float] = {}
        # The tables whose attendance has yet to be told.
        self._untold: set[str] = set()
        self._roll_call = False
        self._due = asyncio.Event()

    def elsewhere(self, table: str) -> Mapping[str, Attendance]:
        return self._others.get(table, {})

    def leads(self, table: str) -> bool:
        """Whether this is the server to move the table's bots and timers."""
        others = self._others.get(table)
        return not others or (table in self._own and self._name < min(others))

    def tell(self, table: str, attendance: Attendance | None) -> None:
        if self._database.shared and attendance != self._own.get(table):
            if attendance:
                self._own[table] = attendance
            else:
                del self._own[table]
            self._untold.add(table)
            self._due.set()

    async def keep_in_touch(self) -> None:
        """Runs until it is cancelled."""
        soon = asyncio.get_running_loop().call_soon_threadsafe
        listener = channel.Listener(
            self._database.engine,
            lambda: soon(self._connected),
            lambda where, payload: soon(self._heard, where, payload),
        )
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._due.wait()
                self._due.clear()
                await self._speak()
                self._forget_the_silent()
        finally:
            listener.close()

    async def _speak(self) -> None:
        tables, roll_call = self._untold, self._roll_call
        self._untold, self._roll_call = set(), False
        words = [_Word(self._name, roll_call=roll_call)]
        words += [_Word(self._name, table, self._own.get(table)) for table in tables]
        payloads = list(map(as_json, words))
        try:
            await self._database.write(lambda to: channel.notify(to, channel.SERVERS, payloads))
        except SQLAlchemyError:
            self._untold |= tables
            self._roll_call |= roll_call

    def _connected(self) -> None:
        self._others.clear()
        self._untold |= self._own.keys()
        self._call_the_roll()
        self._hearer.reconnected()

    def _call_the_roll(self) -> None:
        self._roll_call = True
        self._due.set()

    def _heard(self, where: str, payload: str) -> None:
        if where == channel.CHANGES:
            table, version = payload.split()
            self._hearer.changed(table, int(version))
            return
        word = msgspec.json.decode(payload, type=_Word)
        if word.server == self._name:
            return
        if word.server not in self._heard_at:
            self._call_the_roll()
        self._heard_at[word.server] = time.monotonic()
        if word.roll_call:
            self._untold |= self._own.keys()
            self._due.set()
        if word.table:
            self._note(word.server, word.table, word.attendance)

    def _note(self, server: str, table: str, attendance: Attendance | None) -> None:
        others = {name: known for name, known in self.elsewhere(table).items() if name != server}
        if attendance:
            others[server] = attendance
        if others:
            self._others[table] = others
        else:
            self._others.pop(table, None)
        self._hearer.attended(table)

    def _forget_the_silent(self) -> None:
        long_ago = time.monotonic() - SILENCE_SECONDS
        for server in [server for server, heard in self._heard_at.items() if heard < long_ago]:
            del self._heard_at[server]
            for table in [table for table, others in self._others.items() if server in others]:
                self._note(server, table, None)

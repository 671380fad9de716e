"""All the live tables: wakes them from the database, keeps them current and lets idle ones go."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from math import inf
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from breakroom.server.peers import Peers
from breakroom.server.refusal import Refusal
from breakroom.server.room import Room
from breakroom.server.table import Table
from breakroom.server.workers import Workers
from breakroom.store import tables
from breakroom.store.database import Database, cause_of
from breakroom.store.profiles import find_profile
from breakroom.store.tables import Stale, TableRecord

logger = logging.getLogger("breakroom")

IDLE_SECONDS = 60.0
RETRY_SECONDS = 1.0
MOST_PROFILES_REMEMBERED = 10_000


class Hall:
    def __init__(self, database: Database, idle_seconds: float = IDLE_SECONDS) -> None:
        self.database = database
        self.workers = Workers()
        self.rooms: dict[str, Room] = {}
        self._idle_seconds = idle_seconds
        self._peers = Peers(database, self)
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._profiles: dict[str, str] = {}
        self._chores: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._start(self._let_idle_rooms_go())
        if self.database.shared:
            self._start(self._peers.keep_in_touch())
        try:
            yield
        finally:
            for room in self.rooms.values():
                room.deputies.dismiss()
            for chore in self._chores:
                chore.cancel()
            await asyncio.gather(*self._chores, return_exceptions=True)
            self.workers.close()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        chore = asyncio.create_task(work)
        self._chores.add(chore)
        chore.add_done_callback(self._chores.discard)

    async def profile(self, secret: str) -> str:
        if profile := self._profiles.get(secret) or await find_profile(self.database, secret):
            if len(self._profiles) >= MOST_PROFILES_REMEMBERED:
                self._profiles.clear()
            self._profiles[secret] = profile
            return profile
        raise Refusal("This server does not know that profile.", 401)

    async def record(self, table: str) -> TableRecord:
        """The table as it is stored, without waking it."""
        if tables.is_id(table) and (
            record := await self.database.read(lambda source: tables.find_table(source, table))
        ):
            return record
        raise Refusal("There is no such table. Check that the link is whole.", 404)

    async def room(self, table: str) -> Room:
        if room := self.rooms.get(table):
            room.used_at = time.monotonic()
            if self.database.shared:
                # Whoever comes from another server may know more than this one has heard yet.
                await room.act(room.catch_up)
            return room
        if table not in self._opening:
            self._opening[table] = asyncio.create_task(self._open(table))
        return await asyncio.shield(self._opening[table])

    def expect(self, made: TableRecord) -> None:
        """Spare `room` from reading back a table that has just been stored."""
        if made.id not in self._opening and made.id not in self.rooms:
            self._opening[made.id] = asyncio.create_task(self._open(made.id, made))

    async def _open(self, table: str, made: TableRecord | None = None) -> Room:
        try:
            opened = await self._read(table, made)
            room = self.rooms[table] = Room(opened, self.workers, self._peers)
        finally:
            del self._opening[table]
        room.publish()
        if self.database.shared:
            # Changes announced during the reading had no room to wake.
            self._start(self._refresh(room))
        return room

    async def _read(self, table: str, made: TableRecord | None) -> Table:
        while True:
            try:
                return await Table.open(self.database, made or await self.record(table), bool(made))
            except Stale:
                made = None
            except (Refusal, SQLAlchemyError):
                raise
            except ValueError as error:
                raise Refusal(f"This table cannot be opened. {error}", 409) from None
            except Exception:
                logger.exception("Table %s cannot be opened", table)
                raise Refusal("This table cannot be opened: its game has a fault.", 409) from None

    async def tables_of(self, profile: str) -> list[TableRecord]:
        records = await self.database.read(lambda source: tables.tables_of(source, profile))
        for record in records:
            # Bots that a restart caught in mid-turn carry on, so that "your turn" comes round.
            bots = [seat.bot is not None for seat in record.seats]
            if any(bots[seat] for seat in record.waiting) and not all(bots):
                self._start(self._rouse(record.id))
        return records

    async def _rouse(self, table: str) -> None:
        with suppress(Refusal, SQLAlchemyError):
            await self.room(table)

    def changed(self, table: str, version: int) -> None:
        if (room := self.rooms.get(table)) and version > room.table.record.version:
            self._start(self._refresh(room, version))

    def attended(self, table: str) -> None:
        if room := self.rooms.get(table):
            self._start(self._refresh(room, room.table.record.version))

    def reconnected(self) -> None:
        for room in self.rooms.values():
            self._start(self._refresh(room))

    async def _refresh(self, room: Room, version: float = inf) -> None:
        async def refresh() -> None:
            if version > room.table.record.version:
                await room.catch_up()

        while True:
            try:
                return await room.act(refresh)
            except (Refusal, SQLAlchemyError) as error:
                logger.error("Table %s is behind: %s", room.table.record.id, cause_of(error))
                await asyncio.sleep(RETRY_SECONDS)

    async def _let_idle_rooms_go(self) -> None:
        while True:
            await asyncio.sleep(self._idle_seconds / 4)
            long_ago = time.monotonic() - self._idle_seconds
            for table, room in list(self.rooms.items()):
                in_use = room.watchers or room.deputies.busy or room.lock.locked()
                if room.used_at < long_ago and not in_use:
                    del self.rooms[table]

"""All the tables: makes them, wakes them from the database and lets idle ones go."""

import asyncio
import re
import secrets
import time
from typing import Any

from msgspec import structs

from breakroom import catalog
from breakroom.engine import to_data
from breakroom.engine.options import read_options
from breakroom.server.protocol import NewTable
from breakroom.server.refusal import Refusal
from breakroom.server.room import Room
from breakroom.server.table import Table
from breakroom.server.typed_text import bot_name, read_name
from breakroom.server.workers import Workers
from breakroom.store import tables
from breakroom.store.database import Database
from breakroom.store.profiles import find_profile
from breakroom.store.tables import SeatRecord, Speed, TableRecord

IDLE_SECONDS = 300
ALL_BOTS_ROUND_LIMIT = 500
# A table's id is its invitation, so it must be unguessable. No letter looks like a digit.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


class Hall:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._workers = Workers()
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    def close(self) -> None:
        for room in self._rooms.values():
            room.deputies.dismiss()
        self._workers.close()

    async def profile(self, secret: str) -> str:
        if profile := await find_profile(self.database, secret):
            return profile
        raise Refusal("This server does not know that profile.", 401)

    async def room(self, table: str) -> Room:
        if table not in self._rooms:
            async with self._opening:
                if table not in self._rooms:
                    await self._open(table)
        room = self._rooms[table]
        room.used_at = time.monotonic()
        return room

    async def _open(self, table: str) -> None:
        record = None
        if re.fullmatch(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}", table):
            record = await self.database.read(lambda source: tables.find_table(source, table))
        if record is None:
            raise Refusal("There is no such table. Check that the link is whole.", 404)
        try:
            room = Room(await Table.open(self.database, record), self._workers)
        except ValueError as error:
            raise Refusal(f"This table cannot be opened. {error}", 409) from None
        self._let_idle_rooms_go()
        self._rooms[table] = room
        async with room.lock:
            room.publish()

    def _let_idle_rooms_go(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for table, room in list(self._rooms.items()):
            if room.used_at < long_ago and not room.watchers and not room.deputies.busy:
                del self._rooms[table]

    async def tables_of(self, profile: str) -> list[TableRecord]:
        records = await self.database.read(lambda source: tables.tables_of(source, profile))
        for record in records:
            # Bots that a restart caught in mid-turn carry on, so that "your turn" comes round.
            if any(record.seats[seat].bot for seat in record.waiting):
                try:
                    await self.room(record.id)
                except Refusal:
                    continue
        return records

    async def create(self, host: str, request: NewTable) -> Room:
        try:
            game = catalog.find(request.game)
            game.check_players(len(request.seats))
            options = to_data(read_options(game, request.options))
        except ValueError as error:
            raise Refusal(str(error)) from None
        if all(seat.kind == "bot" for seat in request.seats):
            options["round_limit"] = options["round_limit"] or ALL_BOTS_ROUND_LIMIT
        names: dict[int, str] = {}
        for at, seat in enumerate(request.seats):
            if seat.kind == "here":
                names[at] = read_name(seat.name, names.values())
        seats = []
        for at, seat in enumerate(request.seats):
            if seat.kind == "bot":
                names[at] = bot_name(names.values())
                seats.append(SeatRecord(names[at], bot=seat.level))
            else:
                seats.append(SeatRecord(names[at], host) if seat.kind == "here" else SeatRecord())
        return await self._add(game.id, host, options, seats, "normal")

    async def rematch(self, room: Room) -> None:
        """Seat the same people at a new table. Call with the room's lock held."""
        old = room.table.record
        if old.stage != "over":
            raise Refusal("A rematch has to wait until this game is over.", 409)
        if old.rematch is None:
            seats = [SeatRecord(s.name, s.owner, None if s.owner else s.bot) for s in old.seats]
            new = await self._add(old.game, old.host, old.options, seats, old.speed)
            await room.table.change(structs.replace(old, rematch=new.table.record.id))

    async def _add(
        self, game: str, host: str, options: dict[str, Any], seats: list[SeatRecord], speed: Speed
    ) -> Room:
        table = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        record = TableRecord(table, game, host, options, tuple(seats), time.time(), speed=speed)
        await self.database.write(lambda connection: tables.add_table(connection, record))
        return await self.room(table)

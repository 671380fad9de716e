"""A table's stored truth. Nothing changes here until the database has committed it."""

import logging
import time
from collections.abc import Callable
from typing import Self

from msgspec import structs
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from breakroom import catalog
from breakroom.engine import AnyGame, Event, Match, Move, saves
from breakroom.engine.match import runner_of, seen_since
from breakroom.server.refusal import Refusal
from breakroom.store import tables
from breakroom.store.database import Database, Write
from breakroom.store.tables import Message, TableRecord

logger = logging.getLogger("breakroom")


class Table:
    def __init__(self, database: Database, record: TableRecord) -> None:
        self._database = database
        self.record = record
        self.game: AnyGame = catalog.find(record.game)
        self.match: Match | None = None
        self.header: saves.Header | None = None
        self.messages: list[Message] = []
        # The keys of requests that have taken effect, so that a resent one counts once.
        self.keys: set[str] = set()
        self._steps = 0
        self._written = saves.Mark()

    @classmethod
    async def open(cls, database: Database, record: TableRecord) -> Self:
        table = cls(database, record)
        history = await database.read(lambda connection: tables.history_of(connection, record.id))
        table.messages, table._steps = history.messages, len(history.parts)
        table.keys = history.keys | {message.key for message in history.messages}
        if history.header is None:
            await table.change(record)
        else:
            table.header = history.header
            table.match = catalog.restore(history.header, *history.parts)
            inputs = sum(len(part.inputs) for part in history.parts)
            events = sum(len(part.events) for part in history.parts)
            table._written = saves.mark_of(table.match)
            if (inputs, events) != (table._written.inputs, table._written.events):
                # Corrected rules restarted the turn, and that is itself history.
                table._written = saves.Mark(inputs, events)
                await table._write_step(table.match, record, None)
        return table

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.record.seats]

    def playing(self) -> Match:
        if self.match is None:
            raise Refusal("The game has not started: some seats are still open.", 409)
        return self.match

    def order_of(self, seat: int) -> str | None:
        """The seat's standing order, unless it has lapsed."""
        record = self.record.seats[seat]
        now = runner_of(self.match).world.state.round if self.match else None
        return record.standing_order if record.order_round in (None, now) else None

    def ordered_move(self, seat: int) -> Move | None:
        """What the seat's standing order answers to its open question."""
        order, world = self.order_of(seat), runner_of(self.playing()).world
        return self.game.obey(world, seat, order) if order and seat in world.waiting else None

    async def change(self, record: TableRecord) -> None:
        """Store new seats or settings. The match starts when the last seat is filled."""
        if self.match or any(seat.open for seat in record.seats):
            await self._write(record)
            return
        match = catalog.new(record.game, len(record.seats), options=record.options)
        header = saves.header_of(match)
        await self._write_step(match, record, None, header)
        self.match, self.header = match, header

    async def advance(
        self, change: Callable[[Match], None], key: str | None, record: TableRecord
    ) -> list[Event]:
        """Apply and store one input, or leave the match as it was. Returns the public events."""
        match, start = self.playing(), self._written.events
        before = match.copy()
        try:
            change(match)
            await self._write_step(match, record, key)
        except BaseException:
            self.match = before
            raise
        return seen_since(match, None, start)

    async def say(self, message: Message) -> None:
        table, number = self.record.id, len(self.messages)
        await self._write(self.record, lambda to: tables.add_message(to, table, number, message))
        self.messages.append(message)
        self.keys.add(message.key)

    async def _write_step(
        self, match: Match, record: TableRecord, key: str | None, header: saves.Header | None = None
    ) -> None:
        part, number, result = saves.part_of(match, self._written), self._steps, match.result
        # The time is listed in the lobby, so a secret side move must not move it.
        public = match.waiting != record.waiting or seen_since(match, None, self._written.events)
        record = structs.replace(
            record,
            stage="over" if result else "playing",
            waiting=match.waiting,
            winners=result.winners if result else (),
            updated_at=time.time() if public else record.updated_at,
        )

        def add_step(connection: Connection) -> None:
            if header is not None:
                tables.set_header(connection, record.id, header)
            tables.add_step(connection, record.id, number, key, part)

        await self._write(record, add_step)
        self._steps, self._written = number + 1, saves.mark_of(match)
        if key:
            self.keys.add(key)

    async def _write(self, record: TableRecord, also: Write | None = None) -> None:
        old = self.record

        def write(connection: Connection) -> None:
            tables.change_table(connection, old, record)
            if also:
                also(connection)

        try:
            await self._database.write(write)
        except SQLAlchemyError as error:
            logger.error("Table %s could not be saved: %s", old.id, getattr(error, "orig", error))
            raise Refusal("The server could not save that, so it did not happen.", 503) from None
        self.record = record

"""A table's stored truth. Nothing changes here until the database has committed it."""

import logging
import time
from collections.abc import Collection
from typing import Self

import msgspec
from msgspec import structs
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from breakroom import catalog
from breakroom.engine import AnyGame, Event, IllegalMove, Match, Move, saves
from breakroom.engine.inputs import Input, TimeUp
from breakroom.engine.match import runner_of, seen_since
from breakroom.engine.undo import Journal
from breakroom.server import stored, tournament
from breakroom.server.news import read_news
from breakroom.server.refusal import Refusal
from breakroom.server.sights import Sights
from breakroom.store import matches, packs, tables
from breakroom.store.database import Database, Write, cause_of
from breakroom.store.matches import Message, Step
from breakroom.store.plain_steps import PlainStep
from breakroom.store.tables import TableRecord

logger = logging.getLogger("breakroom")


class Table:
    """Any write raises `Stale` if another server got there first. `catch_up`, then try again."""

    def __init__(self, database: Database, record: TableRecord) -> None:
        self._database = database
        self.record = record
        self.game: AnyGame = catalog.find(record.game)
        # Set together when the match starts. The header's pack is JSON text.
        self.header: saves.Header | None = None
        self.journal: Journal | None = None
        self.sights: Sights | None = None
        self.messages: list[Message] = []
        # The keys of requests that have taken effect, so that a resent one counts once.
        self.keys: set[str] = set()
        # The seats that their owners are looking at. The room keeps this up to date.
        self.looking: Collection[int] = ()
        # Goes up whenever the log may have done more than grow.
        self.rewrites = 0
        self._steps = 0
        self._written = saves.Mark()

    @classmethod
    async def open(cls, database: Database, record: TableRecord, new: bool = False) -> Self:
        """A `new` table has nothing stored but its record."""
        table = cls(database, record)
        if not new:
            await table.catch_up()
        if table.match is None:
            await table.change(table.record)
        return table

    @property
    def match(self) -> Match | None:
        return self.journal.match if self.journal else None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.record.seats]

    def playing(self) -> Journal:
        if self.record.stage == "closed":
            raise Refusal("This table has been closed.", 409)
        if self.journal is None:
            raise Refusal("The game has not started: some seats are still open.", 409)
        return self.journal

    def acting(self, seat: int) -> bool:
        """Whether the seat's moves are its owner's to make."""
        return self.record.seats[seat].bot is None and self.record.stage != "closed"

    def order_of(self, seat: int) -> str | None:
        """The seat's standing order, unless it has lapsed."""
        record = self.record.seats[seat]
        if record.order_round is None or self.match is None:
            return record.standing_order
        now = runner_of(self.match).world.state.round
        return record.standing_order if record.order_round == now else None

    def ordered_move(self, seat: int) -> Move | None:
        """What the seat's standing order answers to its open question."""
        order, match = self.order_of(seat), self.match
        if order and match and seat in match.waiting:
            return self.game.obey(runner_of(match).world, seat, order)
        return None

    # Changes

    async def change(self, record: TableRecord, also: Write | None = None) -> None:
        """Store new seats or settings. The match starts when the last seat is filled."""
        if record.stage == "gathering" and not any(seat.open for seat in record.seats):
            await self._start(record)
        elif also or self._with_seen(record, self._written) != self.record:
            await self._write(self._with_seen(record, self._written), also)

    async def _start(self, record: TableRecord) -> None:
        record, options = await tournament.line_up(self._database, record)
        pack, upload = None, record.pack
        if upload:
            text = await self._database.read(lambda source: packs.find(source, upload))
            pack = stored.shared_pack(record.game, text or "").pack
        match = catalog.start(self.game, len(record.seats), record.seed, options, pack)
        header, journal = stored.header_of(match), Journal(match)
        record = structs.replace(record, seen=(saves.mark_of(match).events,) * match.players)
        await self._write_step(match, record, None, saves.Mark(), header)
        self._take(header, journal)

    async def advance(self, done: Input, key: str | None, record: TableRecord) -> list[Event]:
        """Apply and store one input, or leave the match as it was. Returns the public events."""
        journal = self.playing()
        journal.apply(done)
        try:
            return await self._write_step(journal.match, record, key, self._written)
        except BaseException:
            journal.rollback()
            raise

    async def undo(self, seat: int, key: str, record: TableRecord) -> None:
        journal = self.playing()
        stands = journal.undo(seat)
        try:
            if self.ordered_move(seat):
                # Or it would answer at once the question that its owner wants to think about.
                record = record.with_seat(seat, standing_order=None, order_round=None)
            seen = tuple(min(events, stands.events) for events in record.seen)
            await self._write_step(journal.match, structs.replace(record, seen=seen), key, stands)
        except BaseException:
            journal.rollback()
            raise
        self.rewrites += 1

    async def say(self, message: Message) -> None:
        table, number = self.record.id, len(self.messages)
        await self._write(self.record, lambda to: matches.add_message(to, table, number, message))
        self.messages.append(message)
        self.keys.add(message.key)

    def _with_seen(self, record: TableRecord, now: saves.Mark) -> TableRecord:
        if not (self.looking and now.events):
            return record
        seen = list(record.seen or [now.events] * len(record.seats))
        for seat in self.looking:
            seen[seat] = now.events
        return structs.replace(record, seen=tuple(seen))

    async def _write_step(
        self,
        match: Match,
        record: TableRecord,
        key: str | None,
        since: saves.Mark,
        header: saves.Header | None = None,
    ) -> list[Event]:
        # Looked at before it is stored, so that a move which the game cannot show is not made.
        sights = Sights(match, [seat.name for seat in record.seats])
        for seat in self.looking:
            sights.of(seat, self.acting(seat))
        events = runner_of(match).world.events.since(since.events)
        sights.lines([event for event, _ in events])
        step, number = Step(key, saves.part_json(match, since).decode()), self._steps
        public, result = seen_since(match, None, since.events), match.result
        # The time is listed in the lobby, so a secret side move must not move it.
        # An undo plays earlier notices again, so only its own, which is the last, counts.
        shown = events[-1][1] is None if since.rewound else public
        moved = shown or match.waiting != record.waiting
        record = structs.replace(
            record,
            stage="over" if result else "playing",
            waiting=match.waiting,
            winners=result.winners if result else (),
            updated_at=time.time() if moved else record.updated_at,
        )
        settle, written = tournament.settlement(record, match), saves.mark_of(match)
        old, new = self.record, self._next(self._with_seen(record, written))

        def add_step(connection: Connection) -> None:
            if header is not None:
                matches.set_header(connection, record.id, header)
            matches.add_step(connection, record.id, number, step)
            if settle:
                settle(connection)

        if header is None and settle is None and new.seats == old.seats:
            await self._commit(new, PlainStep(old, new, number, step))
        else:
            await self._write(new, add_step)
        self._steps, self._written, self.sights = number + 1, written, sights
        if key:
            self.keys.add(key)
        return public

    async def _write(self, record: TableRecord, also: Write | None = None) -> None:
        old, new = self.record, self._next(record)

        def write(connection: Connection) -> None:
            tables.change_table(connection, old, new)
            if also:
                also(connection)

        await self._commit(new, write)

    def _next(self, record: TableRecord) -> TableRecord:
        return structs.replace(record, version=self.record.version + 1)

    async def _commit(self, new: TableRecord, write: Write) -> None:
        try:
            await self._database.write(write, new.id)
        except SQLAlchemyError as error:
            logger.error("Table %s could not be saved: %s", new.id, cause_of(error))
            raise Refusal.unstored(cause_of(error)) from None
        self.record = new

    # Reading

    async def catch_up(self) -> None:
        """Take in whatever the database holds that this does not."""
        table, known, said = self.record.id, self._steps, len(self.messages)
        news = await self._database.read(lambda source: read_news(source, table, known, said))
        if known and not all(map(self._follow, news.steps)):
            known = 0
            news = await self._database.read(lambda source: read_news(source, table, 0, said))
        self.record, self._steps = news.record, known + len(news.steps)
        self.messages += news.messages
        self.keys.update(step.key for step in news.steps if step.key)
        self.keys.update(message.key for message in news.messages)
        if news.restored:
            header, journal, held = news.restored
            self._take(header, journal)
            self._written = saves.mark_of(journal.match)
            self.rewrites += 1
            if held.events != self._written.events and self.record.stage != "closed":
                # Corrected rules restarted the turn, and that is itself history.
                self._written = held
                await self._write_step(journal.match, self.record, None, held)
        if news.steps and self.match:
            self.sights = Sights(self.match, self.names)

    def _follow(self, step: Step) -> bool:
        """Make another server's step here too. False if that does not give what it stored."""
        journal, (part,) = self.journal, stored.read_parts([step.part])
        if journal is None or part.rewind or len(part.inputs) != 1:
            return False
        done = part.inputs[0]
        try:
            if "move" in done:
                journal.play(done["seat"], done["move"])
            else:
                journal.apply(msgspec.convert(done, TimeUp))
        except (IllegalMove, msgspec.ValidationError):
            return False
        if saves.part_json(journal.match, self._written).decode() != step.part:
            journal.rollback()
            return False
        self._written = saves.mark_of(journal.match)
        return True

    def _take(self, header: saves.Header, journal: Journal) -> None:
        shared = stored.shared_pack(header.game, header.pack)
        self.header, self.journal = structs.replace(header, pack=shared.json), journal

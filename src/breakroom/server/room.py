"""A live table: who is at it, one change at a time, and telling everyone afterwards."""

import asyncio
import logging
import time
import weakref
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from breakroom.engine.inputs import Input, Played
from breakroom.engine.match import runner_of
from breakroom.server.deputies import Deputies
from breakroom.server.peers import Attendance, Peers
from breakroom.server.refusal import Refusal
from breakroom.server.table import Table
from breakroom.server.timer import Timer, deadline
from breakroom.server.watcher import Scene, Watcher
from breakroom.server.workers import Workers
from breakroom.store.tables import Stale

logger = logging.getLogger("breakroom")

MOST_ATTEMPTS = 20
MOST_SPECTATORS = 200
MOST_WINDOWS = 20


class Room:
    def __init__(self, table: Table, workers: Workers, peers: Peers) -> None:
        self.table, self._peers = table, peers
        # Held from a change until its commit, so that nobody hears of what might not last.
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.timer = Timer(table.record)
        # Without a cycle, an idle table is freed at once and not at the next full collection.
        self.deputies = Deputies(weakref.proxy(self), workers)
        self.used_at = time.monotonic()
        # Who is here, through this server and any other.
        self.attendance: list[Attendance] = []
        self.scene = Scene(set(), False, 0, None, None)
        self._since: float | None = None
        self._present: set[str] = set()
        self._spectators = 0
        # What the attendance was last worked out from.
        self._roll: object = None

    @property
    def leading(self) -> bool:
        return self._peers.leads(self.table.record.id)

    async def act(self, change: Callable[[], Awaitable[object]]) -> None:
        """Make a change and tell everyone. It is judged again if another server got in first."""
        async with self.lock:
            try:
                for _ in range(MOST_ATTEMPTS):
                    try:
                        await change()
                    except Stale:
                        await self.catch_up()
                    else:
                        return
                raise Refusal("The table is too busy just now. Try that again.", 503)
            finally:
                self.publish()

    async def enter(self, watcher: Watcher) -> None:
        """Let in a watcher whose seat has been checked."""

        async def admit() -> None:
            playing = watcher.profile in self.table.record.players
            if playing and sum(w.profile == watcher.profile for w in self.watchers) >= MOST_WINDOWS:
                raise Refusal(f"You can have a table open in at most {MOST_WINDOWS} windows.", 429)
            if not playing and self.scene.spectators >= MOST_SPECTATORS:
                raise Refusal(f"A table can have at most {MOST_SPECTATORS} spectators.", 429)
            self.watchers.add(watcher)

        await self.act(admit)

    async def leave(self, watcher: Watcher) -> None:
        async def depart() -> None:
            self.watchers.discard(watcher)
            self.used_at = time.monotonic()
            await self.note_place()

        with suppress(Refusal, SQLAlchemyError):
            await self.act(depart)

    # The rest expect the caller to hold the lock.

    async def note_place(self) -> None:
        """Store how far the clock has run and people have read. Neither is worth a refusal."""
        with suppress(Refusal, SQLAlchemyError):
            await self.table.change(self.timer.stamp(self.table.record))

    async def catch_up(self) -> None:
        table, match = self.table, self.table.match
        start = len(runner_of(match).world.events) if match else 0
        with suppress(Stale):
            await table.catch_up()
        if not self.timer.running:
            self.timer = Timer(table.record)
        self.deputies.saw_since(start)

    async def advance(self, done: Input, key: str | None = None) -> None:
        table = self.table
        public = await table.advance(done, key, self.timer.stamp(table.record))
        undoable = isinstance(done, Played) and key and table.playing().can_undo(done.seat)
        self.deputies.saw(public, bool(undoable))

    def publish(self) -> None:
        """Bring the clock, the deputies and every watcher up to date."""
        try:
            self._take_attendance()
            self.deputies.review()
            for watcher in self.watchers:
                watcher.update(self.table, self.scene)
        except Exception:
            # The change is stored, so its request must still be acknowledged.
            logger.exception("Table %s cannot be shown", self.table.record.id)

    def _take_attendance(self) -> None:
        table, record, match = self.table, self.table.record, self.table.match
        elsewhere = self._peers.elsewhere(record.id)
        ticking = match and not record.ended and table.game.clock(runner_of(match).world)
        self.timer.follow(ticking or None, bool(self.watchers or elsewhere))
        for other in elsewhere.values():
            self.timer.agree(other.clock)
        here = [(watcher.profile, watcher.seat) for watcher in self.watchers]
        # Most moves change none of this.
        if (roll := (here, elsewhere, record.seats, self.timer.running)) != self._roll:
            self._call_the_roll(list(elsewhere.values()))
            self._roll = roll
        away, host_away = self._away(), record.host not in self._present
        if host_away:
            hosts = [at for at, seat in enumerate(record.seats) if seat.owner == record.host]
            # A discreet order hides its owner's absence, but not at the price of a table held up.
            awaited = [seat for seat in record.waiting if record.seats[seat].bot is None]
            host_away = not hosts or not away.isdisjoint([*hosts, *awaited])
        self.scene = Scene(
            away, host_away, self._spectators, self.timer.running, deadline(record, self._since)
        )

    def _call_the_roll(self, elsewhere: list[Attendance]) -> None:
        if self.watchers or elsewhere:
            self._since = min([self._since or time.time(), *(other.since for other in elsewhere)])
        else:
            self._since = None
        own = self._own_attendance(self._since) if self.watchers and self._since else None
        self._peers.tell(self.table.record.id, own)
        self.attendance = everywhere = [*elsewhere, own] if own else elsewhere
        self.table.looking = {seat for there in everywhere for seat in there.looking}
        self._present = {player for there in everywhere for player in there.players}
        self._spectators = sum(there.spectators for there in everywhere)

    def _own_attendance(self, since: float) -> Attendance:
        record, profiles = self.table.record, [watcher.profile for watcher in self.watchers]
        owners = {seat.owner for seat in record.seats if seat.owner}
        return Attendance(
            players=frozenset(record.players.intersection(profiles)),
            looking=frozenset(w.seat for w in self.watchers if w.seat is not None),
            spectators=sum(profile not in owners for profile in profiles),
            since=since,
            clock=self.timer.running,
        )

    def _away(self) -> set[int]:
        table, away = self.table, set()
        for number, seat in enumerate(table.record.seats):
            if seat.owner is None or seat.owner in self._present:
                continue
            # Someone who passed while shown as away would be seen to have left an order. But once
            # the table waits for more than the order can do, the host may need to call in a bot.
            missed = number in table.record.waiting and table.ordered_move(number) is None
            if missed or number in self.scene.away or not self.discreet(number):
                away.add(number)
        return away

    def discreet(self, seat: int) -> bool:
        """Whether the seat has a standing order that the others must not detect."""
        order = self.table.order_of(seat)
        return any(known.discreet and known.id == order for known in self.table.game.orders)

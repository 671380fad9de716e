"""A live table: who may do what at it, and telling everyone afterwards."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from msgspec import structs

from breakroom.engine import IllegalMove, Match
from breakroom.engine.match import runner_of
from breakroom.server import protocol
from breakroom.server.deputies import Deputies
from breakroom.server.refusal import Refusal
from breakroom.server.table import Table
from breakroom.server.timer import Timer
from breakroom.server.typed_text import bot_name, read_chat, read_name
from breakroom.server.watcher import Watcher
from breakroom.server.workers import Workers
from breakroom.store.tables import Message

MOST_MESSAGES = 10_000


class Room:
    """Methods other than `join`, `enter` and `leave` expect the caller to hold `lock`."""

    def __init__(self, table: Table, workers: Workers) -> None:
        self.table = table
        # Held from a change until its commit, so that nobody hears of what might not last.
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.timer = Timer(table.record)
        self.deputies = Deputies(self, workers)
        self.used_at = time.monotonic()
        self._away: set[int] = set()

    async def join(self, profile: str, name: str) -> None:
        async with self.lock:
            record, name = self.table.record, read_name(name, ())
            if any(seat.owner == profile and seat.name == name for seat in record.seats):
                return
            seat = next((at for at, seat in enumerate(record.seats) if seat.open), None)
            if seat is None:
                raise Refusal("Every seat at this table is taken. You can still watch.", 409)
            name = read_name(name, self.table.names)
            await self.table.change(record.with_seat(seat, name=name, owner=profile))
            self.publish()

    async def enter(self, watcher: Watcher, seat: int | None) -> None:
        async with self.lock:
            self.watch(watcher, seat)
            self.watchers.add(watcher)
            self.publish()

    async def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        async with self.lock:
            self.publish()
            if (record := self.timer.stamp(self.table.record)) != self.table.record:
                with suppress(Refusal):
                    await self.table.change(record)

    def publish(self) -> None:
        """Bring the clock, the deputies and every watcher up to date."""
        table, match = self.table, self.table.match
        self.used_at = time.monotonic()
        ticking = match and not match.result and table.game.clock(runner_of(match).world)
        self.timer.follow(ticking or None, attended=bool(self.watchers))
        self.deputies.review()
        self._take_attendance()
        owners = {seat.owner for seat in table.record.seats if seat.owner}
        spectators = sum(watcher.profile not in owners for watcher in self.watchers)
        for watcher in self.watchers:
            watcher.update(table, self._away, spectators, self.timer.running)

    def _take_attendance(self) -> None:
        table, present = self.table, {watcher.profile for watcher in self.watchers}
        for number, seat in enumerate(table.record.seats):
            if seat.owner is None or seat.owner in present:
                self._away.discard(number)
                continue
            # Someone who passed while shown as away would be seen to have left an order. But once
            # the table waits for more than the order can do, the host may need to call in a bot.
            missed = number in table.record.waiting and table.ordered_move(number) is None
            if missed or not self.discreet(number):
                self._away.add(number)

    def discreet(self, seat: int) -> bool:
        """Whether the seat has a standing order that the others must not detect."""
        order = self.table.order_of(seat)
        return any(known.discreet and known.id == order for known in self.table.game.orders)

    async def advance(self, change: Callable[[Match], None], key: str | None = None) -> None:
        record = self.timer.stamp(self.table.record)
        self.deputies.saw(await self.table.advance(change, key, record))

    def watch(self, watcher: Watcher, seat: int | None, whole_log: bool = False) -> None:
        if seat is not None:
            self._check_owner(watcher, seat)
        watcher.watch(seat, whole_log)

    async def play(self, watcher: Watcher, request: protocol.Play) -> None:
        seat, key = request.seat, f"{request.seat}:{request.key}"
        self._check_owner(watcher, seat)
        if key in self.table.keys:
            return
        if self.table.record.seats[seat].bot and self.table.record.stage == "playing":
            raise Refusal("A bot is playing for you. Take your seat back first.")
        runner = runner_of(self.table.playing())
        current = request.question == runner.asked[seat]
        stale = Refusal("That question is no longer open. Here is how things stand now.")
        try:
            done = runner.judge(seat, request.move)
        except IllegalMove as error:
            late = not current and request.question is not None and seat in runner.world.waiting
            raise (stale if late else Refusal(str(error))) from None
        if not done.side:
            if request.question is None:
                raise Refusal("An answer must name the id of its question.")
            if not current:
                raise stale
            self.deputies.answered_by_hand(seat)
        await self.advance(lambda match: runner_of(match).apply(done), key)

    async def say(self, watcher: Watcher, request: protocol.Say) -> None:
        seat, key = request.seat, f"{request.seat}:{request.key}"
        self._check_owner(watcher, seat)
        if key in self.table.keys:
            return
        if request.to is not None:
            self._check_seat(request.to)
            if request.to == seat or self.table.record.seats[request.to].owner is None:
                raise Refusal("A whisper goes to another person at the table.")
        if sum(message.seat == seat for message in self.table.messages) >= MOST_MESSAGES:
            raise Refusal(f"A seat can send at most {MOST_MESSAGES:,} messages at one table.")
        await self.table.say(Message(key, seat, request.to, read_chat(request.text)))

    async def set_order(self, watcher: Watcher, request: protocol.SetOrder) -> None:
        self._check_owner(watcher, request.seat)
        table = self.table
        order = next((order for order in table.game.orders if order.id == request.order), None)
        if order is None and request.order is not None:
            raise Refusal(f"{table.game.title} has no standing order {request.order!r}.")
        now = runner_of(table.playing()).world.state.round
        until = now if order and order.one_round else None
        seat = request.seat
        await table.change(
            table.record.with_seat(seat, standing_order=request.order, order_round=until)
        )

    async def set_speed(self, watcher: Watcher, request: protocol.SetSpeed) -> None:
        self.check_player(watcher, "change the speed")
        await self.table.change(structs.replace(self.table.record, speed=request.speed))

    async def set_bot(self, watcher: Watcher, request: protocol.SetBot) -> None:
        self._check_seat(request.seat)
        record = self.table.record
        seat, hosting = record.seats[request.seat], watcher.profile == record.host
        if seat.owner is None:
            if hosting and request.level and seat.bot == request.level:
                return
            if not (hosting and seat.open and request.level):
                raise Refusal("Only the host can seat a bot, and only in an open seat.", 403)
        elif seat.owner != watcher.profile:
            present = any(other.profile == seat.owner for other in self.watchers)
            if present or not hosting:
                raise Refusal("Only the host can call in a bot, for a player who is away.", 403)
        name = seat.name or bot_name(self.table.names)
        await self.table.change(record.with_seat(request.seat, name=name, bot=request.level))

    def check_player(self, watcher: Watcher, to_do: str) -> None:
        record = self.table.record
        allowed = {record.host, *(seat.owner for seat in record.seats)}
        if watcher.profile is None or watcher.profile not in allowed:
            raise Refusal(f"Only the players can {to_do}.", 403)

    def _check_seat(self, seat: int) -> None:
        if seat >= len(self.table.record.seats):
            raise Refusal(f"This table has no seat {seat}.")

    def _check_owner(self, watcher: Watcher, seat: int) -> None:
        self._check_seat(seat)
        if watcher.profile is None or self.table.record.seats[seat].owner != watcher.profile:
            raise Refusal("That is not your seat.", 403)

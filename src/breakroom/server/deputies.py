"""Whatever moves without a click: bots, standing orders and the clock."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from breakroom.engine import Event, IllegalMove, Match, Move, saves
from breakroom.engine.match import runner_of
from breakroom.engine.offers import Decline
from breakroom.server.refusal import Refusal
from breakroom.server.workers import Workers
from breakroom.store.tables import Speed

if TYPE_CHECKING:
    from breakroom.server.room import Room

logger = logging.getLogger("breakroom")

Change: TypeAlias = Callable[[Match], None]
Job: TypeAlias = Callable[[], Awaitable[Change]]

PACE: dict[Speed, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.35, "instant": 0.0}
LEAST_PAUSE, LONGEST_PAUSE = 0.05, 6.0
RETRY_SECONDS = 2.0
# A discreet order takes about as long as its owner has been taking, within these seconds.
QUICKEST_HAND, SLOWEST_HAND = 0.6, 3.0


class Deputies:
    def __init__(self, room: Room, workers: Workers) -> None:
        self._room, self._table, self._workers = room, room.table, workers
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._shown_at = self._asked_at = 0.0
        self._beats = 0.0
        self._hands: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=8))

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def saw(self, events: Sequence[Event]) -> None:
        """Give people time to take these public events in."""
        if events:
            self._shown_at = self._asked_at = time.monotonic()
            self._beats = min(sum(event.beat for event in events), LONGEST_PAUSE)

    def answered_by_hand(self, seat: int) -> None:
        self._hands[seat].append(min(time.monotonic() - self._asked_at, SLOWEST_HAND))

    def review(self) -> None:
        """Start what is due and drop what no longer is. Call with the room's lock held."""
        due = self._due()
        for name in self._jobs.keys() - due.keys():
            if (job := self._jobs.pop(name)) is not asyncio.current_task():
                job.cancel()
        for name in due.keys() - self._jobs.keys():
            self._jobs[name] = asyncio.create_task(self._run(name, due[name]))

    def dismiss(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def _due(self) -> dict[Hashable, Job]:
        match, record = self._table.match, self._table.record
        if match is None or not (self._room.watchers or any(not s.bot for s in record.seats)):
            return {}
        due: dict[Hashable, Job] = {}
        for seat in match.waiting:
            question = (seat, runner_of(match).asked[seat])
            if level := record.seats[seat].bot:
                due[question, level] = partial(self._think, seat, level)
            elif move := self._table.ordered_move(seat):
                due[question, move] = partial(self._obey, seat, move)
        if clock := self._room.timer.running:
            due[clock.period, clock.ends_at] = self._run_down
        return due

    async def _run(self, name: Hashable, prepare: Job) -> None:
        # A job is only ever cancelled under the lock, so never between a change and its commit.
        # After a side move the question is still open, and a new job takes over this name.
        while self._jobs.get(name) is asyncio.current_task():
            try:
                change = await prepare()
                async with self._room.lock:
                    await self._room.advance(change)
                    del self._jobs[name]
                    self._room.publish()
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("A move failed at table %s", self._table.record.id)
                await asyncio.sleep(RETRY_SECONDS)

    async def _pause(self) -> None:
        # In slices, so that a change of speed is felt at once.
        while (
            left := self._shown_at
            + (self._beats + LEAST_PAUSE) * PACE[self._table.record.speed]
            - time.monotonic()
        ) > 0:
            await asyncio.sleep(min(left, 0.25))

    async def _think(self, seat: int, level: str) -> Change:
        async with self._room.lock:
            header, present = self._table.header, saves.present_of(self._table.playing())
        assert header is not None
        try:
            move: Any = await self._workers.choose(header, present, seat, level)
        except Exception:
            logger.exception("The %s bot failed at table %s", level, self._table.record.id)
            move = None
        await self._pause()

        def play(match: Match) -> None:
            try:
                match.play(seat, move)
            except IllegalMove:
                # The bot failed, or a gift changed things as it thought. Nobody is left waiting.
                moves = match.moves(seat)
                match.play(seat, Decline() if Decline() in moves else moves[0])

        return play

    async def _obey(self, seat: int, move: Move) -> Change:
        if self._room.discreet(seat) and self._could_be_noticed(seat):
            usual = random.choice(
                self._hands[seat] or [random.uniform(QUICKEST_HAND, SLOWEST_HAND)]
            )
            delay = max(usual, QUICKEST_HAND) * random.uniform(0.8, 1.3)
            await asyncio.sleep(self._asked_at + delay - time.monotonic())
        else:
            await self._pause()
        return lambda match: match.play(seat, move)

    def _could_be_noticed(self, seat: int) -> bool:
        seats = self._table.record.seats
        return any(other.owner for at, other in enumerate(seats) if at != seat) or any(
            watcher.profile != seats[seat].owner for watcher in self._room.watchers
        )

    async def _run_down(self) -> Change:
        await asyncio.sleep(self._room.timer.left())
        return Match.time_up

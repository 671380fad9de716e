"""Whatever moves without a click: bots, standing orders, the turn timer and the clock."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from sqlalchemy.exc import SQLAlchemyError

from breakroom.engine import Event, IllegalMove, Move, saves
from breakroom.engine.inputs import Input, Played, TimeUp
from breakroom.engine.match import runner_of, seen_since
from breakroom.engine.offers import Decline
from breakroom.server.refusal import Refusal
from breakroom.server.thinking import choose
from breakroom.server.workers import Workers
from breakroom.store.tables import Speed, Stale

if TYPE_CHECKING:
    from breakroom.server.room import Room

logger = logging.getLogger("breakroom")

# Called under the lock for the inputs to try, the best first.
Choices: TypeAlias = Callable[[], Sequence[Input]]
Job: TypeAlias = Callable[[], Awaitable[Choices]]

PACE: dict[Speed, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.35, "instant": 0.0}
LEAST_PAUSE, LONGEST_PAUSE = 0.05, 6.0
# A reply ends the chance to undo, so it waits at least this long at normal speed.
UNDO_PAUSE = 1.5
RETRY_SECONDS = 2.0
MOST_FALLBACKS = 3
# A discreet order takes about as long as its owner has been taking, within these seconds.
QUICKEST_HAND, SLOWEST_HAND = 0.6, 3.0
TIMER_LEVEL = "normal"


class Deputies:
    def __init__(self, room: Room, workers: Workers) -> None:
        self._room, self._table, self._workers = room, room.table, workers
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._shown_at = 0.0
        self._beats = 0.0
        self._hands: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=8))

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in self._jobs.values())

    def saw(self, events: Sequence[Event], undoable: bool = False) -> None:
        """Give people time to take these public events in."""
        if events:
            self._shown_at = time.monotonic()
            self._beats = min(sum([event.beat for event in events]), LONGEST_PAUSE)
            if undoable:
                self._beats = max(self._beats, UNDO_PAUSE)

    def saw_since(self, start: int) -> None:
        if match := self._table.match:
            self.saw(seen_since(match, None, start))

    def answered_by_hand(self, seat: int) -> None:
        self._hands[seat].append(min(time.monotonic() - self._shown_at, SLOWEST_HAND))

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
        room, match, record = self._room, self._table.match, self._table.record
        if match is None or record.ended or not room.leading:
            return {}
        if not room.attendance and all(seat.bot for seat in record.seats):
            return {}
        due: dict[Hashable, Job] = {}
        for seat in match.waiting:
            question = (seat, runner_of(match).asked[seat])
            if level := record.seats[seat].bot:
                due[question, level] = partial(self._think, seat, level)
            elif move := self._table.ordered_move(seat):
                due[question, move] = partial(self._obey, seat, move)
            elif deadline := room.scene.deadline:
                due[question, deadline] = partial(self._stand_in, seat, deadline)
        if clock := room.timer.running:
            due[clock.period, clock.ends_at] = self._run_down
        return due

    async def _run(self, name: Hashable, prepare: Job) -> None:
        # A job is only ever cancelled under the lock, so never between a change and its commit.
        # After a side move the question is still open, and a new job takes over this name.
        while self._jobs.get(name) is asyncio.current_task():
            try:
                choices = await prepare()
                async with self._room.lock:
                    try:
                        await self._make_one(choices())
                        del self._jobs[name]
                    except Stale:
                        await self._room.catch_up()
                    self._room.publish()
            except (Refusal, SQLAlchemyError):
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                # The name stays taken, so this is not tried again until something changes.
                logger.exception("Table %s stays at its last good move", self._table.record.id)
                return

    async def _make_one(self, choices: Sequence[Input]) -> None:
        for done in choices[:-1]:
            try:
                return await self._room.advance(done)
            except (Refusal, Stale):
                raise
            except Exception:
                logger.exception("The rules failed on %r at table %s", done, self._table.record.id)
        return await self._room.advance(choices[-1])

    async def _pause(self) -> None:
        # In slices, so that a change of speed is felt at once.
        while (
            left := self._shown_at
            + (self._beats + LEAST_PAUSE) * PACE[self._table.record.speed]
            - time.monotonic()
        ) > 0:
            await asyncio.sleep(min(left, 0.25))

    async def ask(self, seat: int, level: str, present: saves.Part) -> Any:
        """What a bot of that level would play, as data."""
        lane = self._workers.experts if level.startswith("expert") else self._workers.bots
        return await lane.run(choose, self._table.header, present, seat, level)

    async def _think(self, seat: int, level: str) -> Choices:
        table = self._table
        async with self._room.lock:
            match = table.playing().match
            present, inputs = saves.present_of(match), saves.mark_of(match).inputs
        move: Any = None
        try:
            move = await self.ask(seat, level, present)
        except Exception as error:
            logger.error("The %s bot failed at table %s", level, table.record.id, exc_info=error)
        await self._pause()

        def choices() -> list[Input]:
            runner, chosen = runner_of(table.playing().match), []
            if move is not None:
                with suppress(IllegalMove):
                    chosen.append(runner.judge(seat, move))
                # A gift made as the bot thought can spoil its move, through no fault of its own.
                if not chosen and len(runner.inputs) == inputs:
                    logger.error("The %s bot chose %s at table %s", level, move, table.record.id)
            legal = sorted(runner.moves(seat), key=lambda legal: legal != Decline())
            return [*chosen, *(Played(seat, legal) for legal in legal[:MOST_FALLBACKS])]

        return choices

    async def _stand_in(self, seat: int, deadline: float) -> Choices:
        await asyncio.sleep(deadline - time.time())
        return await self._think(seat, TIMER_LEVEL)

    async def _obey(self, seat: int, move: Move) -> Choices:
        if self._room.discreet(seat) and self._could_be_noticed(seat):
            usual = random.choice(
                self._hands[seat] or [random.uniform(QUICKEST_HAND, SLOWEST_HAND)]
            )
            delay = max(usual, QUICKEST_HAND) * random.uniform(0.8, 1.3)
            await asyncio.sleep(self._shown_at + delay - time.monotonic())
        else:
            await self._pause()
        return lambda: [runner_of(self._table.playing().match).judge(seat, move)]

    def _could_be_noticed(self, seat: int) -> bool:
        seats = self._table.record.seats
        return any(other.owner for at, other in enumerate(seats) if at != seat) or any(
            there.spectators for there in self._room.attendance
        )

    async def _run_down(self) -> Choices:
        await asyncio.sleep(self._room.timer.left())
        return lambda: [TimeUp()]

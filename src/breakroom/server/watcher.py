"""One connection to a table, and what it is told."""

import asyncio
import time
from collections import deque
from typing import Any

import msgspec
from msgspec import Struct, structs

from breakroom.engine import Event, Match
from breakroom.engine.match import runner_of, seen_since
from breakroom.server.protocol import (
    AnyNews,
    ClockInfo,
    Position,
    Said,
    SeatInfo,
    TableInfo,
    Update,
)
from breakroom.server.sights import encoded
from breakroom.server.table import Table
from breakroom.store.tables import TableRecord

RECENT_LINES = 300
MOST_UNSENT_BYTES = 2_000_000

_encode = msgspec.json.Encoder().encode


class Scene(Struct, frozen=True):
    """What everyone at a table is told beside its record and its match."""

    away: set[int]
    host_away: bool
    spectators: int
    clock: ClockInfo | None
    deadline: float | None


def presides(record: TableRecord, profile: str | None, scene: Scene | None) -> bool:
    return profile == record.host or bool(scene and scene.host_away and profile in record.players)


def table_info(record: TableRecord, profile: str | None, scene: Scene | None = None) -> TableInfo:
    return TableInfo(
        id=record.id,
        game=record.game,
        options=record.options,
        stage=record.stage,
        speed=record.speed,
        hosting=profile == record.host,
        seats=[
            SeatInfo(
                name=seat.name,
                open=seat.open,
                mine=profile is not None and seat.owner == profile,
                person=seat.owner is not None,
                bot=seat.bot,
                away=scene is not None and number in scene.away,
                character=seat.character,
            )
            for number, seat in enumerate(record.seats)
        ],
        waiting=record.waiting,
        winners=record.winners,
        rematch=record.rematch,
        updated_at=record.updated_at,
        presiding=presides(record, profile, scene),
        hints=record.hints,
        turn_seconds=record.turn_seconds,
        seed=record.seed,
        custom_pack=record.pack is not None,
        house_rules=record.house_rules,
        imported=record.imported,
    )


def _weight(text: str) -> int:
    """One long message, such as a whole log, does not show that its reader is slow."""
    return min(len(text), MOST_UNSENT_BYTES // 2)


class Watcher:
    def __init__(self, profile: str | None) -> None:
        self.profile = profile
        self._outbox: deque[str] = deque()
        self._wanted: asyncio.Future[None] | None = None
        self._unsent = 0
        self._dropped = False
        self.watch(None)

    def watch(self, seat: int | None, whole_log: bool = False) -> None:
        """Look through this seat's eyes, starting afresh."""
        self.seat = seat
        self._whole_log = whole_log
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._events = self._messages = 0
        self._told: list[Event] = []
        self._shown: object = None
        # The table's `rewrites` when the log was last read; None before the match starts.
        self._rewrites: int | None = None

    def send(self, news: AnyNews) -> None:
        """Never waits. A reader that falls too far behind is dropped, and can connect afresh."""
        if self._dropped:
            return
        if self._unsent > MOST_UNSENT_BYTES:
            self._dropped = True
            self._outbox.clear()
        else:
            self._outbox.append(text := _encode(news).decode())
            self._unsent += _weight(text)
        if self._wanted and not self._wanted.done():
            self._wanted.set_result(None)

    async def next_news(self) -> str | None:
        """JSON to send, or None if the reader has been dropped."""
        if not (self._outbox or self._dropped):
            self._wanted = asyncio.get_running_loop().create_future()
            await self._wanted
        if self._dropped:
            return None
        text = self._outbox.popleft()
        self._unsent -= _weight(text)
        return text

    def update(self, table: Table, scene: Scene) -> None:
        """Send what has changed for this seat. If nothing has, even an update would tell."""
        seat, match = self.seat, table.match
        events = self._read_log(match, table.rewrites) if match else []
        fresh, earlier, missed = self._shown is None, False, 0
        if fresh and not self._whole_log:
            earlier, events = len(events) > RECENT_LINES, events[-RECENT_LINES:]
        if fresh and match and seat is not None and table.record.seen:
            missed = min(len(seen_since(match, seat, table.record.seen[seat])), len(events))
        chat = []
        for message in table.messages[self._messages :]:
            if message.recipient is None or seat in (message.seat, message.recipient):
                chat.append(Said(message.seat, message.recipient, message.text))
        self._messages = len(table.messages)
        info = encoded(table_info(table.record, self.profile, scene))
        position = self._position(table, scene)
        shown = (info, scene.spectators, position)
        if events or chat or shown != self._shown:
            self._shown = shown
            lines = table.sights.lines(events) if table.sights else []
            pack: Any = msgspec.Raw(table.header.pack) if fresh and table.header else None
            self.send(
                Update(
                    info,
                    seat,
                    scene.spectators,
                    position,
                    fresh,
                    lines,
                    earlier,
                    pack,
                    chat,
                    time.time(),
                    missed,
                )
            )

    def _read_log(self, match: Match, rewrites: int) -> list[Event]:
        """The events to tell. Only a seat that saw something undone starts afresh."""
        if rewrites == self._rewrites:
            events = seen_since(match, self.seat, self._events)
        else:
            log = seen_since(match, self.seat, 0)
            if self._rewrites is None or log[: len(self._told)] != self._told:
                self._start_afresh()
            events = log[len(self._told) :]
        self._events, self._rewrites = len(runner_of(match).world.events), rewrites
        self._told += events
        return events

    def _position(self, table: Table, scene: Scene) -> Position | None:
        seat = self.seat
        if table.sights is None or table.journal is None:
            return None
        if seat is None or not table.acting(seat):
            seen = table.sights.of(seat, acting=False)
            return structs.replace(seen, clock=scene.clock, deadline=scene.deadline)
        return structs.replace(
            table.sights.of(seat, acting=True),
            order=table.order_of(seat),
            ordered=table.ordered_move(seat) is not None,
            clock=scene.clock,
            can_undo=table.journal.can_undo(seat),
            deadline=scene.deadline,
        )

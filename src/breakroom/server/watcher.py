"""One connection to a table, and what it is told."""

import time
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct, structs

from breakroom.engine import Event, Match
from breakroom.engine.match import runner_of, seen_since
from breakroom.server.outbox import Outbox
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

_encode = msgspec.json.Encoder().encode


class Scene(Struct, frozen=True, gc=False):
    """What everyone at a table is told beside its record and its match."""

    away: set[int]
    host_away: bool
    spectators: int
    clock: ClockInfo | None
    deadline: float | None


def presides(record: TableRecord, profile: str | None, scene: Scene) -> bool:
    return profile == record.host or (scene.host_away and profile in record.players)


def table_info(record: TableRecord, profile: str | None) -> TableInfo:
    """The table as REST tells it, which is with nobody away."""
    return _table_info(record, profile, _seats(record, profile, ()), profile == record.host)


def _seats(record: TableRecord, profile: str | None, away: Collection[int]) -> list[SeatInfo]:
    return [
        SeatInfo(
            name=seat.name,
            open=seat.open,
            mine=profile is not None and seat.owner == profile,
            person=seat.owner is not None,
            bot=seat.bot,
            away=number in away,
            character=seat.character,
        )
        for number, seat in enumerate(record.seats)
    ]


def _table_info(
    record: TableRecord, profile: str | None, seats: list[SeatInfo], presiding: bool
) -> TableInfo:
    return TableInfo(
        id=record.id,
        game=record.game,
        options=record.options,
        stage=record.stage,
        speed=record.speed,
        hosting=profile == record.host,
        seats=seats,
        waiting=record.waiting,
        winners=record.winners,
        rematch=record.rematch,
        updated_at=record.updated_at,
        presiding=presiding,
        hints=record.hints,
        turn_seconds=record.turn_seconds,
        seed=record.seed,
        custom_pack=record.pack is not None,
        house_rules=record.house_rules,
        imported=record.imported,
    )


class Watcher:
    def __init__(self, profile: str | None, outbox: Outbox) -> None:
        self.profile, self.outbox = profile, outbox
        # The seats as they were last told, and what that was worked out from.
        self._seats: list[SeatInfo] = []
        self._seating: object = None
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
        self.outbox.put(_encode(news))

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
        info = self._table_info(table.record, scene)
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

    def _table_info(self, record: TableRecord, scene: Scene) -> TableInfo:
        if self._seating != (record.seats, scene.away):
            self._seating = (record.seats, scene.away)
            self._seats = encoded(_seats(record, self.profile, scene.away))
        return _table_info(record, self.profile, self._seats, presides(record, self.profile, scene))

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

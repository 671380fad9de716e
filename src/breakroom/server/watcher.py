"""One connection to a table, and what it is told."""

import asyncio
import time
from collections.abc import Collection

import msgspec

from breakroom.engine import prompts
from breakroom.engine.match import runner_of
from breakroom.server.protocol import (
    AnyNews,
    ClockInfo,
    Position,
    Said,
    SeatInfo,
    TableInfo,
    Update,
)
from breakroom.server.table import Table
from breakroom.store.tables import TableRecord

RECENT_LINES = 300
MOST_UNSENT = 2_000


def table_info(record: TableRecord, profile: str | None, away: Collection[int] = ()) -> TableInfo:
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
                away=number in away,
                character=seat.character,
            )
            for number, seat in enumerate(record.seats)
        ],
        waiting=record.waiting,
        winners=record.winners,
        rematch=record.rematch,
        updated_at=record.updated_at,
        presiding=profile == record.host,
        hints=record.hints,
        turn_seconds=record.turn_seconds,
        seed=record.seed,
        custom_pack=record.pack is not None,
        house_rules=record.house_rules,
        imported=record.imported,
    )


class Watcher:
    def __init__(self, profile: str | None) -> None:
        self.profile = profile
        # JSON to send, then None if the reader has fallen too far behind to keep.
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.watch(None)

    def watch(self, seat: int | None, whole_log: bool = False) -> None:
        """Look through this seat's eyes, starting afresh."""
        self.seat = seat
        self._whole_log = whole_log
        self._events = self._messages = 0
        self._shown: bytes | None = None
        self._started = False

    def send(self, news: AnyNews) -> None:
        behind = self.outbox.qsize() > MOST_UNSENT
        self.outbox.put_nowait(None if behind else msgspec.json.encode(news).decode())

    def update(
        self, table: Table, away: Collection[int], spectators: int, clock: ClockInfo | None
    ) -> None:
        """Send what has changed for this seat. If nothing has, even an update would tell."""
        seat, match = self.seat, table.match
        if match and not self._started:
            self.watch(seat, self._whole_log)
            self._started = True
        fresh = self._shown is None
        most = RECENT_LINES if fresh and not self._whole_log else None
        lines, earlier = [], False
        if match:
            lines = prompts.lines(match, seat, table.names, self._events, most and most + 1)
            if earlier := bool(most and len(lines) > most):
                del lines[0]
            self._events = len(runner_of(match).world.events)
        chat = [
            Said(message.seat, message.recipient, message.text)
            for message in table.messages[self._messages :]
            if message.recipient is None or seat in (message.seat, message.recipient)
        ]
        self._messages = len(table.messages)
        info, position = table_info(table.record, self.profile, away), self._position(table, clock)
        shown = msgspec.json.encode((info, spectators, position))
        if lines or chat or shown != self._shown:
            self._shown = shown
            pack = table.header.pack if fresh and table.header else None
            now = time.time()
            self.send(
                Update(info, seat, spectators, position, fresh, lines, earlier, pack, chat, now)
            )

    def _position(self, table: Table, clock: ClockInfo | None) -> Position | None:
        match, seat, names = table.match, self.seat, table.names
        if match is None:
            return None
        voice, world = prompts.voice_of(match, names), runner_of(match).world
        at_the_wheel = seat is not None and table.record.seats[seat].bot is None
        acting = seat if at_the_wheel else None
        return Position(
            view=match.view(seat),
            status=prompts.status(match, names),
            prompt=None if acting is None else prompts.prompt(match, acting, names),
            side_forms=[] if acting is None else prompts.side_forms(match, acting, names),
            order=None if acting is None else table.order_of(acting),
            ordered=acting is not None and table.ordered_move(acting) is not None,
            clock=clock,
            result=match.result,
            scorecard=table.game.scorecard(world, voice) if match.result else None,
        )

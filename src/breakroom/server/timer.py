"""A timed game's clock. It stands still while nobody is at the table."""

import time

from msgspec import structs

from breakroom.engine import Clock
from breakroom.server.protocol import ClockInfo
from breakroom.store.tables import TableRecord


class Timer:
    def __init__(self, record: TableRecord) -> None:
        self._period = record.clock_period
        self._left = record.clock_left or 0.0
        self.running: ClockInfo | None = None

    def left(self) -> float:
        return max(0.0, self.running.ends_at - time.time()) if self.running else self._left

    def follow(self, clock: Clock | None, attended: bool) -> None:
        """Start, stop or restart to suit the game's clock."""
        if clock and clock.period != self._period:
            self._period, self._left, self.running = clock.period, clock.seconds, None
        if not (clock and attended):
            self._left, self.running = self.left(), None
        elif self.running is None:
            self.running = ClockInfo(clock.period, time.time() + self._left)

    def stamp(self, record: TableRecord) -> TableRecord:
        """The record with the time that is left."""
        if self._period is None:
            return record
        return structs.replace(record, clock_period=self._period, clock_left=self.left())

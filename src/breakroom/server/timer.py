"""A timed game's clock, and the table's turn timer. Neither runs out while nobody is there."""

import time

from msgspec import structs

from breakroom.engine import Clock
from breakroom.server.protocol import ClockInfo
from breakroom.store.tables import TableRecord

# Whoever comes back to an empty table has this long, even if the turn's time has run out.
RETURN_SECONDS = 60


def deadline(record: TableRecord, attended_since: float | None) -> float | None:
    """When a bot answers for the people who are waited for. It counts from the last public move."""
    seconds = record.turn_seconds
    if seconds is None or attended_since is None or record.stage != "playing":
        return None
    if all(record.seats[seat].bot for seat in record.waiting):
        return None
    return max(record.updated_at + seconds, attended_since + min(seconds, RETURN_SECONDS))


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

    def agree(self, other: ClockInfo | None) -> None:
        """Of two servers, the one whose clock ends first has watched it for longer."""
        ours = self.running
        if ours and other and other.period == ours.period and other.ends_at < ours.ends_at:
            self.running = other

    def stamp(self, record: TableRecord) -> TableRecord:
        """The record with the time that is left."""
        if self._period is None:
            return record
        return structs.replace(record, clock_period=self._period, clock_left=self.left())

"""Throwing dice to see who starts."""

from typing import Any, ClassVar

from breakroom.engine.data import Event
from breakroom.engine.text import Voice, listing
from breakroom.engine.world import World


class ThrewForStart(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    seats: tuple[int, ...]
    totals: tuple[int, ...]
    highest: tuple[int, ...]

    def tell(self, voice: Voice) -> str:
        pairs = zip(self.seats, self.totals, strict=True)
        throws = listing(f"{voice.name(seat)} {total}" for seat, total in pairs)
        outcome = "starts" if len(self.highest) == 1 else "throw again"
        return f"Throwing to start: {throws}. {voice.names(self.highest)} {outcome}."


def throw_for_start(world: World[Any, Any, Any], dice: int) -> int:
    """The seat with the highest throw. Those tied for it throw again."""
    seats = tuple(range(world.players))
    while len(seats) > 1:
        totals = tuple(sum(world.chance.dice(dice)) for _ in seats)
        highest = tuple(s for s, total in zip(seats, totals, strict=True) if total == max(totals))
        world.emit(ThrewForStart(seats, totals, highest))
        seats = highest
    return seats[0]

"""The plain typed data that every game builds on. Class and field names are stored in saves."""

from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct

from breakroom.engine.chance import Chance
from breakroom.engine.text import Voice, spaced


# What a log holds cannot form a cycle, and `gc=False` spares the collector from walking it.
class Move(Struct, frozen=True, gc=False, tag=True, forbid_unknown_fields=True):
    """An answer to a question. `str(move)` reads as English."""

    def __str__(self) -> str:
        return spaced(type(self).__name__)

    def tell(self, voice: Voice) -> str:
        """The move as a button says it. Override to use names from the table or the pack."""
        return str(self)


class SideMove(Move, frozen=True):
    """A move that may be made without being asked."""


class Event(Struct, frozen=True, gc=False, tag=True):
    """Something that happened. Its fields are immutable, since copies of a match share the log."""

    # Seconds that a person needs to take this in. Bots wait that long at normal speed.
    beat: ClassVar[float] = 0.3
    # True for an event that opens a round or a turn, which logs show as a heading.
    heading: ClassVar[bool] = False
    # True if it comes with a draw, a peek or a reveal. The move that led to it cannot be undone.
    reveals: ClassVar[bool] = False

    def tell(self, voice: Voice) -> str:
        """The event as a sentence; empty to keep it out of the written log."""
        raise NotImplementedError


class Restarted(Event, frozen=True):
    def tell(self, voice: Voice) -> str:
        return "The rules have been corrected since this was saved, so the turn starts again."


class Undone(Event, frozen=True):
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} takes back a move."


class Ended(Event, frozen=True):
    heading: ClassVar[bool] = True
    winners: tuple[int, ...]
    reason: str

    def tell(self, voice: Voice) -> str:
        if not self.winners:
            return f"Nobody wins: {self.reason}."
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{voice.names(self.winners)} {verb}: {self.reason}."


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's options. Forms and error messages are made from each field's `Meta`."""

    round_limit: (
        Annotated[
            int,
            Meta(
                ge=1,
                le=1_000_000,
                title="Round limit",
                description="End the game with no winner after this many rounds.",
                extra={"advanced": True},
            ),
        ]
        | None
    ) = None


class Pack(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A game's board and cards. Look-up tables can be added with `functools.cached_property`."""


class Lot(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Some of one thing that can change hands. Each game names its own items."""

    item: str
    count: int = 1


class Terms(Struct, frozen=True):
    """An open offer: `by` would hand `give` to `to`, and receive `take`."""

    by: int
    to: int
    give: tuple[Lot, ...]
    take: tuple[Lot, ...]


class State(Struct, kw_only=True):
    """Between two flows, the whole truth about a match."""

    chance: Chance
    # The seat that moves first.
    first: int = 0
    # The round under way or about to begin. The game counts it; the engine applies the limit.
    round: int = 1
    offer: Terms | None = None
    result: Result | None = None


def to_data(value: object) -> Any:
    """A view, log, move or result as JSON-ready dicts, lists, strings and numbers."""
    return msgspec.json.decode(msgspec.json.encode(value))

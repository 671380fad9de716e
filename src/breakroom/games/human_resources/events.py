"""What happens in Human Resources, and how it is told."""

from typing import ClassVar, Literal

from breakroom.engine import Event, Voice
from breakroom.engine.text import counted, listing

from .cards import Colour
from .floor import Cell
from .moves import at
from .rearranging import Direction


def _worth(voice: Voice, card: str) -> str:
    return counted(voice.pack.cards[card].points, "point")


class Began(Event, frozen=True):
    seat: int

    def tell(self, voice: Voice) -> str:
        # Saying whether it was a tie would give away the other hand's total.
        return f"{voice.name(self.seat)} goes first: fewer points in hand, or a tie settled by lot."


class TurnBegan(Event, frozen=True):
    beat: ClassVar[float] = 0.0
    heading: ClassVar[bool] = True
    seat: int
    number: int

    def tell(self, voice: Voice) -> str:
        return f"Turn {self.number}: {voice.name(self.seat)}"


class Laid(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    colour: Colour
    cell: Cell

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} lays a {self.colour} cubicle at {at(self.cell)}."


class Buried(Event, frozen=True):
    """The face of a cubicle, for whoever laid it."""

    beat: ClassVar[float] = 0.0
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        # Nobody may look at a cubicle's face, so the written log must not be a way to.
        return ""


class Opened(Event, frozen=True):
    beat: ClassVar[float] = 0.9
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} opens {self.card}, worth {_worth(voice, self.card)}."


class Hired(Event, frozen=True):
    beat: ClassVar[float] = 1.0
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} hires a manager: {self.card}."


class Met(Event, frozen=True):
    beat: ClassVar[float] = 1.2
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} meets the quota {self.card}: {_worth(voice, self.card)}."


class Completed(Event, frozen=True):
    beat: ClassVar[float] = 1.6
    seat: int
    card: str
    cells: tuple[Cell, ...]

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} completes {self.card}: {_worth(voice, self.card)}."


class Paid(Event, frozen=True):
    """A promo card scored by its player's rival."""

    beat: ClassVar[float] = 0.8
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} scores {self.card} in return: {_worth(voice, self.card)}."


class Moved(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    seat: int
    origin: Cell
    cell: Cell

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} moves the cubicle at {at(self.origin)} to {at(self.cell)}."


class Swapped(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    seat: int
    first: Cell
    second: Cell

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} swaps {at(self.first)} and {at(self.second)}."


class Shifted(Event, frozen=True):
    beat: ClassVar[float] = 0.9
    seat: int
    cells: tuple[Cell, ...]
    direction: Direction
    distance: int

    def tell(self, voice: Voice) -> str:
        far = f"{counted(self.distance, 'cell')} {self.direction}"
        return f"{voice.name(self.seat)} shifts {listing(map(at, self.cells))} by {far}."


class Removed(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    reveals: ClassVar[bool] = True
    seat: int
    colour: Colour
    cell: Cell

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} takes the {self.colour} cubicle at {at(self.cell)}."


class Took(Event, frozen=True):
    beat: ClassVar[float] = 0.9
    seat: int
    card: str
    source: Literal["discards", "own", "rival"]

    def tell(self, voice: Voice) -> str:
        how = {
            "discards": "from the discard pile",
            "own": "back into hand",
            "rival": "over, as an open project",
        }
        return f"{voice.name(self.seat)} takes {self.card} {how[self.source]}."


class Peeked(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    cards: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} looks at the deck’s top {counted(self.cards, 'card')}."


class Arranged(Event, frozen=True):
    """The new order, for whoever chose it."""

    seat: int
    cards: tuple[str, ...]

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} leaves them, from the top: {', '.join(self.cards)}."


class WorkedOvertime(Event, frozen=True):
    beat: ClassVar[float] = 1.0
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} discards {self.card}, and will take another turn."


class Got(Event, frozen=True):
    """The face of a card from the deck or the office, for whoever took it."""

    beat: ClassVar[float] = 0.0
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} gets {self.card}."

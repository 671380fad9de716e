"""The moves of Human Resources. A turn is a card and its use, then that use's own steps."""

from breakroom.engine import Move
from breakroom.engine.text import listing

from .floor import Cell
from .rearranging import Direction


def at(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


class Lay(Move, frozen=True):
    """Play a card face down, as a cubicle."""

    card: str

    def __str__(self) -> str:
        return f"Lay {self.card} as a cubicle"


class Open(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"Open {self.card} as a project"


class Hire(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"Hire {self.card} as a manager"


class Meet(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"Meet {self.card} as a quota"


class Place(Move, frozen=True):
    """The empty cell for a cubicle that is being laid or moved."""

    cell: Cell

    def __str__(self) -> str:
        return f"Put it at {at(self.cell)}"


class Lift(Move, frozen=True):
    """The cubicle to move, remove or exchange."""

    cell: Cell

    def __str__(self) -> str:
        return f"Lift the cubicle at {at(self.cell)}"


class Swap(Move, frozen=True):
    first: Cell
    second: Cell

    def __str__(self) -> str:
        return f"Swap {at(self.first)} and {at(self.second)}"


class Aim(Move, frozen=True):
    """The direction of a Shift."""

    direction: Direction

    def __str__(self) -> str:
        return f"Shift {self.direction}"


class Slide(Move, frozen=True):
    """The cubicles that a Shift moves, and how far."""

    cells: tuple[Cell, ...]
    distance: int

    def __str__(self) -> str:
        return f"Slide {listing(map(at, self.cells))} by {self.distance}"


class Take(Move, frozen=True):
    """A face-up card: a discard, or an open project."""

    card: str

    def __str__(self) -> str:
        return f"Take {self.card}"


class Arrange(Move, frozen=True):
    """The top of the deck, first to be drawn first."""

    cards: tuple[str, ...]

    def __str__(self) -> str:
        return f"From the top: {', '.join(self.cards)}"


class WorkOvertime(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"Discard {self.card} for another turn"


class GoHome(Move, frozen=True):
    """End the turn without Overtime."""

    def __str__(self) -> str:
        return "End my turn"

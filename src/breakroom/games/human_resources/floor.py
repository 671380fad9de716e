"""The office as two sets of bits, one a colour, so that one operation looks at every cell."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from .cards import Colour

# Row and column. Rows grow southward and columns eastward.
Cell: TypeAlias = tuple[int, int]

LARGEST_PATTERN = 5
# Empty cells kept round the office, so that no pattern or slide wraps from one row to the next.
_MARGIN = LARGEST_PATTERN - 1
_FIRST_REACH = 8


class Frame:
    """Numbers the cells of a square, row by row. An office that outgrows it gets a larger one."""

    __slots__ = ("_centre", "cell", "outside", "rim", "stride")

    def __init__(self, reach: int) -> None:
        half = reach + _MARGIN
        self.stride = stride = 2 * half
        self._centre = half * stride + half
        self.cell: Callable[[int], Cell] = cache(
            lambda at: (at // stride - half, at % stride - half)
        )
        self.outside = ~self._square(_MARGIN)
        self.rim = self._square(0) & ~self._square(1)

    def _square(self, inset: int) -> int:
        row = ((1 << self.stride - 2 * inset) - 1) << inset
        return sum(row << at * self.stride for at in range(inset, self.stride - inset))

    def bit(self, cell: Cell) -> int:
        return 1 << self._centre + cell[0] * self.stride + cell[1]

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(map(self.bit, cells))

    def cells(self, bits: int) -> list[Cell]:
        """In reading order, which is the same in every frame."""
        return list(map(self.cell, indices(bits)))

    def beside(self, bits: int) -> int:
        """The cells that share a wall with any of these."""
        return bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride


_frame = cache(Frame)


def indices(bits: int) -> list[int]:
    found = []
    while bits:
        at = bits.bit_length() - 1
        bits ^= 1 << at
        found.append(at)
    found.reverse()
    return found


class Floor(Struct, frozen=True, gc=False):
    """The colours of the office. Two floors can be compared only within one frame."""

    frame: Frame
    dark: int
    light: int

    @classmethod
    def of(cls, dark: Sequence[Cell], light: Sequence[Cell]) -> "Floor":
        rows, columns = zip(*dark, *light, strict=True)
        furthest, reach = max(max(rows + columns) + 1, -min(rows + columns)), _FIRST_REACH
        while reach < furthest:
            reach *= 2
        frame = _frame(reach)
        return cls(frame, frame.bits(dark), frame.bits(light))

    def reframed(self) -> "Floor":
        """The same floor with its margin restored, as it must be before the next change."""
        frame = self.frame
        if (self.dark | self.light) & frame.outside:
            return Floor.of(frame.cells(self.dark), frame.cells(self.light))
        return self

    def spots(self) -> int:
        """Where a cubicle may be laid."""
        taken = self.dark | self.light
        return self.frame.beside(taken) & ~taken

    def colour(self, bit: int) -> Colour:
        return "dark" if self.dark & bit else "light"

    def laid(self, bit: int, colour: Colour) -> "Floor":
        """With this colour on the cell, in place of whatever was there."""
        if colour == "dark":
            return Floor(self.frame, self.dark | bit, self.light & ~bit)
        return Floor(self.frame, self.dark & ~bit, self.light | bit)

    def without(self, bits: int) -> "Floor":
        return Floor(self.frame, self.dark & ~bits, self.light & ~bits)

    def moved(self, origin: int, bit: int) -> "Floor":
        return self.without(origin).laid(bit, self.colour(origin))

    def swapped(self, pair: int) -> "Floor":
        return Floor(self.frame, self.dark ^ pair, self.light ^ pair)

    def slid(self, group: int, by: int) -> "Floor":
        dark, light = self.dark & group, self.light & group
        return Floor(
            self.frame, self.dark ^ dark | pushed(dark, by), self.light ^ light | pushed(light, by)
        )


def pushed(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by

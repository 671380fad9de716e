"""The cells on which a cubicle may be laid, which are listed on most turns."""

from collections.abc import Callable
from functools import cache

from .floor import Floor, Frame
from .moves import Place


@cache
def placing(frame: Frame) -> Callable[[int], Place]:
    """The move for each of the frame's cells, made once."""
    return cache(lambda at: Place(frame.cell(at)))


class Spots:
    """Keeps the last list, and corrects the few entries in which the next one differs."""

    __slots__ = ("_bits", "_frame", "_moves")

    def __init__(self) -> None:
        self._frame: Frame | None = None
        self._bits = 0
        self._moves: list[Place] = []

    def on(self, floor: Floor) -> list[Place]:
        if floor.frame is not self._frame:
            self._frame, self._bits, self._moves = floor.frame, 0, []
        bits, moves, place = floor.spots(), self._moves, placing(floor.frame)
        changed, self._bits = bits ^ self._bits, bits
        while changed:
            at = changed.bit_length() - 1
            changed ^= 1 << at
            # The entries after this cell's are already right, so it is found from the end.
            onward = bits >> at
            if onward & 1:
                moves.insert(len(moves) + 1 - onward.bit_count(), place(at))
            else:
                del moves[~onward.bit_count()]
        return moves

"""Players that work for any game."""

from random import Random
from typing import Protocol

from breakroom.engine import Move, Seat

SLIP_RATE = 0.25


class Bot(Protocol):
    def choose(self, seat: Seat) -> Move:
        """A move or side move for a seat that is being waited for."""


class _Simple:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level, self._rng = level, Random(seed)

    def choose(self, seat: Seat) -> Move:
        if self._level == "random":
            return self._rng.choice(seat.moves())
        if self._level == "easy" and self._rng.random() < SLIP_RATE:
            return self._rng.choice(seat.game.slips(seat))
        return seat.game.advise(seat, self._rng)


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot of this level."""
    if level not in ("random", "easy", "normal"):
        raise ValueError(f"Unknown bot level {level!r}.")
    return _Simple(level, seed)

"""The `normal` bot."""

from random import Random

from breakroom.engine import Move, Seat


def advise(seat: Seat, rng: Random) -> Move:
    return seat.moves()[0]

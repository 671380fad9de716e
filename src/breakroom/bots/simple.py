"""The bots that answer without looking ahead."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from breakroom.engine import Move, Seat

SLIP_RATE = 0.25


class Bot(Protocol):
    def choose(self, seat: Seat) -> Move:
        """A move or side move for a seat that is being waited for."""


class Player(ABC):
    def __init__(self, seed: int | None) -> None:
        self._rng = Random(seed)

    def choose(self, seat: Seat) -> Move:
        if not isinstance(seat, Seat):
            raise ValueError(f"A bot chooses for a seat, such as match.seat(0), not for {seat!r}.")
        if seat.question() is None:
            raise ValueError(f"Seat {seat.number} has no move: the match is not waiting for it.")
        return self._decide(seat)

    @abstractmethod
    def _decide(self, seat: Seat) -> Move: ...


class RandomPlayer(Player):
    def _decide(self, seat: Seat) -> Move:
        return self._rng.choice(seat.moves())


class NormalPlayer(Player):
    def _decide(self, seat: Seat) -> Move:
        return seat.game.advise(seat, self._rng)


class EasyPlayer(NormalPlayer):
    def _decide(self, seat: Seat) -> Move:
        if self._rng.random() < SLIP_RATE and (slips := seat.game.slips(seat)):
            return self._rng.choice(slips)
        return super()._decide(seat)

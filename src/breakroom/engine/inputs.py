"""Everything that can happen to a match from outside. A match is a checkpoint plus these."""

from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from breakroom.engine.data import Move

M = TypeVar("M")


class Played(Struct, Generic[M], frozen=True, gc=False, tag=True):
    seat: int
    move: M
    side: bool = False


class TimeUp(Struct, frozen=True, tag=True):
    pass


class Redeal(Struct, frozen=True, tag=True):
    seat: int
    key: bytes
    # How long the log was. Other seats' private events before that point are forgotten.
    events: int


class TookBack(Struct, frozen=True, tag=True):
    """All that an undone move leaves behind. Only those who saw the move are told."""

    seat: int
    public: bool


Input: TypeAlias = Played[Move] | TimeUp | Redeal | TookBack


class Checkpoint(Struct, frozen=True):
    """The state between two flows, and how far the match's records had come."""

    state: bytes
    inputs: int
    events: int
    asked: tuple[int, ...]

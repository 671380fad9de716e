"""Dice and shuffles from a keyed counter: cheap to copy and the same on every Python."""

import secrets
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import blake2b, shake_128
from itertools import chain, repeat
from struct import unpack
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")

# Copying a hasher is quicker than making one.
_BLAKE, _from_bytes = blake2b(digest_size=8).copy, int.from_bytes


def make_key(seed: int | None, purpose: str = "match") -> bytes:
    """A 128-bit key: derived from the seed, or unguessable without one."""
    if seed is None:
        return secrets.token_bytes(16)
    return blake2b(f"{purpose}:{int(seed):x}".encode(), digest_size=16).digest()


class Chance(Struct, gc=False):
    key: bytes
    count: int = 0
    # What the next calls of `die` and `card` will give, so that tests can play worked examples.
    script: list[int] = []

    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1."""
        self.count += 1
        digest = _BLAKE()
        digest.update(self.key + self.count.to_bytes(8, "little"))
        return _from_bytes(digest.digest(), "little") % n

    def die(self) -> int:
        if self.script:
            return self.script.pop(0)
        # `below(6) + 1`, less a call for every die thrown.
        count = self.count = self.count + 1
        digest = _BLAKE()
        digest.update(self.key + count.to_bytes(8, "little"))
        return _from_bytes(digest.digest(), "little") % 6 + 1

    def dice(self, count: int) -> tuple[int, ...]:
        return tuple([self.die() for _ in range(count)])

    def card(self, cards: int) -> int:
        """The index of a card drawn blind from this many."""
        return self.script.pop(0) if self.script else self.below(cards)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        below = self.below
        for last in range(len(items) - 1, 0, -1):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]

    def scramble(self, items: list[Any]) -> None:
        """A shuffle several times as quick. Released games' set-ups must keep to `shuffle`."""
        # Each item takes the next number as its key, without a call into Python.
        items.sort(key=partial(next, iter(self._numbers(len(items)))))

    def stream(self) -> Iterator[int]:
        """32-bit numbers without end, for a redeal that needs many."""
        return chain.from_iterable(map(self._numbers, repeat(32)))

    def _numbers(self, count: int) -> tuple[int, ...]:
        self.count += 1
        digest = shake_128(self.key + self.count.to_bytes(8, "little")).digest(4 * count)
        return unpack(f"<{count}I", digest)

    def rekey(self, key: bytes) -> None:
        self.key, self.count, self.script = key, 0, []

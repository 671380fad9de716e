"""An append-only list whose copies share everything before the point where they forked."""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    __slots__ = ("_own", "_parent", "_start", "append")

    def __init__(
        self, items: list[T] | None = None, parent: Trail[T] | None = None, start: int = 0
    ) -> None:
        self._own: list[T] = [] if items is None else items
        self._parent = parent
        self._start = start
        self.append = self._own.append

    def __len__(self) -> int:
        return self._start + len(self._own)

    def fork(self, length: int | None = None) -> Trail[T]:
        """A trail that goes its own way after the first `length` items, or after all of them."""
        if length is None:
            length = self._start + len(self._own)
        # Skipping parents that give nothing keeps a copy of a copy of a copy shallow.
        parent: Trail[T] | None = self
        while parent is not None and parent._start >= length:
            parent = parent._parent
        return Trail(None, parent, length)

    def since(self, start: int) -> list[T]:
        """The items from index `start` on."""
        if start >= self._start:
            return self._own[start - self._start :]
        pieces = []
        trail: Trail[T] | None = self
        end = len(self)
        while trail is not None and end > start:
            pieces.append(trail._own[max(start - trail._start, 0) : end - trail._start])
            end, trail = trail._start, trail._parent
        return [item for piece in reversed(pieces) for item in piece]

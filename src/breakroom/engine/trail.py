"""An append-only list whose copies share everything before the point where they forked."""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    __slots__ = ("_own", "_parent", "_start", "append")

    def __init__(self, items: list[T] | None = None, parent: Trail[T] | None = None) -> None:
        self._own: list[T] = [] if items is None else items
        self._start: int = 0 if parent is None else len(parent)
        # Skipping a parent that added nothing keeps a copy of a copy of a copy shallow.
        self._parent: Trail[T] | None = parent if parent is None or parent._own else parent._parent
        self.append = self._own.append

    def __len__(self) -> int:
        return self._start + len(self._own)

    def fork(self) -> Trail[T]:
        return Trail(parent=self)

    def since(self, start: int) -> list[T]:
        """The items from index `start` on."""
        pieces = []
        trail: Trail[T] | None = self
        end = len(self)
        while trail is not None and end > start:
            pieces.append(trail._own[max(start - trail._start, 0) : end - trail._start])
            end, trail = trail._start, trail._parent
        return [item for piece in reversed(pieces) for item in piece]

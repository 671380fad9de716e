"""Totals whose size does not grow with the matches, and the error of any figure made from them.

The matches are dealt in turn into folds, and only each fold's totals are kept. A figure's error
comes from working it out again with each fold left out (a grouped jackknife). So all that happens
in one match counts as one observation, and two variants that share their seeds are paired.
"""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from typing import TypeAlias

# A prime, so that every fold sees every rotation of the bots.
FOLDS = 61

Key: TypeAlias = tuple[Hashable, ...]
# What one match adds to the totals.
Notes: TypeAlias = defaultdict[Key, float]


def note(notes: Notes, topic: Hashable, label: str, amount: float, out_of: float = 1) -> None:
    """Add to a ratio."""
    if out_of:
        notes["amount", topic, label] += amount
        notes["out of", topic, label] += out_of
        notes["matches", topic, label] = 1


@dataclass(frozen=True)
class Figure:
    value: float
    # The value with each fold left out. Empty if one fold holds all the evidence.
    replicas: Sequence[float]
    # How many matches it rests on, and how many observations in them.
    matches: int
    observations: float
    least_error: float = 0.0

    @property
    def error(self) -> float:
        """The standard error."""
        if (folds := len(self.replicas)) < 2:
            return inf
        mean = fsum(self.replicas) / folds
        spread = fsum((replica - mean) ** 2 for replica in self.replicas)
        return max(sqrt(spread * (folds - 1) / folds), self.least_error)

    @property
    def freedom(self) -> int:
        return max(min(len(self.replicas), self.matches) - 1, 1)

    @property
    def trials(self) -> float:
        """For a share: how many independent observations would tell as much."""
        variance = self.error**2
        if self.observations <= self.matches or not 1e-18 < variance < inf:
            return self.matches
        return max(1.0, min(self.observations, self.value * (1 - self.value) / variance))

    def less(self, other: "Figure") -> "Figure":
        """The paired difference."""
        pairs = zip(self.replicas, other.replicas, strict=False)
        matches = min(self.matches, other.matches)
        return Figure(self.value - other.value, [a - b for a, b in pairs], matches, matches)


class Sums:
    def __init__(self) -> None:
        self.matches = 0
        self._folds: dict[Key, array[float]] = {}

    def add(self, notes: Notes) -> None:
        fold = self.matches % FOLDS
        self.matches += 1
        for key, amount in (*notes.items(), (("all",), 1.0)):
            if key not in self._folds:
                self._folds[key] = array("d", [0.0] * FOLDS)
            self._folds[key][fold] += amount

    def __iter__(self) -> Iterator[Key]:
        return iter(self._folds)

    def totals(self, *keys: Key) -> list[float]:
        """The sum of these keys over all the folds, and then with each fold left out."""
        columns = [self._folds[key] for key in keys if key in self._folds]
        folds = [sum(each[at] for each in columns) for at in range(min(self.matches, FOLDS))]
        whole = fsum(folds)
        return [whole, *(whole - fold for fold in folds)]

    def labels(self, topic: Hashable) -> list[str]:
        return [str(key[2]) for key in self._folds if key[:2] == ("amount", topic)]

    def count(self, topic: Hashable, label: str) -> int:
        """How many matches added to this ratio."""
        return round(sum(self._folds.get(("matches", topic, label), ())))

    def ratio(self, topic: Hashable, label: str, per_match: bool = False) -> Figure | None:
        amounts = self.totals(("amount", topic, label))
        if per_match:
            return quotient(amounts, self.totals(("all",)), self.matches)
        return quotient(amounts, self.totals(("out of", topic, label)), self.count(topic, label))


def quotient(above: Sequence[float], below: Sequence[float], matches: int) -> Figure | None:
    """One of `Sums.totals` over another."""
    if not below[0]:
        return None
    replicas = [a / b for a, b in zip(above[1:], below[1:], strict=True)] if all(below) else []
    return Figure(above[0] / below[0], replicas, matches, below[0])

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

# A topic and a label.
Key: TypeAlias = tuple[Hashable, str]
# What one match adds to each ratio: an amount, and what that is out of.
Notes: TypeAlias = dict[Key, tuple[float, float]]
_EVERY_MATCH: Key = (None, "")


def note(notes: Notes, topic: Hashable, label: str, amount: float, out_of: float = 1) -> None:
    """Add to a ratio."""
    if out_of:
        so_far = notes.get(key := (topic, label))
        notes[key] = (so_far[0] + amount, so_far[1] + out_of) if so_far else (amount, out_of)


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


class _Ratio:
    """The totals of each fold, and how many matches added to them."""

    __slots__ = ("amounts", "matches", "out_of")

    def __init__(self) -> None:
        self.amounts, self.out_of = array("d", [0.0] * FOLDS), array("d", [0.0] * FOLDS)
        self.matches = 0


class Sums:
    """`amounts` and `out_of` give a sum over all the folds, and then with each fold left out."""

    def __init__(self) -> None:
        self.matches = 0
        self._ratios: defaultdict[Key, _Ratio] = defaultdict(_Ratio)

    def add(self, notes: Notes) -> None:
        fold, ratios = self.matches % FOLDS, self._ratios
        self.matches += 1
        for key, (amount, out_of) in (*notes.items(), (_EVERY_MATCH, (1, 1))):
            ratio = ratios[key]
            ratio.amounts[fold] += amount
            ratio.out_of[fold] += out_of
            ratio.matches += 1

    def __iter__(self) -> Iterator[Key]:
        return iter(self._ratios)

    def amounts(self, *keys: Key) -> list[float]:
        return self._totals([self._ratios[key].amounts for key in keys if key in self._ratios])

    def out_of(self, *keys: Key) -> list[float]:
        return self._totals([self._ratios[key].out_of for key in keys if key in self._ratios])

    def _totals(self, columns: Sequence[Sequence[float]]) -> list[float]:
        folds = list(map(sum, zip([0.0] * min(self.matches, FOLDS), *columns, strict=False)))
        whole = fsum(folds)
        return [whole, *(whole - fold for fold in folds)]

    def labels(self, topic: Hashable) -> list[str]:
        return [label for other, label in self._ratios if other == topic]

    def count(self, topic: Hashable, label: str) -> int:
        """How many matches added to this ratio."""
        return self._ratios[topic, label].matches if (topic, label) in self._ratios else 0

    def ratio(self, topic: Hashable, label: str, per_match: bool = False) -> Figure | None:
        amounts = self.amounts((topic, label))
        if per_match:
            return quotient(amounts, self.out_of(_EVERY_MATCH), self.matches)
        return quotient(amounts, self.out_of((topic, label)), self.count(topic, label))


def quotient(above: Sequence[float], below: Sequence[float], matches: int) -> Figure | None:
    """One list of totals from `Sums` over another."""
    if not below[0]:
        return None
    replicas = [a / b for a, b in zip(above[1:], below[1:], strict=True)] if all(below) else []
    return Figure(above[0] / below[0], replicas, matches, below[0])

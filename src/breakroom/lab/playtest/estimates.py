"""Figures as a reader gets them: with an interval, in words, and beside the other variant's."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Literal, TypeAlias

from breakroom.lab.playtest.claims import Claim, Claims, margin
from breakroom.lab.playtest.sums import Figure
from breakroom.lab.report import wilson

# `points` and `more` are signed: a difference between two shares, and between two counts.
Scale: TypeAlias = Literal["share", "count", "points", "more"]


@dataclass(frozen=True)
class Estimate:
    value: float
    # The 95% interval, unless the matches are too few to give one.
    interval: tuple[float, float] | None
    scale: Scale
    # That it differs from what it is held against: an even share, or zero.
    claim: Claim | None = None

    @property
    def clear(self) -> bool:
        return self.claim is not None and self.claim.holds

    @property
    def brief(self) -> str:
        return self._number(self.value) + {"share": "%", "points": " points"}.get(self.scale, "")

    @property
    def bare(self) -> str:
        return self.brief.removesuffix(" points")

    @property
    def span(self) -> str:
        return " to ".join(map(self._number, self.interval)) if self.interval else "too few"

    def __str__(self) -> str:
        return f"{self.brief} ({self.span})"

    def _number(self, value: float) -> str:
        if self.scale in ("share", "points"):
            value, places = value * 100, 1
        else:
            size = abs(self.value)
            places = 0 if size >= 100 else 1 if size >= 10 else 2
        sign = "+" if self.scale in ("points", "more") and round(value, places) else ""
        return f"{value:{sign}z,.{places}f}".replace("-", "−")


def estimate(figure: Figure, scale: Scale, claim: Claim | None = None) -> Estimate:
    value, half = figure.value, margin(figure)
    if scale == "share":
        share = min(max(value, 0), 1)
        return Estimate(share, wilson(share * figure.trials, figure.trials), scale, claim)
    low = max(value - half, 0) if scale == "count" and value >= 0 else value - half
    return Estimate(value, (low, value + half) if isfinite(half) else None, scale, claim)


@dataclass(frozen=True)
class Row:
    """One figure for each variant, and with two variants, the second less the first."""

    label: str
    sides: Sequence[Estimate | None]
    change: Estimate | None = None

    @property
    def changed(self) -> bool:
        return self.change is not None and self.change.clear


def change_between(
    figures: Sequence[Figure | None], scale: Scale, claims: Claims, family: str
) -> Estimate | None:
    if len(figures) != 2 or figures[0] is None or figures[1] is None:
        return None
    change = figures[1].less(figures[0])
    signed: Scale = "more" if scale == "count" else "points"
    return estimate(change, signed, claims.not_zero(family, change))

"""Decides which differences are more than noise, allowing for how many are looked at."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import atan, cos, exp, inf, log, pi, sin, sqrt

from breakroom.lab.playtest.sums import Figure

# The chance that a whole report makes even one claim that is only noise.
RISK = 0.05
# Nothing is tested on fewer matches than this.
MIN_MATCHES = 30
MIN_FOR_INTERVAL = 10


@dataclass
class Claim:
    # The chance of evidence this strong from noise alone.
    p: float
    holds: bool = False


class Claims:
    """Families share the risk equally, so that hundreds of cards do not drown four seats."""

    def __init__(self) -> None:
        self._families: defaultdict[str, list[Claim]] = defaultdict(list)

    def __len__(self) -> int:
        return sum(map(len, self._families.values()))

    def not_zero(self, family: str, figure: Figure) -> Claim:
        size = abs(figure.value)
        if size < 1e-9:
            return self._add(family, figure, 1.0)
        return self._add(family, figure, tails(size / max(figure.error, 1e-12), figure.freedom))

    def not_equal(self, family: str, share: Figure, expected: float) -> Claim:
        error = sqrt(expected * (1 - expected) / share.trials)
        # Half a win is allowed for, since wins come whole.
        gap = max(abs(share.value - expected) - 0.5 / share.trials, 0)
        return self._add(family, share, tails(gap / error, share.freedom))

    def below(self, family: str, share: Figure, limit: float) -> Claim:
        """By Chernoff's bound, which holds for the small counts that a normal curve gets wrong."""
        value = min(share.value, limit)
        divergence = (1 - value) * log((1 - value) / (1 - limit))
        divergence += value * log(value / limit) if value else 0
        return self._add(family, share, exp(-share.trials * divergence))

    def _add(self, family: str, figure: Figure, p: float) -> Claim:
        claim = Claim(p)
        if figure.matches >= MIN_MATCHES:
            self._families[family].append(claim)
        return claim

    def settle(self) -> None:
        """Holm's method within each family."""
        for family in self._families.values():
            for rank, claim in enumerate(sorted(family, key=lambda claim: claim.p)):
                if claim.p * (len(family) - rank) > RISK / len(self._families):
                    break
                claim.holds = True


def tails(t: float, freedom: int) -> float:
    """The two tails of Student's t beyond ±t, from its finite series in the angle."""
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, series = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    within = (angle + sin(angle) * series) * 2 / pi if odd else sin(angle) * series
    return max(0.0, 1 - within)


@cache
def _errors_in_95(freedom: int) -> float:
    low, high = 1.0, 20.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if tails(middle, freedom) > 0.05 else (low, middle)
    return high


def margin(figure: Figure) -> float:
    """Half the width of the figure's 95% interval."""
    return (
        _errors_in_95(figure.freedom) * figure.error if figure.matches >= MIN_FOR_INTERVAL else inf
    )

"""Adds outcomes up. The report is the same in whatever order they come."""

from bisect import bisect_right
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from breakroom.engine.runner import ROUND_LIMIT_REASON
from breakroom.lab.matches import Outcome, Plan

_Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    wins: float
    win_share: float
    interval: tuple[float, float]

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.win_share:.1%} ({low:.1%} to {high:.1%})"


class BotShare(Share, frozen=True):
    level: str


class Rounds(Struct, frozen=True):
    median: float
    least: int
    most: int


class Report(Struct, frozen=True):
    """The fields are the keys of `simulate --json`."""

    game: str
    options: dict[str, object]
    seed: int
    games: int
    finished: int
    bots: list[BotShare]
    seats: list[Share]
    rounds: Rounds
    # How many matches ended for each reason, commonest first.
    endings: dict[str, int]


def wilson(wins: float, games: float) -> tuple[float, float]:
    """The 95% Wilson score interval of a win share."""
    share, pull = wins / games, _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    margin = _Z * sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    # Rounding must not push a share of 0 or 1 outside its own interval.
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


class Tally:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._bots = [Fraction()] * len(plan.levels)
        self._seats = [Fraction()] * len(plan.levels)
        self._rounds: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()

    def add(self, outcome: Outcome) -> None:
        for bot, seat in zip(outcome.bots, outcome.seats, strict=True):
            self._bots[bot] += Fraction(1, len(outcome.bots))
            self._seats[seat] += Fraction(1, len(outcome.seats))
        self._rounds[outcome.rounds] += 1
        self._endings[outcome.reason] += 1

    def report(self) -> Report:
        plan, games = self._plan, self._endings.total()

        def figures(wins: Fraction) -> tuple[float, float, tuple[float, float]]:
            return float(wins), float(wins) / games, wilson(float(wins), games)

        bots = zip(self._bots, plan.levels, strict=True)
        return Report(
            game=plan.game,
            options=plan.options,
            seed=plan.seed,
            games=games,
            finished=games - self._endings[ROUND_LIMIT_REASON],
            bots=[BotShare(*figures(wins), level) for wins, level in bots],
            seats=[Share(*figures(wins)) for wins in self._seats],
            rounds=Rounds(median(self._rounds), min(self._rounds), max(self._rounds)),
            endings=dict(sorted(self._endings.items(), key=lambda pair: (-pair[1], pair[0]))),
        )


def median(counts: Counter[int]) -> float:
    values = sorted(counts)
    up_to = list(accumulate(counts[value] for value in values))
    middle = ((up_to[-1] - 1) // 2, up_to[-1] // 2)
    return sum(values[bisect_right(up_to, at)] for at in middle) / 2

"""Each game's speed beside Catanatron and OpenSpiel, in CPU time, under uniform random play."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from common import heading, row
from subjects import Catanatron, OpenSpiel, Ours, Subject

import breakroom

# The engines take turns, so that a change in the machine's load falls on all alike.
SLICES = 6
WARM_UP_SEED = 1_000_000
MATCHES_SAMPLED, POSITIONS_A_MATCH = 5, 4


def throughput(subjects: Sequence[Subject], seconds: float, seed: int = 0) -> list[Counter[str]]:
    """Whole matches only, set-up included."""
    totals: list[Any] = [Counter() for _ in subjects]
    for _ in range(SLICES):
        for subject, total in zip(subjects, totals, strict=True):
            start = process_time()
            while True:
                total["decisions"] += subject.play(seed + total["matches"])[1]
                total["matches"] += 1
                if (spent := process_time() - start) >= seconds / SLICES:
                    break
            total["seconds"] += spent
    return totals


def mid_game(subject: Subject, matches: int) -> list[Any]:
    """Positions from the middle half of a few matches."""
    rng, positions = Random(0), []
    for seed in range(matches):
        length = subject.play(seed)[1]
        stops = [rng.randint(length // 4, 3 * length // 4) for _ in range(POSITIONS_A_MATCH)]
        positions += [subject.play(seed, stop)[0] for stop in stops]
    return positions


def cost(work: Callable[[Any], object], positions: Sequence[Any], seconds: float) -> float:
    start = process_time()
    for passes in count(1):
        for position in positions:
            work(position)
        if (spent := process_time() - start) >= seconds:
            return spent / passes / len(positions)
    raise AssertionError


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=breakroom.games())
    parser.add_argument("--seconds", type=float, default=3.0, help="of play for each engine")
    parser.add_argument("--quick", action="store_true", help="only Catanatron beside the games")
    args = parser.parse_args()
    subjects: list[Subject] = [Catanatron(), *map(Ours, args.game)]
    if not args.quick:
        subjects[1:1] = [OpenSpiel("backgammon"), OpenSpiel("hearts")]
        if "careers" in args.game:
            subjects += [Ours("careers", points=points, round_limit=None) for points in (500, 5000)]
    # Not counted: this reads the packs and fills the tables that are worked out on first use.
    throughput(subjects, args.seconds / 3, WARM_UP_SEED)
    totals = throughput(subjects, args.seconds)
    rates = [total["decisions"] / total["seconds"] for total in totals]
    costs = ("Copy, µs (decisions)", "Imagine, µs (decisions)")
    heading("Engine", "Decisions/s", "× Catanatron", "Matches/s", *costs, "Memory, kB")
    for subject, total, rate in zip(subjects, totals, rates, strict=True):
        positions = mid_game(subject, 2 if args.quick else MATCHES_SAMPLED)
        times = [
            work and cost(work, positions, args.seconds / 10)
            for work in (subject.copy, subject.imagine)
        ]
        sizes = [size for position in positions if (size := subject.memory(position))]
        row(
            subject.name,
            f"{rate:,.0f}",
            f"{rate / rates[0]:.1f}",
            f"{total['matches'] / total['seconds']:,.1f}",
            *(f"{time * 1e6:,.1f} ({time * rate:.1f})" if time else "–" for time in times),
            f"{fmean(sizes) / 1000:.0f}" if sizes else "–",
        )


if __name__ == "__main__":
    main()

"""How many decisions, copies, imagined matches, saves and loads one process makes a second."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, islice
from random import Random
from time import perf_counter
from typing import TypeVar

from common import heading, row

import breakroom
from breakroom import Match, catalog, lab
from breakroom.lab.matches import MAX_GAMES, decisions

T = TypeVar("T")

POSITIONS = 50


def play(game: str, level: str) -> Iterator[Match]:
    """Seeded matches without end, at the usual player count, pausing before each decision."""
    plan = lab.plan(game, [level] * catalog.find(game).usual_players, MAX_GAMES, seed=0)
    for number in count():
        match = plan.start(number)
        for _ in decisions(plan, number, match):
            yield match


def positions(game: str) -> list[Match]:
    """A fair sample of the positions in the first few matches of normal bots."""
    wanted = set(Random(0).sample(range(3000), POSITIONS))
    moments = enumerate(islice(play(game, "normal"), 3000))
    return [match.copy() for at, match in moments if at in wanted]


def rate(steps: Iterator[object], seconds: float) -> float:
    done, start = 0, perf_counter()
    while (elapsed := perf_counter() - start) < seconds or not done:
        next(steps)
        done += 1
    return done / elapsed


def over(inputs: Sequence[T], work: Callable[[T], object]) -> Iterator[object]:
    return map(work, cycle(inputs))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=breakroom.games())
    parser.add_argument("--seconds", type=float, default=3.0, help="for each figure")
    args = parser.parse_args()
    work = ("Random decisions", "Normal decisions", "Copies", "Imagines", "Saves", "Loads")
    heading("Game", "Players", *(f"{name}/s" for name in work))
    for game in args.game:
        sample = positions(game)
        jobs = (
            play(game, "random"),
            play(game, "normal"),
            over(sample, Match.copy),
            over(sample, lambda match: match.imagine(match.waiting[0], 0)),
            over(sample, Match.save),
            over([match.save() for match in sample], breakroom.load),
        )
        row(game, sample[0].players, *(f"{rate(job, args.seconds):,.0f}" for job in jobs))


if __name__ == "__main__":
    main()

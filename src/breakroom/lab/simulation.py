"""Plays a plan's matches and adds them up."""

from collections.abc import Callable
from functools import partial

from breakroom.lab import workers
from breakroom.lab.matches import Outcome, Plan, play_match
from breakroom.lab.report import Report, Tally


def simulate(
    plan: Plan,
    jobs: int = 1,
    on_match: Callable[[], object] | None = None,
    cluster: str | None = None,
) -> Report:
    """Play every match, in `jobs` processes or on a Dask cluster. Neither changes the report."""
    tally = Tally(plan)

    def take(outcome: Outcome) -> None:
        tally.add(outcome)
        if on_match:
            on_match()

    workers.run(partial(play_match, plan), plan.games, take, jobs, cluster)
    return tally.report()

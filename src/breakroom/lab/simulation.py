"""Plays a plan's matches, in this process or in several."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from breakroom.lab.matches import Outcome, Plan, play_match
from breakroom.lab.report import Report, Tally

MAX_JOBS = 256


def simulate(plan: Plan, jobs: int = 1, on_match: Callable[[], object] | None = None) -> Report:
    """Play every match. The number of jobs does not change the report."""
    if not 1 <= jobs <= MAX_JOBS:
        raise ValueError(f"The number of jobs must be from 1 to {MAX_JOBS}, not {jobs:,}.")
    tally = Tally(plan)
    with _outcomes(plan, min(jobs, plan.games)) as outcomes:
        for outcome in outcomes:
            tally.add(outcome)
            if on_match:
                on_match()
    return tally.report()


@contextmanager
def _outcomes(plan: Plan, jobs: int) -> Iterator[Iterator[Outcome]]:
    play, numbers = partial(play_match, plan), range(plan.games)
    if jobs == 1:
        yield map(play, numbers)
        return
    # Ctrl-C reaches every worker. They are born deaf to it, and leaving the pool ends them.
    deafen = (signal.SIGINT, signal.SIG_IGN)
    handler = signal.signal(*deafen)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deafen)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield pool.imap_unordered(play, numbers)

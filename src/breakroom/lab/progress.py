"""A run at the command line: progress and timings on standard error, and an orderly early end."""

from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from breakroom.engine.text import counted
from breakroom.lab import workers
from breakroom.lab.errors import WorkersLost

T = TypeVar("T")

# Where there is no terminal for a bar, a line is printed this often.
LINE_SECONDS = 30


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=stderr)


def matches(count: int) -> str:
    return counted(count, "match", "matches")


def warn_of_clock(levels: tuple[str, ...]) -> None:
    if "expert" in levels:
        console(stderr=True).print(
            "Plain expert thinks by the clock, so runs differ. Use expert:N to repeat one."
        )


def attend(
    work: Callable[[int], T],
    count: int,
    take: Callable[[T], object],
    jobs: int | None,
    cluster: str | None,
) -> BaseException | None:
    """Like `workers.run`. What ends a run early is returned, to be raised after its report."""
    if jobs is not None and cluster is not None:
        raise ValueError("Give --jobs or --cluster, not both: a cluster uses all of its workers.")
    aside, done = console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=aside, transient=True, disable=not aside.is_terminal)
    task = bar.add_task("Playing", total=count)
    start = last_line = perf_counter()

    def advance(result: T) -> None:
        nonlocal done, last_line
        take(result)
        done += 1
        if aside.is_terminal:
            bar.advance(task)
        elif perf_counter() - last_line >= LINE_SECONDS:
            aside.print(f"Played {done:,} of {matches(count)}.")
            last_line = perf_counter()

    try:
        with bar:
            workers.run(
                work, count, advance, workers.all_cores() if jobs is None else jobs, cluster
            )
    except (KeyboardInterrupt, WorkersLost) as cause:
        aside.print(f"Stopped after {done:,} of {matches(count)}.")
        if not done:
            raise
        return cause
    seconds = perf_counter() - start
    aside.print(f"{matches(count)} in {seconds:.1f} s, {count / seconds:,.1f} a second.")
    return None

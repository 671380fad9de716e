"""A simulation at the command line: results on standard output, all else on standard error."""

from collections.abc import Iterable
from time import perf_counter

import msgspec
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from breakroom import catalog
from breakroom.engine.text import counted
from breakroom.lab.matches import Plan
from breakroom.lab.report import Report, Share
from breakroom.lab.simulation import simulate


def run(plan: Plan, jobs: int, as_json: bool) -> None:
    aside = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    if "expert" in plan.levels:
        aside.print("Plain expert thinks by the clock, so runs differ. Use expert:N to repeat one.")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=aside, transient=True, disable=not aside.is_terminal)
    task, start = bar.add_task("Playing", total=plan.games), perf_counter()
    try:
        with bar:
            report = simulate(plan, jobs, lambda: bar.advance(task))
    except KeyboardInterrupt:
        aside.print(f"Stopped after {bar.tasks[0].completed:,.0f} of {_matches(plan.games)}.")
        raise
    seconds = perf_counter() - start
    if as_json:
        print(msgspec.json.encode(report).decode())
    else:
        _show(report)
    aside.print(f"{_matches(plan.games)} in {seconds:.1f} s, {plan.games / seconds:,.1f} a second.")


def _matches(count: int) -> str:
    return counted(count, "match", "matches")


def _show(report: Report) -> None:
    console, rounds = Console(markup=False, emoji=False, highlight=False), report.rounds
    title = catalog.find(report.game).title
    console.print(f"{title}: {_matches(report.games)}, seed {report.seed}", style="bold")
    console.print(
        f"{report.finished:,} finished. Median {rounds.median:g} rounds,"
        f" from {rounds.least:,} to {rounds.most:,}."
    )
    console.print(_shares("Bot", ((bot.level, bot) for bot in report.bots)))
    console.print(_shares("Turn order", ((str(n), s) for n, s in enumerate(report.seats, 1))))
    endings = _table("Ending", "Matches")
    for reason, count in report.endings.items():
        endings.add_row(reason[:1].upper() + reason[1:], f"{count:,}")
    console.print(endings)


def _shares(heading: str, shares: Iterable[tuple[str, Share]]) -> Table:
    table = _table(heading, "Wins", "Win share", "95% interval")
    for label, share in shares:
        low, high = share.interval
        table.add_row(
            label, f"{share.wins:,.1f}", f"{share.win_share:.1%}", f"{low:.1%} – {high:.1%}"
        )
    return table


def _table(heading: str, *figures: str) -> Table:
    table = Table(box=box.ROUNDED, border_style="dim")
    table.add_column(heading, min_width=12)
    for figure in figures:
        table.add_column(figure, justify="right")
    return table

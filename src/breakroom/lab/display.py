"""A simulation at the command line: results on standard output, all else on standard error."""

from collections.abc import Iterable
from functools import partial

import msgspec
from rich import box
from rich.table import Table

from breakroom import catalog
from breakroom.lab import progress
from breakroom.lab.matches import Plan, play_match
from breakroom.lab.report import Report, Share, Tally
from breakroom.packs.faults import printable


def run(plan: Plan, jobs: int | None, as_json: bool, cluster: str | None = None) -> None:
    progress.warn_of_clock(plan.levels)
    tally = Tally(plan)
    stop = progress.attend(partial(play_match, plan), plan.games, tally.add, jobs, cluster)
    if as_json:
        print(msgspec.json.encode(tally.report()).decode())
    else:
        _show(tally.report())
    if stop:
        raise stop


def _show(report: Report) -> None:
    console, rounds = progress.console(), report.rounds
    title = catalog.find(report.game).title
    console.print(f"{title}: {progress.matches(report.games)}, seed {report.seed}", style="bold")
    console.print(
        f"{report.finished:,} finished. Median {rounds.median:g} rounds,"
        f" from {rounds.least:,} to {rounds.most:,}."
    )
    console.print(_shares("Bot", ((bot.level, bot) for bot in report.bots)))
    console.print(_shares("Turn order", ((str(n), s) for n, s in enumerate(report.seats, 1))))
    endings = _table("Ending", "Matches")
    for reason, count in report.endings.items():
        endings.add_row(printable(reason[:1].upper() + reason[1:]), f"{count:,}")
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

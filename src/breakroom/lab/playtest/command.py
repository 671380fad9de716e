"""A playtest at the command line: findings on standard output, and the rest in files."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from textwrap import fill, indent

from rich.text import Text

from breakroom.lab import progress, workers
from breakroom.lab.errors import require_extra
from breakroom.lab.playtest.analysis import Analysis, analyse
from breakroom.lab.playtest.changes import changes
from breakroom.lab.playtest.findings import Finding, findings
from breakroom.lab.playtest.outputs import output
from breakroom.lab.playtest.sheets import MatchSheet, write_parts
from breakroom.lab.playtest.study import Study, Totals
from breakroom.lab.playtest.watch import Record
from breakroom.packs.faults import printable

_MARKS = {
    "problem": ("!", "red"),
    "change": ("*", "cyan"),
    "note": ("-", ""),
    "sound": ("+", "green"),
}


def run(
    study: Study,
    out: Path,
    matches_csv: Path | None,
    parts_csv: Path | None,
    jobs: int | None,
    cluster: str | None,
) -> None:
    require_extra("lab", "playtest", "altair", "vl_convert")
    paths = [path for path in (out, matches_csv, parts_csv) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise ValueError("--out, --csv and --parts-csv each need a file of their own.")
    totals = Totals(study)
    try:
        with ExitStack() as stack:
            files = {path: stack.enter_context(output(path)) for path in paths}
            sheet = MatchSheet(files[matches_csv], study) if matches_csv else None

            aside = stack.enter_context(ThreadPoolExecutor(1))

            def take(records: Sequence[Record]) -> None:
                if not totals.sums[0].matches:
                    aside.submit(_warm_up)
                totals.add(records)
                if sheet:
                    sheet.add(records)

            progress.warn_of_clock(study.plan.levels)
            stop = progress.attend(study.play, study.plan.games, take, jobs, cluster)
            # An impatient second Ctrl-C must not lose the matches.
            with workers.ctrl_c_delayed():
                aside.shutdown()
                analysis = analyse(totals)
                files[out].write(_page(analysis))
                if parts_csv:
                    write_parts(files[parts_csv], analysis)
                stack.close()
                _show(analysis)
                progress.console(stderr=True).print(
                    printable(f"Wrote {', '.join(map(str, paths))}")
                )
    except OSError as error:
        raise ValueError(f"Cannot finish the playtest: {error}") from None
    if stop:
        raise stop


def _warm_up() -> None:
    """Done during play, so that the other cores do not stand idle for it at the end."""
    from breakroom.lab.playtest.page import warm_up

    warm_up()


def _page(analysis: Analysis) -> str:
    # Imported late, since it needs the extra.
    from breakroom.lab.playtest.page import render

    return render(analysis)


def _show(analysis: Analysis) -> None:
    console, study = progress.console(), analysis.study

    def tell(heading: str, told: Sequence[Finding]) -> None:
        console.print(printable(heading), style="bold")
        for finding in told:
            mark, colour = _MARKS[finding.tone]
            console.print(Text.assemble((mark, colour), " ", printable(finding.headline)))
            detail = fill(printable(finding.detail), max(console.width - 2, 20))
            console.print(indent(detail, "  "), style="dim")

    title = f"{analysis.game.title}: {progress.matches(analysis.matches)}, seed {study.plan.seed}"
    if not analysis.compared:
        tell(title, findings(analysis))
        return
    tell(f"{title}, for each of A and B", changes(analysis))
    for side, variant in enumerate(study.variants):
        console.print()
        tell(f"{'AB'[side]}: {variant.name}", findings(analysis, side))

"""How the lab scales: two workers against one, and peak memory as the matches grow tenfold.

Each figure is from the real command, start-up and page included. Needs a quiet POSIX machine.
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from statistics import fmean
from tempfile import TemporaryDirectory
from time import perf_counter

from common import heading, row

# `ru_maxrss` is in bytes on macOS, and elsewhere in kilobytes.
MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


def measure(command: str, game: str, seats: str, games: int, jobs: int) -> tuple[float, float]:
    """Seconds by the clock, and the peak megabytes of the largest process."""
    flags = ["--seats", seats, "--games", str(games), "--jobs", str(jobs), "--seed", "0"]
    with TemporaryDirectory() as folder, open(f"{folder}/log", "w+", encoding="utf-8") as log:
        start = perf_counter()
        words = [sys.executable, "-m", "breakroom", command, game, *flags]
        child = subprocess.Popen(words, cwd=folder, stdout=log, stderr=log)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        if child.returncode:
            log.seek(0)
            sys.exit(log.read())
        return perf_counter() - start, usage.ru_maxrss / MEGABYTE


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="office-job")
    parser.add_argument("--games", type=int, default=4000, help="for speed; 0 leaves it out")
    parser.add_argument("--repeats", type=int, default=5, help="for speed, of which the mean")
    parser.add_argument("--memory", type=int, nargs="*", default=[10_000, 100_000], metavar="N")
    parser.add_argument("--command", choices=["simulate", "playtest"], help="both by default")
    args = parser.parse_args()
    commands = [args.command] if args.command else ["simulate", "playtest"]
    heading("Command", "Seats", "Matches", "Workers", "Seconds", "Against one", "Peak MB")
    for command in commands if args.games else ():
        seats, times = ",".join(["normal"] * 4), []
        # By turns, since a shared machine's speed changes from minute to minute.
        turns = [
            {jobs: measure(command, args.game, seats, args.games, jobs) for jobs in (1, 2)}
            for _ in range(args.repeats)
        ]
        for jobs in (1, 2):
            runs, peaks = zip(*(turn[jobs] for turn in turns), strict=True)
            times.append(fmean(runs))
            seconds = f"{times[-1]:.1f} ({min(runs):.1f} to {max(runs):.1f})"
            figures = (seconds, f"{times[0] / times[-1]:.2f}", f"{max(peaks):.0f}")
            row(command, "4 normal", f"{args.games:,}", jobs, *figures)
    for command in commands:
        for games in args.memory:
            spent, peak = measure(command, args.game, "random,random", games, 2)
            row(command, "2 random", f"{games:,}", 2, f"{spent:.1f}", "", f"{peak:.0f}")


if __name__ == "__main__":
    main()

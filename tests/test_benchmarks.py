"""The benchmarks still run. Their figures are not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "benchmarks"


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("engine.py --seconds 0.01", 4),
        ("lengths.py --players 2 3 --games 2 --option fate=yes", 2),
        ("lab.py --games 2 --memory 2 --command simulate", 3),
        ("ladder.py --games 2 --bot normal --bot expert:1", 2),
    ],
)
def test_a_benchmark_prints_a_markdown_table(command, rows):
    script, *flags = command.split()
    run = [sys.executable, FOLDER / script, "action-the-project", *flags]
    lines = subprocess.run(run, capture_output=True, text=True, check=True).stdout.splitlines()
    table = [line for line in lines if line.startswith("|")]
    assert len(table) == 2 + rows
    assert len({line.count("|") for line in table}) == 1

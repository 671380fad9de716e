"""The benchmarks still run. Their figures are not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "benchmarks"


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("speed.py --seconds 0.01", 1),
        ("lengths.py --players 2 3 --games 2 --option fate=yes", 2),
        ("strength.py --games 2 --expert-games 1 --expert expert:1", 3),
    ],
)
def test_a_benchmark_prints_a_markdown_table(command, rows):
    script, *flags = command.split()
    run = [sys.executable, FOLDER / script, "action-the-project", *flags]
    lines = subprocess.run(run, capture_output=True, text=True, check=True).stdout.splitlines()
    table = [line for line in lines if line.startswith("|")]
    assert len(table) == 2 + rows
    assert len({line.count("|") for line in table}) == 1

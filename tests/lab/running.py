"""Ways to run a playtest from a test."""

import csv
import shlex
import signal
import subprocess
import sys

import msgspec
from msgspec import structs
from typer.testing import CliRunner

from breakroom import lab
from breakroom.cli import app
from breakroom.lab import workers
from breakroom.lab.playtest.analysis import analyse
from breakroom.lab.playtest.study import Study, Totals, Variant


def invoke(line):
    return CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)


def launch(line):
    def hear_ctrl_c():
        # A test run in the background inherits deafness to it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    return subprocess.Popen(
        [sys.executable, "-m", "breakroom", *shlex.split(line)],
        start_new_session=True,
        preexec_fn=hear_ctrl_c,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def analysed(*plans, jobs=1):
    totals = Totals(Study(tuple(Variant(f"Pack {at}", plan) for at, plan in enumerate(plans))))
    workers.run(totals.study.play, plans[0].games, totals.add, jobs)
    return analyse(totals)


def race_plan(games, seed=0, wasted=0, **steps):
    """Four players, and eight cards that do nothing unless they are given steps."""
    cards = dict.fromkeys(["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen"], 0) | steps
    pack = msgspec.json.encode({"rounds": 5, "steps": cards, "wasted": wasted})
    return structs.replace(lab.plan("race", ["normal"] * 4, games, seed), pack=pack)


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))

"""Many processes, a real Dask scheduler, and runs that are cut short."""

import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import msgspec
import pytest
from distributed import Client

from breakroom import lab
from breakroom.lab.errors import WorkersLost
from breakroom.lab.playtest.page import render
from tests.lab.running import analysed, invoke, launch, rows_of

GAME = "action-the-project"
pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def until(condition):
    give_up = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def test_a_page_is_the_same_for_any_number_of_workers():
    plan = lab.plan(GAME, ["random"] * 2, 90, seed=5)
    one, three = (render(analysed(plan, jobs=jobs)) for jobs in (1, 3))
    assert one == three


def test_ctrl_c_reports_the_matches_that_are_finished(tmp_path):
    page, sheet = tmp_path / "report.html", tmp_path / "matches.csv"
    line = (
        f"playtest {GAME} --players 2 --games 999999 --seed 2 --jobs 2 --out {page} --csv {sheet}"
    )
    with launch(line) as child:
        try:
            until(lambda: any(part.stat().st_size for part in tmp_path.glob(".matches.csv.*")))
            os.killpg(child.pid, signal.SIGINT)
            out, errors = child.communicate(timeout=300)
        finally:
            child.kill()
    done = re.search(r"Stopped after ([\d,]+) of 999,999", errors)[1]
    assert (child.returncode, "Traceback" in errors) == (130, False)
    assert f"{done} matches, seed 2" in out
    assert "Stopped early" in page.read_text(encoding="utf-8")
    assert [int(row["match"]) for row in rows_of(sheet)] == [*range(int(done.replace(",", "")))]
    assert sorted(tmp_path.iterdir()) == [sheet, page]


def test_ctrl_c_in_simulate_gives_exactly_the_shorter_run(monkeypatch):
    add, added = lab.report.Tally.add, []
    line = f"simulate {GAME} --seats random,random --seed 1 --jobs 1 --json"
    shorter = invoke(f"{line} --games 5").stdout

    def interrupted(tally, outcome):
        added.append(outcome)
        if len(added) == 5:
            signal.raise_signal(signal.SIGINT)
        add(tally, outcome)

    monkeypatch.setattr(lab.report.Tally, "add", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        stopped = invoke(f"{line} --games 50")
    finally:
        signal.signal(signal.SIGINT, usual)
    assert (stopped.exit_code, stopped.stdout) == (130, shorter)


def test_a_process_that_dies_gives_an_error_and_what_was_finished(monkeypatch):
    add, others = lab.report.Tally.add, set(multiprocessing.active_children())

    def kill_a_worker(tally, outcome):
        add(tally, outcome)
        for worker in [*set(multiprocessing.active_children()) - others][:1]:
            worker.kill()

    monkeypatch.setattr(lab.report.Tally, "add", kill_a_worker)
    done = invoke(f"simulate {GAME} --seats random,random --games 99999 --jobs 2 --json")
    assert done.exit_code == 2
    assert "A worker process died" in done.stderr
    assert 0 < json.loads(done.stdout)["games"] < 99_999


@pytest.fixture
def dask(tmp_path):
    """A scheduler and two workers, on loopback, with no nanny to bring a worker back."""
    with ExitStack() as stack:

        def start(*words):
            command = [
                sys.executable,
                "-m",
                "dask",
                *words,
                "--host",
                "127.0.0.1",
                "--no-dashboard",
            ]
            command += ["--dashboard-address", "127.0.0.1:0"]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        file = tmp_path / "scheduler.json"
        scheduler = start("scheduler", "--port", "0", "--scheduler-file", file)
        flags = ("--scheduler-file", file, "--local-directory", tmp_path)
        hands = [start("worker", *flags, "--no-nanny", "--nthreads", "1") for _ in range(2)]
        until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        with Client(address, timeout=300, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=300)
        yield address, scheduler, hands


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(dask, tmp_path, monkeypatch):
    address, scheduler, hands = dask
    plan, played = lab.plan(GAME, ["random"] * 2, 400, seed=7), []

    def kill_one_midway():
        played.append(None)
        if len(played) == 100:
            hands[0].kill()

    assert lab.simulate(plan, on_match=kill_one_midway, cluster=address) == lab.simulate(plan)
    assert [hand.poll() for hand in hands] == [-signal.SIGKILL, None]

    # The survivor plays a pack that it has no folder for.
    monkeypatch.chdir(tmp_path)
    invoke(f"pack export {GAME} mine")
    line = f"playtest {GAME} --seats random,random --games 12 --seed 7 --pack mine"
    assert invoke(f"{line} --out far.html --cluster {address}").exit_code == 0
    assert invoke(f"{line} --out near.html --jobs 1").exit_code == 0
    assert Path("far.html").read_bytes() == Path("near.html").read_bytes()

    with pytest.raises(WorkersLost, match="The cluster gave up"):
        lab.simulate(msgspec.structs.replace(plan, games=99_999), 1, scheduler.kill, address)

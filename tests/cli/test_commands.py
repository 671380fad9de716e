"""The real command, in a process of its own."""

import json
import os
import shlex
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from threading import Timer

import pytest

import breakroom
from breakroom.games.action_the_project import Pass

GAME = "action-the-project"
COMMAND = [sys.executable, "-m", "breakroom"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
posix = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, typed=""):
    return subprocess.run([*COMMAND, *shlex.split(line)], input=typed, timeout=120, **PIPES)


def launch(line):
    def hear_ctrl_c():
        # A test run in the background inherits deafness to it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, *shlex.split(line)]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, start_new_session=True, preexec_fn=hear_ctrl_c, **PIPES
    )


def read_until(child, stream, text):
    give_up = Timer(60, child.kill)
    give_up.start()
    found = any(text in line for line in stream)
    give_up.cancel()
    assert found


def load(path):
    return breakroom.load(Path(path).read_bytes())


def test_version_and_help():
    assert run("--version").stdout == f"breakroom {version('breakroom')}\n"
    assert all(name in run("--help").stdout for name in ("serve", "play", "simulate"))


def test_json_is_alone_on_standard_output_and_the_same_for_any_number_of_jobs():
    line = f"simulate {GAME} --seats normal,random,expert:2 --games 9 --seed 4 --json"
    one, two = run(line), run(f"{line} --jobs 2")
    report = json.loads(one.stdout)
    assert one.stdout == two.stdout
    assert (report["games"], report["finished"]) == (9, 9)
    assert [bot["level"] for bot in report["bots"]] == ["normal", "random", "expert:2"]
    for entries in (report["bots"], report["seats"]):
        assert sum(entry["win_share"] for entry in entries) == pytest.approx(1)
        assert all(e["interval"][0] <= e["win_share"] <= e["interval"][1] for e in entries)
    assert "9 matches in" in one.stderr


def test_simulate_prints_tables():
    text = run(f"simulate {GAME} --seats 'Easy, random' --games 4").stdout
    for part in ("4 finished", "Median 4 rounds", "easy", "95% interval", "Turn order", "Ending"):
        assert part in text


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_a_simulation_cleanly(jobs):
    with launch(
        f"simulate {GAME} --seats expert,normal --games 9999 --jobs {jobs} --json"
    ) as child:
        read_until(child, child.stderr, "thinks by the clock")
        with pytest.raises(subprocess.TimeoutExpired):
            child.wait(1)
        os.killpg(child.pid, signal.SIGINT)
        out, errors = child.communicate(timeout=60)
    assert child.returncode == 130
    assert not out or 0 < json.loads(out)["games"] < 9999
    assert errors.startswith("Stopped after")
    assert "Traceback" not in errors


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_game_without_touching_another_file(name):
    Path(f"{GAME}.save.json").write_text("my notes")
    with launch(f"play {GAME} --seats me:Ann,easy --seed 3") as child:
        child.stdin.write("buy prestige\n1\n")
        child.stdin.flush()
        read_until(child, child.stdout, "buys 1 prestige")
        child.send_signal(getattr(signal, name))
        child.wait(60)
        out, errors = child.communicate()
    assert (child.returncode, errors.strip()) == (130, "")
    assert Path(f"{GAME}.save.json").read_text() == "my notes"
    resumed = run(out.splitlines()[-1].strip().removeprefix("breakroom"))
    assert "Ann (you), Bot 2 (easy)" in resumed.stdout
    assert "buys 1 prestige" in resumed.stdout


def test_the_end_of_input_keeps_the_game_and_a_resume_goes_on_in_the_same_file():
    first = run(f"play {GAME} --seed 3 --option fate=on --save 'my game.json'", "1\n")
    assert first.returncode == 0
    assert first.stdout.endswith("breakroom play --resume 'my game.json'\n")
    assert load("my game.json").result is None
    assert "Final accounts" in run("play --resume 'my game.json'", "1\r\n" * 200).stdout
    assert load("my game.json").result
    assert os.listdir() == ["my game.json"]


def test_a_save_from_the_library_is_resumed_with_any_seats():
    match = breakroom.new(GAME, 3, seed=1)
    match.play(match.waiting[0], Pass())
    Path("a.json").write_bytes(match.save())
    assert "Player 1 (you), Bot 2 (normal)" in run("play --resume a.json --save b.json").stdout
    assert run(f"play {GAME} --resume a.json --seats easy,easy,easy --save c.json").returncode == 0
    assert load("c.json").log(None)[: len(match.log(None))] == match.log(None)
    assert Path("a.json").read_bytes() == match.save()


def test_a_terminal_without_unicode_can_still_play(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "Final accounts" in run(f"play {GAME} --seats me,easy", "é\n" + "1\n" * 99).stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--port 70000", "--port"),
        ("play", "Name a game to play"),
        ("play action-the-projet", "Did you mean 'action-the-project'"),
        (f"play {GAME} --seats me", "takes 2 to 6 players, not 1"),
        (f"play {GAME} --seats me,genius", "Unknown bot level 'genius'"),
        (f"play {GAME} --seats me,,easy", "empty seat"),
        (f"play {GAME} --seats me:Ann,me:ann", "Two players are called"),
        (f"play {GAME} --seats me:,easy", "A name is 1 to 24"),
        (f"play {GAME} --option fat=true", "Did you mean 'fate'"),
        (f"play {GAME} --save nowhere/game.json", "Cannot save to nowhere"),
        (f"play {GAME} --save .", "it is not a file"),
        (f"play {GAME} --save good.json", "already exists"),
        ("play --resume missing.json", "No such file"),
        ("play --resume cut.json", "Cannot resume cut.json. This save is damaged"),
        ("play --resume good.json --seats me,easy,easy", "has 2 players"),
        ("play --resume good.json --option fate=true", "keeps the options"),
        (f"simulate {GAME} --seats me,normal", "Unknown bot level 'me'"),
        ("play careers --resume good.json", "is a save of action-the-project"),
        ("play careers --seats easy,easy --option minutes=5", "needs a person"),
        ("simulate careers --option minutes=5", "cannot be simulated"),
        (f"simulate {GAME} --games 0", "number of games"),
        (f"simulate {GAME} --jobs 0", "number of jobs"),
        (f"simulate {GAME} --option fate", "NAME=VALUE"),
    ],
)
def test_bad_input_gets_one_clear_message_and_harms_no_file(line, message):
    good = breakroom.new(GAME, 2).save()
    files = {"good.json": good, "cut.json": good[:-40]}
    for name, data in files.items():
        Path(name).write_bytes(data)
    done = run(line)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert done.stderr.count("Error") == 1
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == files

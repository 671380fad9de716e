"""Rules and bots that fail, disks that fill, and servers that are killed."""

import json
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from breakroom.games import action_the_project
from tests.live import BOT, COMMAND, PATIENCE, Server, here
from tests.server.test_play import money
from tests.server.test_undo import BID, first_and_next

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.fixture(scope="module")
def troubled(tmp_path_factory, client_built):
    """A server with the game `trouble` installed."""
    folder = tmp_path_factory.mktemp("troubled")
    shutil.copytree(Path(action_the_project.__file__).with_name("pack"), folder / "trouble/pack")
    shutil.copy(Path(__file__).with_name("trouble.py"), folder / "trouble/__init__.py")
    (listing := folder / "trouble-1.dist-info").mkdir()
    (listing / "METADATA").write_text("Name: trouble\nVersion: 1\n")
    (listing / "entry_points.txt").write_text("[breakroom.games]\ntrouble = trouble:GAME\n")
    with Server(folder) as server:
        yield server


@pytest.mark.parametrize(
    ("gift", "fault"), [(13, "an unlucky gift"), (7, "cannot be shown"), (17, "cannot be told")]
)
def test_a_fault_in_the_rules_leaves_the_table_at_its_last_good_move(
    troubled, person, gather, gift, fault
):
    _, neighbours = gather(troubled)
    ann = person(troubled)
    table = ann.create([here("Ann"), here("Bo")], "trouble")
    ann.open(table, 0)
    assert ann.play({"type": "Give", "to": 1, "money": 0, "prestige": 1}) is None
    before = ann.position, ann.lines
    assert "hit a fault" in ann.play({"type": "Give", "to": 1, "money": gift})
    assert fault in troubled.take_errors()
    ann.open(table, 0)
    assert (ann.position, ann.lines) == before
    assert ann.play({"type": "Give", "to": 1, "money": 20}) is None
    assert money(ann) == 180
    first_and_next(neighbours)[0].answer()


@pytest.mark.parametrize(
    ("mood", "logged"),
    [
        ("raise", "a bad day"),
        ("cheat", "'prestige': 999"),
        ("die", "terminated abruptly"),
        ("hang", "more than 10 seconds"),
    ],
)
def test_a_bot_that_fails_is_replaced_by_a_legal_move_and_logged(troubled, person, mood, logged):
    (troubled.folder / "mood").write_text(mood)
    ann = person(troubled)
    table = ann.create([BOT, BOT], "trouble", {"round_limit": 1})
    ann.open(table, None)
    ann.send("speed", speed="instant")
    ann.until(lambda ann: ann.position["result"])
    errors = troubled.take_errors()
    assert logged in errors
    assert errors.count(table) == 1


def test_a_locked_database_refuses_the_move_and_recovers(own_server, gather):
    first, second = first_and_next(gather(own_server)[1])
    with closing(sqlite3.connect(own_server.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "has locked its database" in first.play(BID)
        assert second.rest("GET", "/tables").status_code == 200
    assert first.play(BID) is None
    second.until(lambda second: second.prompt)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_disk_that_takes_no_more_refuses_the_move_and_recovers(own_server, gather):
    table, people = gather(own_server)
    first, _ = first_and_next(people)
    # Too little for one page of the log, wherever that is written.
    pid, full = own_server.process.pid, 4096
    roomy = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (full, roomy[1]))
    assert "disk is full" in first.play(BID)
    assert "disk is full" in own_server.http.post("/api/profiles").json()["error"]
    resource.prlimit(pid, resource.RLIMIT_FSIZE, roomy)
    assert first.play(BID) is None
    after = first.position
    own_server.crash_and_restart()
    assert first.open(table, first.seat)["position"] == after


def figures(script, *flags):
    done = subprocess.run(
        [sys.executable, BENCHMARKS / script, *flags], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stderr == ""
    return json.loads(done.stdout)


def test_no_acknowledged_move_is_lost_or_doubled_when_the_server_is_killed_under_load():
    found = figures("crashes.py", "--kills", "3", "--tables", "10")
    assert found["acknowledged_moves"] >= 200
    assert (found["lost_moves"], found["doubled_moves"], found["broken_tables"]) == (0, 0, 0)


def test_the_load_benchmark_runs():
    sizes = "--tables 5 --rate 20 --seconds 1 --stored 3"
    found = figures("server.py", "--quick", "--json", *sizes.split())
    assert min(found["p99_ms"], found["moves_per_s"], found["rss_mb"]) > 0
    assert (found["lost_moves"], found["refused_moves"]) == (0, 0)


def back_up(target, database):
    command = [*COMMAND, "backup", str(target), "--database", str(database)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_backup_taken_during_play_serves_the_same_tables(server, gather, person, tmp_path):
    table, (ann, *_) = gather()
    assert ann.play({"type": "Give", "to": 1, "money": 50}) is None
    with back_up(tmp_path / "breakroom.db", server.database) as copying:
        while copying.poll() is None:
            assert ann.send("say", seat=0, text="Still here") is None
    assert copying.returncode == 0
    assert [file.name for file in tmp_path.iterdir()] == ["breakroom.db"]
    with Server(tmp_path) as restored:
        twin = person(restored, ann.secret)
        twin.open(table, 0)
        assert (twin.position, twin.lines) == (ann.position, ann.lines)
        assert 0 < len(twin.chat) <= len(ann.chat)


@pytest.mark.parametrize(
    ("target", "database", "cause"),
    [
        ("notes.txt", "notes.txt", "already exists"),
        ("copy.db", "notes.txt", "not a database"),
        ("copy.db", "missing.db", "no database at"),
        ("nowhere/copy.db", "notes.txt", "No such file"),
        ("copy.db", "postgresql:///tables", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_touches_nothing(
    tmp_path, monkeypatch, target, database, cause
):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("Buy milk. " * 100)
    assert cause in back_up(target, database).communicate(timeout=PATIENCE)[1]
    assert {f.name: f.read_text() for f in tmp_path.iterdir()} == {"notes.txt": "Buy milk. " * 100}

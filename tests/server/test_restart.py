import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time

import pytest

from tests.live import BOT, COMMAND, PATIENCE, Server, here, play_until
from tests.server.test_play import OPPOSE, money, to_actions


def test_a_crash_returns_everyone_to_the_same_question_with_sealed_choices(own_server, gather):
    table, people = gather(own_server)
    ann, bo, _ = people
    to_actions(people)
    assert ann.play(OPPOSE) is None
    assert bo.play({"type": "Give", "to": 0, "money": 5}, key="gift") is None
    bo.send("say", seat=1, text="psst", to=0)
    for each in people:
        each.catch_up()
    before = [(each.position, each.lines, each.chat) for each in people]

    own_server.crash_and_restart()

    for each in people:
        each.open(table, each.seat)
    assert [(each.position, each.lines, each.chat) for each in people] == before
    assert bo.play({"type": "Give", "to": 0, "money": 5}, key="gift") is None
    assert money(bo) == 295
    play_until(people, lambda: bo.position["view"]["round"] == 2)
    assert bo.position["view"]["debriefs"][0]["actions"] == ["oppose", "support", "support"]


def test_bots_carry_on_after_a_crash(own_server, person):
    ann = person(own_server)
    table = ann.create([BOT, BOT])
    ann.open(table, None)
    ann.until(lambda ann: len(ann.lines) > 3)
    own_server.crash_and_restart()
    ann.open(table, None)
    ann.send("speed", speed="instant")
    ann.until(lambda ann: ann.position["result"])
    assert ann.position["result"]["winners"]


def test_a_move_that_cannot_be_committed_did_not_happen(own_server, gather):
    table, people = gather(own_server)
    asked = next(each for each in people if each.prompt)
    other, before = people[asked.seat - 1], asked.position
    own_server.sql(
        "CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    )
    other.heard.clear()
    assert "could not save" in asked.play({"type": "Bid", "prestige": 2})
    other.catch_up()
    assert [news["type"] for news in other.heard] == ["ack"]
    assert asked.open(table, asked.seat)["position"] == before
    own_server.sql("DROP TRIGGER full")
    assert asked.play({"type": "Bid", "prestige": 1}) is None
    after = asked.position
    own_server.crash_and_restart()
    assert asked.open(table, asked.seat)["position"] == after


def test_a_table_that_cannot_be_stored_is_refused_with_a_reason(own_server, person):
    ann = person(own_server)
    own_server.sql(
        "CREATE TRIGGER full BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    )
    response = ann.rest("POST", "/tables", json={"game": "careers", "seats": [BOT, BOT]})
    assert response.status_code == 503
    assert "database" in response.json()["error"]


@pytest.mark.usefixtures("client_built")
@pytest.mark.parametrize("presses", [1, 3])
def test_ctrl_c_is_quiet_while_a_bot_starts_to_think(tmp_path, person, presses):
    # In a process group of its own, all of which hears Ctrl-C, as in a terminal.
    script = "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])"
    with Server(tmp_path, (sys.executable, "-c", script, *COMMAND)) as server:
        ann = person(server)
        ann.open(ann.create([BOT, BOT], "careers"), None)
        time.sleep(0.1)
        for _ in range(presses):
            os.killpg(server.process.pid, signal.SIGINT)
            time.sleep(0.03)
        assert server.process.wait(PATIENCE) == 0
    assert server.errors.read_text() == ""


def test_a_turn_that_corrected_rules_reject_restarts_once_with_a_notice(own_server, gather):
    table, people = gather(own_server)
    asked = next(each for each in people if each.prompt)
    old_question = asked.prompt["id"]
    assert asked.play({"type": "Bid", "prestige": 2}) is None
    own_server.stop()
    own_server.sql("""UPDATE steps SET part = replace(part, '"prestige":2}', '"prestige":99}')""")
    own_server.start()
    asked.open(table, asked.seat)
    assert asked.prompt["id"] > old_question
    asked.answer()
    own_server.crash_and_restart()
    asked.open(table, asked.seat)
    told = [line["event"]["type"] for line in asked.lines]
    assert (told.count("BidMade"), told.count("Restarted"), told[-1]) == (1, 1, "Passed")


def test_one_damaged_table_does_not_spoil_the_others(own_server, person):
    ann = person(own_server)
    broken, whole = (ann.create([here("Ann"), here("Bo")]) for _ in range(2))
    own_server.stop()
    own_server.sql("UPDATE steps SET part = substr(part, 1, 40) WHERE table_id = ?", broken)
    own_server.start()
    assert "damaged" in ann.open(broken, 0)["error"]
    assert ann.open(whole, 0)["position"]
    assert len(ann.rest("GET", "/tables").json()) == 2


def test_secrets_are_stored_hashed(own_server, person):
    secret = person(own_server).secret
    (row,) = own_server.sql("SELECT * FROM profiles")
    assert secret not in json.dumps(row)


def refusal(*flags):
    done = subprocess.run(
        [*COMMAND, "--no-browser", *map(str, flags)], capture_output=True, text=True, timeout=60
    )
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return " ".join(done.stderr.split())


@pytest.mark.usefixtures("client_built")
class TestRefusingToStart:
    def test_a_port_in_use(self, tmp_path):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            assert f"Port {port} is already in use" in refusal(
                "--port", port, "--database", tmp_path / "db"
            )

    def test_a_database_that_another_server_has_open(self, server):
        assert "Another Breakroom" in refusal("--port", 0, "--database", server.database)

    def test_a_file_that_is_not_a_database_is_left_alone(self, tmp_path):
        notes = tmp_path / "notes.txt"
        notes.write_text("Buy milk. " * 100)
        assert "not a database" in refusal("--port", 0, "--database", notes)
        assert notes.read_text() == "Buy milk. " * 100

    def test_a_database_from_a_newer_release(self, tmp_path):
        database = sqlite3.connect(tmp_path / "db")
        database.executescript(
            "CREATE TABLE alembic_version (version_num);INSERT INTO alembic_version VALUES ('9999')"
        )
        database.close()
        before = (tmp_path / "db").read_bytes()
        assert "newer Breakroom" in refusal("--port", 0, "--database", tmp_path / "db")
        assert (tmp_path / "db").read_bytes() == before


def test_one_long_update_does_not_drop_a_reader_who_keeps_up(own_server, person):
    ann = person(own_server)
    table = ann.create([here("Ann"), here("Bo")])
    own_server.stop()
    own_server.sql(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 4199)"
        " INSERT INTO messages SELECT ?, i, i, 0, NULL, ? FROM n",
        table,
        "x" * 500,
    )
    own_server.start()
    ann.open(table, None)
    assert ann.send("watch", seat=0, whole_log=True) is None
    assert len(ann.chat) == 4200

"""A match counts once, with its last step, on SQLite and on PostgreSQL."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from websockets.exceptions import WebSocketException

from breakroom.games.careers.career import Outcome
from breakroom.store import characters
from tests.live import BOT, COMMAND, PATIENCE, Server
from tests.personnel import (
    QUALIFIED,
    QUICK,
    ask_for,
    career_of,
    engine_of,
    groom,
    hire,
    play_one,
    play_out,
    playing,
)

# Breakroom, killed at the worst moment: the reviews are written, and their commit is yet to come.
DOOMED = """
import os, runpy, signal
from breakroom.store import characters
settle = characters.settle
characters.settle = lambda *given: (settle(*given), os.kill(os.getpid(), signal.SIGKILL))
runpy.run_module("breakroom", run_name="__main__")
"""


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path, client_built):
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


def counted_once(career, tables):
    character, history = career["sheet"]["character"], career["history"]
    assert sorted(entry["table"] for entry in history) == sorted(tables)
    assert character["matches"] == len(tables)
    assert character["lifetime"]["points"] == sum(entry["outcome"]["points"] for entry in history)


def test_a_crash_before_the_commit_keeps_neither_the_last_step_nor_the_review(
    tmp_path, place, person
):
    with Server(tmp_path, (sys.executable, "-c", DOOMED), place) as server:
        ann = person(server)
        sue = hire(ann)
        table = ann.create([playing(sue), BOT], "careers", QUICK)
        with pytest.raises((WebSocketException, OSError)):
            play_out(ann, table)
        assert server.process.wait(PATIENCE) == -signal.SIGKILL
        engine = engine_of(server)
        with engine.connect() as connection:
            assert connection.scalar(text("SELECT stage FROM tables")) == "playing"
            assert characters.reviews_at(connection, table) == []
            assert characters.find_characters(connection, [sue])[sue].character.matches == 0

        server.command = COMMAND
        server.crash_and_restart()
        play_out(ann, table)
        counted_once(career_of(ann, sue), [table])

        server.crash_and_restart()
        assert ann.open(table, 0)["position"]["result"]
        with engine.begin() as connection:
            characters.settle(connection, table, {0: (sue, Outcome(won=True, points=9, total=1))})
        engine.dispose()
        counted_once(career_of(ann, sue), [table])


def test_many_matches_of_one_character_end_together(tmp_path, place, person):
    with Server(tmp_path, database=place) as server:
        ann = person(server)
        sue = hire(ann)
        groom(server, sue, points=500, **QUALIFIED)
        seats = [person(server, ann.secret) for _ in range(8)]
        with ThreadPoolExecutor(len(seats)) as threads:
            tables = list(threads.map(play_one, seats, [sue] * len(seats)))
        career = career_of(ann, sue)
        counted_once(career, tables)
        assert [entry["verdict"] for entry in career["history"]].count("promoted") == 1


def wait_for_a_queue(engine, length):
    queued = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with engine.connect() as connection:
            if connection.scalar(text(f"{queued} AND datname = current_database()")) >= length:
                return
        time.sleep(0.02)
    pytest.fail("The matches did not both reach their end.")


def test_two_processes_end_two_matches_of_one_character_at_once(two_servers, person):
    first, second = two_servers
    ann = person(first)
    sue = hire(ann)
    groom(first, sue, points=500, **QUALIFIED)
    seats = [ann, person(second, ann.secret)]
    engine = engine_of(first)
    with ThreadPoolExecutor(2) as threads:
        # Holding the character makes both last steps queue for it, with neither committed.
        with engine.begin() as holder:
            characters.find_characters(holder, [sue], lock=True)
            matches = threads.map(play_one, seats, [sue, sue])
            wait_for_a_queue(engine, 2)
        tables = list(matches)
    engine.dispose()
    career = career_of(ann, sue)
    counted_once(career, tables)
    assert career["history"][0]["verdict"] == "promoted"
    assert career["history"][1]["verdict"] != "promoted"


def test_two_processes_give_a_name_to_one_character(two_servers, person):
    rivals = [person(server) for server in two_servers * 3]
    with ThreadPoolExecutor(len(rivals)) as threads:
        answers = threads.map(lambda rival: ask_for(rival, "Rhonda").status_code, rivals)
        assert sorted(answers) == [201] + [409] * 5
    assert rivals[0].rest("GET", "/characters/no%00body").status_code == 404

"""Two server processes on one PostgreSQL."""

import signal
import subprocess
import sys

import psycopg
import pytest

import breakroom
from breakroom.engine.match import runner_of
from tests.live import BOT, FRIEND, PATIENCE, here, plant
from tests.server.test_play import money
from tests.server.test_undo import BID


def sql(server, statement, *values):
    with psycopg.connect(server.database) as connection:
        return connection.execute(statement, values).fetchall()


@pytest.fixture
def apart(two_servers, person):
    """Ann, whose turn it is, on the first server, and Bo on the second."""

    def seat(*more, **settings):
        ann, bo = map(person, two_servers)
        seats = [here("Ann"), FRIEND, *more]
        seed = next(
            n
            for n in range(99)
            if breakroom.new("action-the-project", len(seats), n).waiting == (0,)
        )
        table = ann.create(seats, seed=seed, **settings)
        ann.open(table, 0)
        bo.join(table, "Bo")
        bo.open(table, 1)
        ann.until(lambda ann: ann.position and not ann.table["seats"][1]["away"])
        bo.until(lambda bo: not bo.table["seats"][0]["away"])
        return table, ann, bo

    return seat


def test_moves_chat_undo_and_attendance_cross_between_servers(apart, person, two_servers):
    table, ann, bo = apart()
    assert "who is away" in ann.send("bot", seat=1, level="normal")
    assert ann.play(BID) is None
    bo.until(lambda bo: bo.prompt)
    assert ann.send("undo", seat=0) is None
    bo.until(lambda bo: not bo.prompt)
    assert bo.lines == ann.lines
    assert bo.send("say", seat=1, text="Make up your mind") is None
    ann.until(lambda ann: ann.chat)

    spectator = person(two_servers[1])
    spectator.open(table, None)
    ann.until(lambda ann: ann.heard[-1].get("spectators") == 1)
    spectator.catch_up()
    spectator.heard.clear()
    assert (ann.play({"type": "BuyPrestige"}), ann.send("undo", seat=0)) == (None, None)
    assert ann.send("say", seat=0, text="Done") is None
    spectator.until(lambda spectator: len(spectator.chat) == 2)
    assert [(news["fresh"], news["lines"]) for news in spectator.heard] == [(False, [])]

    bo.close()
    ann.until(lambda ann: ann.table["seats"][1]["away"])


def test_the_database_orders_moves_that_reach_both_servers_at_once(apart, person, two_servers):
    table, ann, bo = apart()
    twin = person(two_servers[1], ann.secret)
    twin.open(table, 0)
    sent = []
    for number in range(20):
        for giver, to, amount in ((ann, 1, 1), (twin, 1, 1), (bo, 0, 3)):
            gift = {"type": "Give", "to": to, "money": amount}
            sent.append((giver, giver.post("play", f"g{number}", seat=giver.seat, move=gift)))
    assert {giver.outcome(key) for giver, key in sent} == {None}
    answer = {"seat": 0, "move": BID, "question": ann.prompt["id"]}
    keys = [(each, each.post("play", **answer)) for each in (ann, twin)]
    assert [each.outcome(key) for each, key in keys].count(None) == 1
    for each in (ann, bo):
        each.open(table, each.seat)
    assert (money(ann), money(bo)) == (240, 160)
    assert sql(ann.server, "SELECT count(*) FROM steps") == [(1 + 40 + 1,)]


@pytest.mark.parametrize("victim", [0, 1])
def test_a_match_goes_on_when_either_server_is_killed(apart, two_servers, victim):
    table, *people = apart(BOT, BOT)
    lost, kept = people[victim], people[1 - victim]
    kept.send("speed", speed="instant")

    def play_until(done):
        while not done():
            for each in people:
                each.catch_up()
                if each.prompt:
                    each.answer()

    play_until(lambda: lost.position["view"]["round"] == 2)
    gift = {"type": "Give", "to": kept.seat, "money": 1}
    lost.post("play", "gift", seat=lost.seat, move=gift)
    two_servers[victim].stop(signal.SIGKILL)
    kept.until(lambda kept: kept.table["seats"][lost.seat]["away"])
    lost.server = kept.server
    lost.open(table, lost.seat)
    assert lost.play(gift, "gift") is None
    play_until(lambda: kept.position["result"])

    match = breakroom.load(kept.rest("GET", f"/tables/{table}/save").content)
    assert [line["event"] for line in kept.lines] == breakroom.to_data(match.log(kept.seat))
    assert (
        sum(
            line["text"].endswith(" $1.") and "secretly" in line["text"]
            for line in kept.lines
            if line["about"] == [0, 1]
        )
        == 1
    )
    # Played again from its seed, with every input judged: no bot answered a question twice.
    again = breakroom.new("action-the-project", 4, kept.table["seed"])
    for (inputs,) in sql(kept.server, "SELECT part::json->'inputs' FROM steps ORDER BY number"):
        for done in inputs:
            again.play(done["seat"], done["move"])
    assert again.result == match.result is not None


def test_the_turn_timer_fires_once(apart):
    _, ann, bo = apart()
    assert ann.send("settings", hints=False, turn_seconds=5) is None
    bo.until(lambda bo: bo.prompt)
    assert ann.send("settings", hints=False, turn_seconds=None) is None
    answers = "SELECT count(*) FROM steps WHERE part LIKE %s AND part LIKE %s"
    assert sql(ann.server, answers, '{"inputs":[{"type":"Played","seat":0,%', '%"side":false%') == [
        (1,)
    ]


def test_a_games_clock_is_shared_and_runs_out_once(two_servers, person):
    match = breakroom.new("careers", 2, 1, {"minutes": 30})
    runner = runner_of(match)
    while not (clock := runner.game.clock(runner.world)):
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    table, secrets = plant(two_servers[0], match, ["Ann", "Bo"])
    setting = "UPDATE tables SET clock_period = %s, clock_left = 3 RETURNING id"
    sql(two_servers[0], setting, clock.period)
    people = list(map(person, two_servers, secrets))
    for seat, each in enumerate(people):
        each.open(table, seat)
    for each in people:
        each.until(lambda each: (each.position["clock"] or {}).get("period") != clock.period)
    assert sql(two_servers[0], "SELECT number FROM steps WHERE part LIKE %s", "%TimeUp%") == [(1,)]


def test_both_servers_recover_when_postgresql_restarts(apart, postgres_server):
    _, ann, bo = apart()
    postgres_server.stop()
    try:
        assert "could not save" in ann.play(BID)
    finally:
        postgres_server.start()
    assert ann.play(BID) is None
    bo.until(lambda bo: bo.prompt and not bo.table["seats"][0]["away"])
    bo.answer()
    ann.until(lambda ann: ann.prompt)


def test_servers_that_start_together_migrate_once(postgres):
    script = (
        "import sys; from breakroom.store.database import Database; Database(sys.argv[1], True)"
    )
    starting = [subprocess.Popen([sys.executable, "-c", script, postgres]) for _ in range(3)]
    assert [each.wait(PATIENCE) for each in starting] == [0, 0, 0]

"""People who leave, dawdle or come back, and tables that are closed."""

import pytest

from tests.live import BOT, FRIEND, here, play_until
from tests.server.test_undo import first_and_next


def close(person, table):
    return person.rest("POST", f"/tables/{table}/close")


def test_the_others_preside_only_while_the_host_is_gone(gather, person):
    table, (ann, bo, cy) = gather()
    spectator = person()
    spectator.open(table, None)
    assert [each.table["presiding"] for each in (ann, bo)] == [True, False]
    ann.close()
    bo.until(lambda bo: bo.table["presiding"])
    assert "Only the host" in spectator.send("bot", seat=0, level="easy")
    assert "who is away" in bo.send("bot", seat=2, level="easy")
    assert bo.send("bot", seat=0, level="easy") is None
    ann.open(table, 0)
    cy.until(lambda cy: cy.table["seats"][0]["bot"] and not cy.table["presiding"])
    assert "Only the host" in bo.send("bot", seat=0, level=None)
    assert ann.send("bot", seat=0, level=None) is None
    assert ann.play({"type": "BuyPrestige"}) is None


def test_a_host_who_left_a_discreet_order_does_not_keep_the_others_waiting_for_a_leaver(gather):
    _, (ann, bo, cy) = gather()
    play_until([ann, bo, cy], lambda: cy.prompt)
    assert ann.send("order", seat=0, order="pass_always") is None
    ann.close()
    cy.close()
    bo.until(lambda bo: bo.table["presiding"])
    assert not bo.table["seats"][0]["away"]
    assert bo.send("bot", seat=2, level="easy") is None


def test_guests_can_start_without_a_host_who_never_came(person):
    ann, bo = person(), person()
    table = ann.create([here("Ann"), FRIEND, FRIEND])
    bo.join(table, "Bo")
    bo.open(table, 1)
    assert bo.send("bot", seat=2, level="normal") is None
    assert bo.table["stage"] == "playing"


def test_a_closed_table_takes_no_more_moves_and_leaves_the_lobby(gather, person):
    table, (ann, bo, cy) = gather()
    first, _ = first_and_next([ann, bo, cy])
    move = {"seat": first.seat, "move": {"type": "Pass"}, "question": first.prompt["id"]}
    assert [close(each, table).status_code for each in (bo, person())] == [403, 403]
    assert [close(ann, table).json()["stage"] for _ in range(2)] == ["closed"] * 2
    assert "closed" in first.send("play", **move)
    assert (first.table["stage"], first.prompt, first.table["waiting"]) == ("closed", None, [])
    assert bo.rest("GET", "/tables").json() == bo.rest("GET", "/records").json() == []
    assert bo.send("rematch") is None
    assert bo.open(bo.table["rematch"], 1)["table"]["stage"] == "playing"


def test_a_player_can_close_while_the_host_is_gone(person):
    ann, bo = person(), person()
    table = ann.create([here("Ann"), FRIEND, FRIEND])
    bo.join(table, "Bo")
    assert close(person(), table).status_code == 403
    assert close(bo, table).json()["stage"] == "closed"
    assert "closed" in person().join(table, "Cy").json()["error"]


@pytest.mark.parametrize(
    "damage", ["UPDATE steps SET part = '{'", "UPDATE tables SET game = 'gone'"]
)
def test_a_table_that_will_not_open_can_still_be_closed(own_server, person, damage):
    ann = person(own_server)
    table = ann.create([here("Ann"), here("Bo")])
    own_server.stop()
    own_server.sql(damage)
    own_server.start()
    assert "cannot be opened" in ann.open(table, 0)["error"]
    assert close(person(own_server), table).status_code == 403
    assert close(ann, table).json()["stage"] == "closed"
    assert ann.rest("GET", "/tables").json() == []


def test_the_turn_timer_has_a_bot_answer_one_question(gather):
    _, people = gather()
    (ann, bo, _), (first, second) = people, first_and_next(people)
    assert ann.position["deadline"] is None
    assert "Only the host" in bo.send("settings", hints=False, turn_seconds=5)
    assert "malformed" in ann.send("settings", hints=False, turn_seconds=1)
    assert ann.send("settings", hints=False, turn_seconds=5) is None
    deadline = ann.position["deadline"]
    assert deadline == pytest.approx(ann.table["updated_at"] + 5)
    second.until(lambda second: second.prompt)
    assert second.table["updated_at"] >= deadline - 0.1
    assert second.position["deadline"] == pytest.approx(second.table["updated_at"] + 5)
    assert second.table["seats"][first.seat]["bot"] is None


def test_whoever_comes_back_to_an_overdue_turn_has_a_minute(own_server, person):
    ann = person(own_server)
    table = ann.create([here("Ann"), here("Bo")], turn_seconds=3600)
    own_server.stop()
    own_server.sql("UPDATE tables SET updated_at = updated_at - 7200")
    own_server.start()
    update = ann.open(table, 0)
    assert update["position"]["deadline"] == pytest.approx(update["now"] + 60, abs=20)


def test_a_returning_seat_is_told_how_many_lines_it_missed(own_server, gather):
    table, people = gather(own_server)
    first, second = first_and_next(people)
    assert first.open(table, first.seat)["missed"] == 0
    first.answer()
    first.close()
    known = len(first.lines)
    second.until(lambda second: second.prompt and second.table["seats"][first.seat]["away"])
    second.answer()
    assert second.play({"type": "Give", "to": first.seat, "money": 5}) is None
    assert second.play({"type": "BuyPrestige"}) is None
    own_server.crash_and_restart()
    missed = first.open(table, first.seat)["missed"]
    assert missed == len(first.lines) - known >= 2
    assert second.open(table, second.seat)["missed"] == 0
    first.close()
    second.until(lambda second: second.table["seats"][first.seat]["away"])
    assert first.open(table, first.seat)["missed"] == 0


def test_a_profile_hosts_at_most_a_hundred_open_tables(person):
    ann, body = person(), {"game": "action-the-project", "seats": [FRIEND, BOT]}
    tables = [ann.create(body["seats"]) for _ in range(100)]
    assert "at most 100" in ann.rest("POST", "/tables", json=body).json()["error"]
    close(ann, tables[0])
    assert ann.rest("POST", "/tables", json=body).status_code == 201

import pytest

import breakroom
from tests.live import BOT, FRIEND, here

GAME = "action-the-project"


def test_the_lobby_lists_every_game_with_its_manual(server):
    games = server.http.get("/api/games").json()
    assert [game["id"] for game in games] == breakroom.games()
    for game in games:
        assert game["designer"] in server.http.get(f"/api/games/{game['id']}/manual").json()["html"]


def test_openapi_describes_the_routes_and_every_type_that_they_name(server):
    response = server.http.get("/openapi.json")
    spec = response.json()
    body = spec["paths"]["/api/tables"]["post"]["requestBody"]["content"]["application/json"]
    assert body["schema"] == {"$ref": "#/components/schemas/NewTable"}
    named = {part.split('"')[0] for part in response.text.split("#/components/schemas/")[1:]}
    assert named <= spec["components"]["schemas"].keys()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"seats": [here("Ann")]}, "takes 2 to 6 players, not 1"),
        ({"seats": [BOT] * 7}, "takes 2 to 6 players, not 7"),
        ({"options": {"fat": True}}, "Did you mean 'fate'?"),
        ({"options": {"fate": "yes"}}, "must be true or false"),
        ({"seats": [here(" \t\u200b"), BOT]}, "cannot be blank"),
        ({"seats": [here("\u3164"), BOT]}, "cannot be blank"),
        ({"seats": [here("A" * 21), BOT]}, "at most 20 characters"),
        ({"seats": [here("Zoë"), here(" ZOE\u0308 ")]}, "already called"),
        ({"seats": [here("Ann"), {"kind": "bot", "level": "genius"}]}, "genius"),
        ({"seats": "two"}, "Expected `array`"),
        ({"seats": [here("A" * 40_000), BOT]}, "at most 32,768 bytes"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(person, change, cause):
    ann = person()
    response = ann.rest(
        "POST", "/tables", json={"game": GAME, "seats": [here("Ann"), BOT]} | change
    )
    assert 400 <= response.status_code < 500
    assert cause in response.json()["error"]
    assert ann.rest("GET", "/tables").json() == []


def test_tables_need_a_known_profile(server):
    assert server.http.get("/api/tables").status_code == 401
    assert server.http.get("/api/tables", headers={"Authorization": "Bearer x"}).status_code == 401


def test_a_bot_never_takes_a_persons_name(person):
    ann = person()
    ann.open(ann.create([BOT, here("stapler")]), 1)
    assert [seat["name"] for seat in ann.table["seats"]] == ["Ficus", "stapler"]


def test_the_match_starts_when_the_last_seat_is_taken(person):
    ann, bo, cy = person(), person(), person()
    table = ann.create([here("Ann"), FRIEND])
    assert ann.open(table, 0)["position"] is None
    assert "not started" in ann.play({"type": "Pass"})
    assert "already called" in bo.join(table, "ann").json()["error"]
    assert bo.join(table, "  Bo  Peep ").json()["seats"][1]["name"] == "Bo Peep"
    ann.until(lambda ann: ann.position)
    assert ann.heard[-1]["pack"]["prestige_price"] == 200
    assert "Every seat" in cy.join(table, "Cy").json()["error"]
    assert bo.join(table, "Bo Peep").status_code == 200


def test_only_the_host_fills_an_open_seat_with_a_bot(person):
    ann, stranger = person(), person()
    table = ann.create([here("Ann"), FRIEND])
    ann.open(table, 0)
    stranger.open(table, None)
    assert "Only the host" in stranger.send("bot", seat=1, level="easy")
    assert ann.send("bot", seat=1, level="easy") is None
    assert (ann.table["stage"], ann.table["seats"][1]["bot"]) == ("playing", "easy")


def test_my_tables_say_whose_turn_it_is(gather, person):
    table, people = gather()
    for each in people:
        (listed,) = each.rest("GET", "/tables").json()
        assert listed["id"] == table
        assert listed["seats"][listed["waiting"][0]]["mine"] == bool(each.prompt)
    assert person().rest("GET", "/tables").json() == []


def test_an_unknown_table_is_named_as_such(person):
    assert "no such table" in person().open("nonesuch", None)["error"]
    assert person().join("aaaaaaaaaaaa", "Ann").status_code == 404


def test_a_double_click_takes_one_seat_and_seats_one_bot(person):
    ann, bo = person(), person()
    table = ann.create([here("Ann"), FRIEND, FRIEND, FRIEND])
    ann.open(table, 0)
    for _ in range(2):
        assert bo.join(table, "Bo ").status_code == 200
        assert ann.send("bot", seat=2, level="normal") is None
    assert [seat["name"] for seat in ann.table["seats"]] == ["Ann", "Bo", "Stapler", ""]


def test_a_secret_from_another_database_can_be_registered_but_a_weak_one_cannot(person):
    for secret, kept in (("s" * 32, True), ("s" * 32, True), ("password", False)):
        ann = person(secret=secret)
        assert (ann.rest("POST", "/profiles").json()["secret"] == secret) == kept
        assert ann.rest("GET", "/tables").status_code == (200 if kept else 401)

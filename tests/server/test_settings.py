"""Hints, seeds, house rules and uploaded packs."""

import io
import zipfile

import pytest

import breakroom
from breakroom import catalog
from breakroom.packs.export import exported
from tests.live import BOT, FRIEND, here
from tests.personnel import play_out
from tests.server.test_undo import first_and_next

GAME = "action-the-project"


def zipped(old=b"", new=b""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in exported(catalog.find(GAME)).items():
            archive.writestr(name, content.replace(old, new))
    return data.getvalue()


def upload(person, data):
    return person.rest("POST", f"/games/{GAME}/packs", content=data)


def test_a_hint_is_a_playable_move_for_the_asker_alone_where_the_table_allows(gather):
    _, people = gather()
    first, second = first_and_next(people)
    assert "does not allow hints" in first.send("hint", seat=first.seat)
    assert people[0].send("settings", hints=True, turn_seconds=None) is None
    assert "your turn" in second.send("hint", seat=second.seat)
    assert "not your seat" in second.send("hint", seat=first.seat)
    assert second.table["hints"]
    second.heard.clear()
    assert first.send("hint", "k", seat=first.seat) is None
    hint = first.heard[-2]
    assert (hint["type"], hint["key"], hint["question"]) == ("hint", "k", first.prompt["id"])
    second.catch_up()
    assert [news["type"] for news in second.heard] == ["ack"]
    assert first.play(hint["move"]) is None


def test_a_chosen_seed_fixes_the_deal_and_is_shown_to_all_but_not_kept_for_a_rematch(person):
    ann, stranger = person(), person()
    table = ann.create([here("Ann"), FRIEND], seed=7, hints=True, turn_seconds=600)
    assert stranger.rest("GET", f"/tables/{table}").json()["seed"] == 7
    stranger.join(table, "Bo")
    assert stranger.open(table, 1)["table"]["seed"] == 7
    assert stranger.position["view"] == breakroom.to_data(breakroom.new(GAME, 2, seed=7).view(1))
    ann.rest("POST", f"/tables/{table}/close")
    stranger.send("rematch")
    again = stranger.open(stranger.table["rematch"], 1)["table"]
    assert (again["seed"], again["hints"], again["turn_seconds"]) == (None, True, 600)


def test_the_same_seed_and_moves_give_the_same_game_against_bots(person):
    ann, logs = person(), []
    for _ in range(2):
        play_out(ann, ann.create([here("Ann"), BOT | {"level": "easy"}], "office-job", seed=7))
        logs.append([line["text"] for line in ann.lines])
    assert logs[0] == logs[1]


def test_house_rules_can_be_read_before_sitting_down(person):
    ann, stranger, options = person(), person(), {"edition": "jazz"}
    preview = ann.rest("POST", "/games/careers/preview", json={"options": options}).json()
    table = ann.create([here("Ann"), FRIEND], "careers", options)
    assert stranger.open(table, None)["table"]["house_rules"] == preview["house_rules"] != []
    stranger.join(table, "Bo")
    assert stranger.open(table, 1)["pack"] == preview["pack"]


def test_an_uploaded_pack_stays_with_its_table_and_rematch(own_server, person):
    ann = person(own_server)
    pack = upload(ann, zipped(b"prestige_price = 200", b"prestige_price = 150")).json()["id"]
    table = ann.create([here("Ann"), BOT], pack=pack)
    for asker, game in ((person(own_server), GAME), (ann, "careers")):
        body = {"game": game, "seats": [BOT, BOT], "pack": pack}
        assert "no such pack" in asker.rest("POST", "/tables", json=body).json()["error"]
    own_server.crash_and_restart()
    assert ann.open(table, 0)["pack"]["prestige_price"] == 150
    ann.rest("POST", f"/tables/{table}/close")
    ann.send("rematch")
    again = ann.open(ann.table["rematch"], 0)
    assert (again["pack"]["prestige_price"], again["table"]["custom_pack"]) == (150, True)
    assert not ann.open(ann.create([here("Ann"), BOT]), 0)["table"]["custom_pack"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"Buy milk", "zip"),
        (lambda: zipped(b"prestige_price = 200", b"prestige_price = 'a lot'"), "prestige_price"),
        (lambda: bytes(2_000_001), "at most 2,000,000 bytes"),
    ],
    ids=["not a zip", "a fault", "too big"],
)
def test_a_bad_pack_is_refused_with_its_cause(person, data, cause):
    response = upload(person(), data())
    assert 400 <= response.status_code < 500
    assert cause in response.json()["error"]

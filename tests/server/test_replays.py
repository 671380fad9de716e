"""Replays, saves and win records."""

import json

import pytest

import breakroom
from breakroom.engine import saves
from breakroom.terminal.sitting import read_notes
from tests.live import plant, play_until

GAME = "action-the-project"


def played(seed, decisions=10_000):
    match, bot = breakroom.new(GAME, 2, seed), breakroom.bot("normal", seed)
    for _ in range(decisions):
        if match.waiting:
            match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    return match


def replay(person, table, seat, step=None):
    path = f"/tables/{table}/replay" + ("" if step is None else f"/{step}")
    return person.rest("GET", path, params={} if seat is None else {"seat": seat})


def test_a_replay_keeps_secrets_until_the_end_and_then_tells_them(gather):
    table, people = gather()
    ann, _, cy = people
    opening = cy.position["view"]
    ann.play({"type": "Give", "to": 1, "money": 50})
    play_until(people, lambda: cy.position["view"]["round"] == 2)
    during = replay(cy, table, 2).json()
    assert (during["revealed"], during["lines"]) == (False, cy.lines)
    assert replay(cy, table, 2, 0).json()["view"] == opening
    assert replay(cy, table, 2, len(during["steps"]) - 1).json()["view"] == cy.position["view"]
    assert [replay(cy, table, 0, step).status_code for step in (None, 0)] == [403, 403]
    assert cy.rest("GET", f"/tables/{table}/save").status_code == 409

    play_until(people, lambda: cy.position["result"])
    after = replay(cy, table, 0).json()
    assert after["revealed"]
    assert "Ann secretly gives Bo $50." in [line["text"] for line in after["lines"]]
    assert after["steps"][-1]["lines"] == len(after["lines"])
    assert after["steps"][-1]["race"] == cy.position["result"]["scores"]
    last = replay(cy, table, 0, len(after["steps"]) - 1).json()
    assert (last["view"], last["scorecard"]) == (ann.position["view"], ann.position["scorecard"])


@pytest.mark.parametrize(
    ("seat", "step", "cause"),
    [(0, 99, "no step 99"), (0, -1, "no step -1"), (-1, 0, "no seat -1"), ("x", 0, "seat")],
)
def test_a_replay_names_what_it_lacks(gather, seat, step, cause):
    table, (ann, *_) = gather()
    assert cause in replay(ann, table, seat, step).json()["error"]


def test_a_finished_match_downloads_and_imports_but_counts_once(server, person):
    match = played(1)
    table, secrets = plant(server, match, ["Ann", "bot:Bo"])
    ann = person(secret=secrets[0])
    response = ann.rest("GET", f"/tables/{table}/save")
    assert ".save.json" in response.headers["content-disposition"]
    assert breakroom.load(response.content).save() == match.save()
    places = read_notes(saves.unpack_with_notes(response.content)[2], 2).places
    assert [(place.player, place.name) for place in places] == [("me", "Ann"), ("normal", "Bo")]

    copy = ann.rest("POST", "/imports", content=response.content).json()
    assert (copy["stage"], copy["imported"], copy["custom_pack"]) == ("over", True, False)
    assert replay(ann, copy["id"], 1).json()["lines"] == replay(ann, table, 1).json()["lines"]
    won = int(0 in match.result.winners)
    assert ann.rest("GET", "/records").json() == [{"game": GAME, "played": 1, "won": won}]
    for each in (table, copy["id"]):
        ann.rest("POST", f"/tables/{each}/close")
    assert [listed["id"] for listed in ann.rest("GET", "/tables").json()] == [table]


def test_a_match_played_here_goes_on_each_players_record(gather):
    _, people = gather()
    play_until(people, lambda: people[0].position["result"])
    for each in people:
        won = int(each.seat in each.position["result"]["winners"])
        assert each.rest("GET", "/records").json() == [{"game": GAME, "played": 1, "won": won}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_unfinished_save_is_played_on_even_if_an_editor_saved_it(person, encoding):
    ann, match = person(), played(2, decisions=5)
    text = json.dumps(json.loads(match.save()), indent=2).replace("\n", "\r\n")
    table = ann.rest("POST", "/imports", content=text.encode(encoding)).json()
    ann.open(table["id"], match.waiting[0])
    assert ann.position["view"] == breakroom.to_data(match.view(ann.seat))
    ann.answer()


def test_a_saves_seats_are_names_and_levels_and_never_code(person):
    places = [{"player": "os:system", "name": "\u202e"}, {"player": "expert:999999", "name": ""}]
    match = played(2, decisions=0)
    data = saves.pack(
        saves.header_of(match), saves.part_of(match), {"terminal": {"places": places}}
    )
    seats = person().rest("POST", "/imports", content=data).json()["seats"]
    assert [(seat["mine"], seat["bot"]) for seat in seats] == [(True, None), (False, "expert")]
    assert all(seat["name"].isprintable() and seat["name"] for seat in seats)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda save: b"", "not whole JSON"),
        (lambda save: save[:-40], "not whole JSON"),
        (lambda save: b"{}", "not a Breakroom save"),
        (lambda save: save.replace(b'"players":2', b'"players":3'), "checksum"),
        (lambda save: json.dumps(json.loads(save) | {"format": 99}), "newer Breakroom"),
        (lambda save: bytes(20_000_001), "at most 20,000,000 bytes"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(person, spoil, cause):
    ann = person()
    response = ann.rest("POST", "/imports", content=spoil(played(1).save()))
    assert cause in response.json()["error"]
    assert ann.rest("GET", "/tables").json() == []

"""Seeded property tests: whatever is done to a message or a save, it is taken whole or refused."""

import copy
import json
from random import Random

import pytest

import breakroom
from breakroom import catalog, to_data
from breakroom.engine import saves
from tests.live import BOT, here

ODD = [None, True, -1, 0, 1, 2, 99, 2**63, 10**40, 0.5, "", "0", "\0", "<b>'; --", "é" * 70, [], {}]


def places(value):
    """Every container in the value, with each of its keys."""
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def mangled(value, rng):
    value = copy.deepcopy(value)
    everywhere = list(places(value))
    (holder, key), (other, other_key) = rng.choices(everywhere, k=2)
    way = rng.random()
    if way < 0.15:
        del holder[key]
    elif way < 0.4:
        holder[key] = copy.deepcopy(other[other_key])
    else:
        holder[key] = rng.choice(ODD)
    return value


def any_request(ann, rng):
    seat, prompt = ann.seat, ann.prompt
    moves = [choice["move"] for choice in prompt["answers"] + ann.position["side_forms"]]
    play = {"type": "play", "seat": seat, "move": rng.choice(moves), "question": prompt["id"]}
    others = [
        {"type": "undo", "seat": seat},
        {"type": "say", "seat": seat, "text": "Hello", "to": 1 - seat % 2},
        {"type": "order", "seat": seat, "order": "nap"},
        {"type": "speed", "speed": "fast"},
        {"type": "bot", "seat": seat, "level": None},
        {"type": "settings", "hints": False, "turn_seconds": 3600},
        {"type": "watch", "seat": seat, "whole_log": False},
    ]
    return play if rng.random() < 0.6 else rng.choice(others)


@pytest.mark.parametrize("game", breakroom.games())
def test_a_mangled_message_is_answered_and_a_refused_one_changes_nothing(person, game):
    ann, rng, outcomes = person(), Random(game), []
    seats = [here(f"P{seat}") for seat in range(max(2, catalog.find(game).min_players))]
    table = ann.create(seats, game, seed=1)
    ann.open(table, 0)
    while len(outcomes) < 150 and ann.table["waiting"]:
        if not ann.prompt:
            ann.seat = ann.table["waiting"][0]
            ann.send("watch", seat=ann.seat)
        request = mangled(any_request(ann, rng), rng) | {"key": f"k{len(outcomes)}"}
        ann.heard.clear()
        ann.socket.send(json.dumps(request))
        outcomes.append(refusal := ann.outcome(request["key"]))
        if refusal:
            assert "fault" not in refusal, request
            assert len(ann.heard) == 1, request
        if refusal and rng.random() < 0.3:
            ann.answer(rng.randrange(len(ann.prompt["answers"])))
        elif not refusal:
            ann.seat = ann.open(table, 0)["seat"]
    assert None in outcomes
    assert len(set(outcomes)) > 10


@pytest.mark.parametrize("game", breakroom.games())
def test_a_mangled_new_table_is_made_or_refused(person, game):
    ann, rng, rules = person(), Random(game), catalog.find(game)
    seats = [here("Ann"), *[{"kind": "friend"}] * (rules.min_players - 1), BOT][: rules.max_players]
    body = {"game": game, "seats": seats, "options": to_data(rules.options_type()), "seed": 1}
    body |= {"hints": False, "turn_seconds": None, "pack": None}
    statuses = {ann.rest("POST", "/tables", json=mangled(body, rng)).status_code for _ in range(60)}
    assert {201, 400} <= statuses <= {201, 400, 403, 404, 409}


@pytest.mark.parametrize("game", breakroom.games())
def test_a_mangled_save_with_a_true_checksum_is_refused_or_can_be_shown(person, game):
    ann, rng, refused = person(), Random(game), []
    match = breakroom.new(game, max(2, catalog.find(game).min_players), 1)
    for _ in range(12):
        match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))
    whole = {"header": to_data(saves.header_of(match)), "history": to_data(saves.part_of(match))}
    for _ in range(30):
        half = rng.choice(["header", "history", "history"])
        spoilt = whole | {half: mangled(whole[half], rng)}
        body = spoilt["header"] | {"history": spoilt["history"]}
        save = {"breakroom": "save", **body, "checksum": saves._checksum(body)}
        response = ann.rest("POST", "/imports", json=save)
        assert response.status_code in (201, 400), response.text
        refused.append(response.status_code == 400)
        if response.status_code == 201:
            assert ann.open(response.json()["id"], 0)["position"]
    assert set(refused) == {True, False}

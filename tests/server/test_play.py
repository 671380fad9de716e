import json
import time

import pytest

import breakroom
from breakroom.games.careers.board import Split
from breakroom.games.careers.state import Turn
from tests.live import BOT, here, plant, play_until
from tests.staging import stage

SUPPORT, OPPOSE = {"type": "Place", "action": "support"}, {"type": "Place", "action": "oppose"}


def to_actions(people):
    play_until(people, lambda: all(person.prompt for person in people))


def money(person):
    person.catch_up()
    return person.position["view"]["players"][person.seat]["purse"]["money"]


def test_only_the_owner_sees_or_moves_a_seat(gather, person):
    table, people = gather()
    asked = next(each for each in people if each.prompt)
    other, stranger = people[asked.seat - 1], person()
    assert stranger.open(table, asked.seat)["error"] == "That is not your seat."
    stranger.open(table, None)
    assert [player["purse"] for player in stranger.position["view"]["players"]] == [None] * 3
    for intruder in (other, stranger):
        answer = {"move": {"type": "Pass"}, "question": asked.prompt["id"]}
        assert intruder.send("play", seat=asked.seat, **answer) == "That is not your seat."
        assert intruder.send("watch", seat=asked.seat) == "That is not your seat."
        assert intruder.send("say", seat=asked.seat, text="I resign") == "That is not your seat."
        assert intruder.send("order", seat=asked.seat, order="pass_always")
        assert intruder.send("bot", seat=asked.seat, level="easy")
    assert "Only the players" in stranger.send("speed", speed="slow")
    asked.answer()


def test_sealed_moves_sent_at_once_all_count(gather):
    _, people = gather()
    to_actions(people)
    keys = [p.post("play", seat=p.seat, move=SUPPORT, question=p.prompt["id"]) for p in people]
    assert [person.outcome(key) for person, key in zip(people, keys, strict=True)] == [None] * 3
    people[0].catch_up()
    players = people[0].position["view"]["players"]
    assert [(p["placed"], p["action"]) for p in players] == [(True, "support"), *[(True, None)] * 2]


def test_a_stale_answer_never_lands_on_the_next_question(gather):
    _, people = gather()
    first = next(each for each in people if each.prompt)
    old = {"seat": first.seat, "move": {"type": "Pass"}, "question": first.prompt["id"]}
    first.answer()
    assert "not your turn" in first.send("play", **old)
    play_until(people, lambda: first.prompt)
    assert first.prompt["answers"][0]["move"] == old["move"]
    assert "no longer open" in first.send("play", **old)
    assert "must name" in first.send("play", **old | {"question": None})
    assert first.prompt


def test_a_resent_gift_counts_once(gather):
    _, (ann, bo, _) = gather()
    for _ in range(2):
        assert ann.play({"type": "Give", "to": 1, "money": 50}, key="same") is None
    assert (money(ann), money(bo)) == (250, 350)


def test_a_third_seat_hears_nothing_of_a_gift_or_a_whisper(gather, person):
    table, (ann, bo, cy) = gather()
    spectator = person()
    spectator.open(table, None)
    listed = cy.rest("GET", "/tables").json()
    for third in (cy, spectator):
        third.catch_up()
        third.heard.clear()
    assert ann.play({"type": "Give", "to": 1, "money": 50}) is None
    assert ann.play({"type": "BuyPrestige"}) is None
    assert ann.send("say", seat=0, text="Oppose, and it is yours", to=1) is None
    bo.catch_up()
    assert bo.chat == [{"seat": 0, "to": 1, "text": "Oppose, and it is yours"}]
    assert bo.lines[-1]["text"] == "Ann secretly gives Bo $50."
    for third in (cy, spectator):
        third.catch_up()
        assert [news["type"] for news in third.heard] == ["ack"]
    assert cy.rest("GET", "/tables").json() == listed
    ann.send("say", seat=0, text="Good luck, all")
    cy.open(table, 2)
    assert [said["text"] for said in cy.chat] == ["Good luck, all"]


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{", "malformed"),
        (b"\xff\xfe", "malformed"),
        ("[" * 5_000, "malformed"),
        ('{"type": "dance", "key": "k"}', "dance"),
        ('{"type": "play", "key": "k", "seat": 0}', "`move`"),
        ('{"type": "play", "key": "k", "seat": 9, "move": {}}', "no seat 9"),
        ('{"type": "play", "key": "k", "seat": 0, "move": {"type": "Fly"}}', "not a move"),
        ('{"type": "say", "key": "k", "seat": 0, "text": " "}', "blank"),
        (json.dumps({"type": "say", "key": "k", "seat": 0, "text": "a" * 501}), "at most 500"),
        ('{"type": "order", "key": "k", "seat": 0, "order": "nap"}', "no standing order 'nap'"),
        ('{"type": "rematch", "key": "k"}', "until this game is over"),
        (" " * 40_000, "at most 32,768 bytes"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_message_gets_a_reason_and_harms_nothing(gather, message, cause):
    table, people = gather()
    ann = people[0]
    before = ann.position
    ann.socket.send(message)
    assert cause in ann.receive()["error"]
    assert ann.open(table, 0)["position"] == before
    next(each for each in people if each.prompt).answer()


def test_a_standing_pass_looks_like_a_pass_by_hand(server, person):
    heard = []
    for by_order in (False, True):
        match = breakroom.new("action-the-project", 3, seed=4)
        table, secrets = plant(server, match, ["Ann", "Bo", "Cy"])
        (seat,) = match.waiting
        passer, other = person(secret=secrets[seat]), person(secret=secrets[seat - 1])
        passer.open(table, seat)
        other.open(table, (seat - 1) % 3)
        other.heard.clear()
        if by_order:
            assert passer.send("order", seat=seat, order="pass_round") is None
        else:
            passer.answer()
        other.until(lambda other, seat=seat: other.table["waiting"] != [seat])
        (update,) = other.heard
        heard.append((update["position"], update["lines"], update["table"]["seats"]))
    assert heard[0] == heard[1]


def test_an_order_for_this_round_lapses_with_it(person):
    ann = person()
    ann.open(ann.create([here("Ann"), BOT]), 0)
    ann.send("speed", speed="instant")
    ann.send("order", seat=0, order="pass_round")
    while ann.position["view"]["round"] == 1:
        if ann.prompt and not ann.position["ordered"]:
            assert ann.prompt["question"]["type"] != "Bidding"
            ann.answer()
        else:
            ann.receive()
    ann.until(lambda ann: ann.prompt)
    assert (ann.position["order"], ann.position["ordered"]) == (None, False)


def test_a_bot_can_finish_for_someone_and_a_rematch_gives_the_seat_back(person):
    ann = person()
    ann.open(ann.create([here("Ann"), BOT], options={"fate": True}), 0)
    ann.send("speed", speed="instant")
    assert ann.send("bot", seat=0, level="normal") is None
    ann.until(lambda ann: ann.position["result"])
    assert [row[0] for row in ann.position["scorecard"]["rows"]] == ["Ann", "Stapler"]
    assert "over" in ann.send("play", seat=0, move={"type": "BuyPrestige"})
    ann.send("rematch")
    rematch = ann.table["rematch"]
    ann.send("rematch")
    assert ann.table["rematch"] == rematch
    ann.open(rematch, 0)
    assert (ann.table["options"]["fate"], ann.table["seats"][0]["bot"]) == (True, None)


def test_the_host_can_call_in_a_bot_only_for_someone_away(gather):
    table, (ann, bo, cy) = gather()
    assert "who is away" in ann.send("bot", seat=1, level="normal")
    bo.close()
    ann.until(lambda ann: ann.table["seats"][1]["away"])
    assert "Only the host" in cy.send("bot", seat=1, level="normal")
    assert ann.send("bot", seat=1, level="normal") is None
    bo.open(table, 1)
    assert "Take your seat back" in bo.play({"type": "BuyPrestige"})
    assert bo.send("bot", seat=1, level=None) is None
    assert bo.play({"type": "BuyPrestige"}) is None


def test_a_standing_pass_hides_an_absence_only_until_it_holds_up_the_table(gather):
    _, (ann, bo, cy) = gather()
    assert bo.send("order", seat=1, order="pass_always") is None
    bo.close()
    while len(ann.table["waiting"]) == 1:
        assert not ann.table["seats"][1]["away"]
        asked = {0: ann, 2: cy}.get(ann.table["waiting"][0])
        if asked:
            asked.catch_up()
            asked.answer()
            ann.catch_up()
        else:
            ann.receive()
    assert ann.table["seats"][1]["away"]
    assert ann.send("bot", seat=1, level="normal") is None
    ann.until(lambda ann: 1 not in ann.table["waiting"])
    assert ann.table["seats"][1]["away"]


def test_a_request_that_is_too_big_is_refused_by_its_key(gather):
    _, (ann, *_) = gather()
    key = ann.post("say", seat=0, text="a" * 40_000)
    assert ann.receive()["key"] == key


def test_a_long_log_comes_in_part_until_asked_for_whole(server, person):
    match, bot = breakroom.new("action-the-project", 6, seed=1), breakroom.bot("random", 1)
    while match.result is None:
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    table, secrets = plant(server, match, ["Ann", *(f"bot:{n}" for n in range(5))])
    ann = person(secret=secrets[0])
    assert ann.open(table, 0)["earlier"]
    recent = ann.lines
    ann.send("watch", seat=0, whole_log=True)
    assert [line["event"] for line in ann.lines] == breakroom.to_data(match.log(0))
    assert ann.lines[-300:] == recent


def test_the_clock_waits_for_an_empty_table_and_ends_a_timed_game(own_server, person):
    ann = person(own_server)
    table = ann.create([here("Ann"), BOT], "careers", {"minutes": 1})
    ann.open(table, 0)
    ann.send("speed", speed="instant")
    while not ann.position["clock"]:
        ann.answer() if ann.prompt else ann.receive()
    assert ann.position["clock"]["ends_at"] == pytest.approx(time.time() + 60, abs=30)
    ann.close()
    own_server.stop()
    own_server.sql("UPDATE tables SET clock_left = 0.5")
    own_server.start()
    first = ann.open(table, 0)
    assert first["position"]["clock"]["ends_at"] == pytest.approx(first["now"] + 0.5, abs=0.4)
    period = ann.position["clock"]["period"]
    ann.until(lambda ann: (ann.position["clock"] or {}).get("period") != period)
    while not (ann.position["result"] or ann.position["clock"]):
        ann.answer() if ann.prompt else ann.receive()
    assert ann.position["result"] or ann.position["clock"]["period"] == period + 1


def test_a_bot_that_makes_a_side_move_then_answers_its_question_once(own_server, person):
    def arrange(state):
        state.turn = Turn(1)
        for player in state.players:
            player.formula = Split(50, 25, 25)
        state.players[1].cash, state.players[1].loans = 9_000, [700, 0]

    table, secrets = plant(own_server, stage("careers", 2, arrange, dice=[2, 3]), ["Ann", "bot:Bo"])
    ann = person(own_server, secrets[0])
    ann.open(table, 0)
    for _ in range(2):
        ann.until(lambda ann: ann.prompt)
        told = [line["event"]["type"] for line in ann.lines]
        ann.answer()
    assert told.count("Repaid") == 1
    assert own_server.errors.read_text() == ""

from tests.live import play_until
from tests.server.test_play import OPPOSE, SUPPORT, money, to_actions

BID = {"type": "Bid", "prestige": 1}


def first_and_next(people):
    first = next(each for each in people if each.prompt)
    return first, people[(first.seat + 1) % len(people)]


def test_an_undone_move_leaves_every_log_and_stays_undone_after_a_crash(own_server, gather):
    table, people = gather(own_server)
    first, second = first_and_next(people)
    view, question = first.position["view"], first.prompt["id"]
    assert not first.position["can_undo"]
    assert first.play(BID) is None
    assert first.position["can_undo"]
    assert "no move of yours" in second.send("undo", seat=second.seat)
    assert "not your seat" in second.send("undo", seat=first.seat)
    assert first.send("undo", seat=first.seat) is None
    second.catch_up()
    assert first.position["view"] == view
    assert first.prompt["id"] > question
    told = [line["event"]["type"] for line in second.lines]
    assert (told[-1], "BidMade" in told, second.prompt) == ("Undone", False, None)
    before = first.position, first.lines
    own_server.crash_and_restart()
    first.open(table, first.seat)
    assert (first.position, first.lines) == before


def test_another_players_move_ends_the_chance(gather):
    first, second = first_and_next(gather()[1])
    first.play(BID)
    second.catch_up()
    second.answer()
    assert "no move of yours" in first.send("undo", seat=first.seat)
    assert not first.position["can_undo"]


def test_the_sealed_move_that_opens_the_rest_cannot_be_undone(gather):
    _, people = gather()
    ann, bo, cy = people
    to_actions(people)
    ann.play(OPPOSE)
    assert ann.send("undo", seat=0) is None
    assert (ann.play(SUPPORT), bo.play(SUPPORT), cy.play(SUPPORT)) == (None, None, None)
    assert "no move of yours" in cy.send("undo", seat=2)
    play_until(people, lambda: bo.position["view"]["round"] == 2)
    assert bo.position["view"]["debriefs"][0]["actions"] == ["support"] * 3


def test_a_secret_undo_makes_no_traffic_and_counts_once_if_resent(gather):
    _, (ann, bo, cy) = gather()
    cy.play({"type": "Give", "to": 0, "money": 100})
    for _ in range(2):
        assert ann.play({"type": "BuyPrestige"}) is None
    listed = bo.rest("GET", "/tables").json()
    bo.heard.clear()
    for _ in range(2):
        assert ann.send("undo", "same", seat=0) is None
    assert money(ann) == 200
    bo.catch_up()
    assert [news["type"] for news in bo.heard] == ["ack"]
    assert bo.rest("GET", "/tables").json() == listed


def test_a_secret_undo_behind_a_public_one_makes_no_traffic(gather):
    first, second = first_and_next(gather()[1])
    assert (first.play({"type": "BuyPrestige"}), first.play(BID)) == (None, None)
    assert first.send("undo", seat=first.seat) is None
    second.catch_up()
    second.heard.clear()
    assert first.send("undo", seat=first.seat) is None
    second.catch_up()
    assert [news["type"] for news in second.heard] == ["ack"]


def test_an_undo_ends_the_standing_order_that_would_repeat_the_move(gather):
    first, _ = first_and_next(gather()[1])
    first.send("order", seat=first.seat, order="pass_always")
    first.until(lambda first: first.position["can_undo"])
    assert first.send("undo", seat=first.seat) is None
    assert (first.position["order"], first.position["ordered"]) == (None, False)
    assert first.play(BID) is None


def test_an_undo_that_cannot_be_stored_did_not_happen(own_server, gather):
    table, people = gather(own_server)
    first, second = first_and_next(people)
    first.play(BID)
    before = first.position, first.lines
    own_server.sql("CREATE TRIGGER no BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'no'); END")
    assert "could not save" in first.send("undo", seat=first.seat)
    own_server.sql("DROP TRIGGER no")
    first.open(table, first.seat)
    assert (first.position, first.lines) == before
    second.catch_up()
    second.answer()

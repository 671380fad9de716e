"""Questions, side moves that interrupt them, and the clock."""

import copy

import pytest

import breakroom
from breakroom import IllegalMove, Result, to_data
from breakroom.engine import Lot, ask
from breakroom.engine.match import runner_of
from breakroom.engine.offers import Decline, Offer
from tests.engine import toy
from tests.engine.toy import Nod, Pick, Roll, Shout, Whisper, pick_all, words
from tests.staging import state_of

TEA = (Lot("tea"),)


def test_sealed_answers_come_in_any_order_and_only_once():
    match = toy.new()
    match.play(2, Pick(2))
    assert (match.waiting, match.moves(2), words(match)) == ((0, 1), [], ["round 1"])
    with pytest.raises(IllegalMove, match="not your turn"):
        match.play(2, Pick(1))
    pick_all(match)
    assert (match.waiting, words(match)[-1]) == ((0,), "picked [1, 1, 2]")


def test_an_answer_to_another_question_is_refused_with_the_choices():
    match = toy.new()
    pick_all(match)
    with pytest.raises(IllegalMove, match="Choose “Roll”"):
        match.play(0, Nod())


@pytest.mark.parametrize("move", [None, "Roll", Pick("1"), Pick(True), {"type": "Fly"}, object()])
def test_what_is_not_a_move_is_refused(move):
    with pytest.raises(IllegalMove, match="not a move in toy"):
        toy.new().play(0, move)


@pytest.mark.parametrize("seat", [-1, 3, True, "0", 1.0])
def test_an_unknown_seat_is_named(seat):
    match = toy.new()
    with pytest.raises(IllegalMove, match="the seats are 0 to 2"):
        match.play(seat, Pick(1))
    with pytest.raises(ValueError, match="the seats are 0 to 2"):
        match.view(seat)


def test_a_move_can_be_played_as_data():
    match = toy.new()
    match.play(0, to_data(Pick(2)))
    assert match.view(0).pick == 2


def test_a_side_move_without_a_flow_leaves_no_trace_for_a_third_seat():
    match = toy.new()
    pick_all(match)
    before = (match.log(0), list(runner_of(match).asked), match.waiting)
    match.play(1, Whisper(2))
    assert (match.log(0), runner_of(match).asked, match.waiting) == before
    assert [seat for seat in (None, 0, 1, 2) if "psst" in words(match, seat)] == [1, 2]


def test_a_side_flow_takes_over_then_tells_the_interrupted_flow():
    match = toy.new()
    pick_all(match)
    match.play(1, Offer(2, TEA))
    assert (match.waiting, match.moves(0)) == ((2,), [])
    match.play(2, Decline())
    assert words(match)[-3:] == ["1 offers", "2 declines", "interrupted"]
    assert (match.moves(0), runner_of(match).asked) == ([Roll()], [3, 1, 2])


def test_ask_puts_an_interrupted_question_again():
    class Patient(toy.Toy):
        def roll(self, world):
            world.emit(toy.Said(str((yield from ask(toy.Rolling(0))))))

    match = toy.new(Patient())
    pick_all(match)
    match.play(1, Shout())
    match.play(0, Roll())
    assert words(match)[-3:] == ["hey", "Roll", "round 2"]


def test_an_interrupted_sealed_question_keeps_its_answers_and_waits_for_the_rest():
    match = toy.new()
    match.play(1, Pick(2))
    match.play(0, Offer(1, TEA))
    with pytest.raises(IllegalMove, match="not your turn"):
        match.play(2, Pick(1))
    match.play(1, Decline())
    assert (match.waiting, runner_of(match).asked) == ((0, 2), [2, 2, 2])
    pick_all(match)
    assert words(match)[-1] == "picked [1, 2, 1]"


def nested():
    """A sealed question, under an offer, under the clock's question."""
    match = toy.new()
    match.play(0, Pick(2))
    match.play(1, Offer(2, TEA))
    match.time_up()
    return match


@pytest.mark.parametrize(
    "twin_of", [lambda match: match, copy.copy, copy.deepcopy, lambda match: toy.load(match.save())]
)
def test_interruptions_unwind_in_order_in_copies_and_saves_too(twin_of):
    match = twin_of(nested())
    match.play(0, Nod())
    assert (state_of(match).overtime, match.waiting) == (True, (2,))
    match.play(2, Decline())
    assert (match.waiting, match.view(0).pick) == ((1, 2), 2)


def test_the_clock_can_end_the_match_in_the_middle_of_an_offer():
    match = toy.new(clock="stop")
    match.play(1, Offer(2, TEA))
    match.time_up()
    for ended in (match, match.copy(), toy.load(match.save())):
        assert ended.result == Result((1,), (3, 3, 3), "time")
        assert (ended.waiting, state_of(ended).offer, ended.log(0)) == ((), None, match.log(0))
    for late in (match.time_up, lambda: match.play(0, Shout())):
        with pytest.raises(IllegalMove, match="over"):
            late()


def test_time_up_without_a_clock_changes_nothing():
    match = breakroom.new("action-the-project", 2, 1)
    before = match.save()
    with pytest.raises(IllegalMove, match="no clock"):
        match.time_up()
    assert match.save() == before


def test_the_round_limit_lets_the_last_round_finish():
    match = toy.new(round_limit=2)
    for _ in range(2):
        pick_all(match)
        match.play(0, Roll())
    assert match.result == Result((), (3, 3, 3), "the round limit was reached")
    assert state_of(match).round == 2


def test_a_copy_and_its_original_go_their_own_ways():
    match = toy.new()
    twin = match.copy()
    match.play(0, Shout())
    twin.play(0, Pick(2))
    assert (words(match), match.view(0).pick) == (["round 1", "hey"], None)
    assert (words(twin), twin.view(0).pick) == (["round 1"], 2)


def test_imagining_redeals_sealed_answers_and_forgets_only_earlier_whispers():
    match = toy.new()
    match.play(0, Pick(2))
    match.play(1, Pick(2))
    match.play(1, Whisper(2))
    dreams = [match.imagine(0, seed) for seed in range(10)]
    assert {tuple(state_of(dream).picks) for dream in dreams} == {(2, 1, None), (2, 2, None)}
    assert words(dreams[0], 1) == ["round 1"]
    dreams[0].play(1, Whisper(2))
    assert words(dreams[0], 1) == ["round 1", "psst"]

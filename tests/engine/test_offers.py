"""Offers, counters and settling."""

import pytest

from breakroom import IllegalMove
from breakroom.engine import Lot, Terms, prompts
from breakroom.engine.offers import MAX_LOTS, Accept, Counter, Decline, Offer, lots
from tests.engine import toy
from tests.staging import NAMES, state_of


def tea(count):
    return lots({"tea": count})


def jam(count):
    return lots({"jam": count})


def offered(give, take):
    match = toy.new()
    match.play(0, Offer(1, give, take))
    return match


def goods(match):
    return [(held["tea"], held["jam"]) for held in state_of(match).goods]


def test_nothing_changes_hands_until_the_offer_is_accepted():
    match = offered(tea(2), jam(1))
    assert (match.moves(1), goods(match)) == ([Accept(), Decline()], [(3, 3)] * 3)
    match.play(1, Accept())
    assert goods(match) == [(1, 4), (5, 2), (3, 3)]
    assert (state_of(match).offer, match.waiting) == (None, (0, 1, 2))


def test_a_declined_offer_moves_nothing():
    match = offered(tea(2), jam(1))
    match.play(1, Decline())
    assert (goods(match), state_of(match).offer) == ([(3, 3)] * 3, None)


def test_a_counter_swaps_the_parties_and_settles_on_its_own_terms():
    match = offered(tea(1), jam(1))
    match.play(1, Counter(jam(1), tea(3)))
    assert (state_of(match).offer, match.waiting) == (Terms(1, 0, jam(1), tea(3)), (0,))
    match = toy.load(match.save())
    match.play(0, Accept())
    assert goods(match) == [(0, 4), (6, 2), (3, 3)]


def test_counters_run_out():
    match = offered(tea(1), jam(1))
    match.play(1, Counter(jam(1), tea(3)))
    match.play(0, Counter(tea(2), jam(1)))
    assert prompts.prompt(match, 1, NAMES).forms == []
    with pytest.raises(IllegalMove, match="only be accepted or declined"):
        match.play(1, Counter(jam(1), tea(3)))


def test_a_counter_is_checked_like_an_offer():
    with pytest.raises(IllegalMove, match="Too little jam"):
        offered(tea(1), jam(1)).play(1, Counter(jam(4), tea(1)))


def test_the_prompt_shows_both_sides_and_starts_a_counter_from_them():
    match = offered(tea(2), jam(1))
    prompt = prompts.prompt(match, 1, NAMES)
    assert prompt.text == "Ann offers you 2 tea for 1 jam"
    assert [form.move for form in prompt.forms] == [Counter(jam(1), tea(2))]
    assert prompts.status(match, NAMES) == "Bo is considering an offer from Ann"


def test_asking_for_too_much_is_allowed_and_only_the_recipient_learns_why_it_fails():
    match = offered(tea(1), jam(9))
    assert match.moves(1) == [Decline()]
    with pytest.raises(IllegalMove, match="Too little jam"):
        match.play(1, Accept())


def test_the_offerer_is_checked_again_on_acceptance():
    match = offered(tea(3), jam(1))
    state_of(match).goods[0]["tea"] = 2
    with pytest.raises(IllegalMove, match="Too little tea"):
        match.play(1, Accept())
    assert goods(match)[1] == (3, 3)


def test_a_trade_can_win_the_match():
    match = offered((), jam(3))
    match.play(1, Accept())
    assert (match.result.winners, match.result.scores, match.waiting) == ((0,), (6, 0, 3), ())


@pytest.mark.parametrize(
    ("offer", "refusal"),
    [
        (Offer(0, tea(1)), "one other player"),
        (Offer(3, tea(1)), "one other player"),
        (Offer(-1, tea(1)), "one other player"),
        (Offer(1), "give or ask for something"),
        (Offer(1, (Lot("tea", 0),)), "at least 1"),
        (Offer(1, tea(1), jam(-1)), "at least 1"),
        (Offer(1, tea(2) + tea(2)), "each kind of thing once"),
        (Offer(1, tea(1) * (MAX_LOTS + 1)), f"At most {MAX_LOTS}"),
        (Offer(1, (Lot("gold"),)), "Only tea and jam"),
        (Offer(1, tea(4)), "Too little tea"),
    ],
)
def test_a_bad_offer_is_refused_and_leaves_no_trace(offer, refusal):
    match = toy.new()
    before = match.save()
    with pytest.raises(IllegalMove, match=refusal):
        match.play(0, offer)
    assert match.save() == before

"""Bidding, and the four powers that it wins."""

import pytest

from breakroom import IllegalMove
from breakroom.games.action_the_project import (
    Bid,
    DeclareTrial,
    LeaveIt,
    Overrule,
    Pass,
    Place,
    Redraw,
)
from tests.games.action_the_project.table import (
    ANN,
    BO,
    CY,
    DI,
    gains,
    lay,
    pass_on,
    play_round,
    prestige,
    reveal,
    stake,
    table,
    win,
)
from tests.staging import state_of


def bids(match, *turns):
    """Each turn is a seat and its bid, or 0 to pass."""
    for seat, bid in turns:
        assert match.waiting == (seat,)
        match.play(seat, Bid(bid) if bid else Pass())


def asked_to_open(match):
    seats, at_stake = [], stake(match)
    while stake(match) == at_stake:
        seats += match.waiting
        match.play(seats[-1], Pass())
    return at_stake, seats


def test_everyone_is_asked_once_starting_from_the_leader_or_the_last_one():
    match = table(22, draws=[CY])
    assert asked_to_open(match) == ("project", [ANN, BO, CY, DI])
    assert asked_to_open(match) == ("leader", [CY, DI, ANN, BO])
    lay(match, "oooo")
    assert asked_to_open(match) == ("action", [CY, DI, ANN, BO])
    assert asked_to_open(match) == ("trial", [CY, DI, ANN, BO])
    assert asked_to_open(match) == ("project", [CY, DI, ANN, BO])


def test_every_bidder_pays_their_last_bid_at_the_close():
    match = table(22)
    pass_on(match, "project")
    bids(match, (ANN, 0), (BO, 1), (CY, 2), (DI, 0), (ANN, 0), (BO, 3))
    assert prestige(match) == [4, 4, 4, 4]
    bids(match, (CY, 0))
    assert prestige(match) == [4, 1, 2, 4]
    assert match.moves(BO) == [Redraw(), LeaveIt()]


def test_declining_to_open_leaves_the_right_to_raise_but_dropping_out_is_final():
    match = table(22)
    bids(match, (ANN, 0), (BO, 1), (CY, 0), (DI, 0), (ANN, 2), (BO, 3), (ANN, 4), (BO, 0))
    assert match.moves(ANN) == [Redraw(), LeaveIt()]


def test_a_lone_opener_wins_at_the_opening_bid_and_pays_even_to_change_nothing():
    match = table(22)
    win(match, DI, 2)
    match.play(DI, LeaveIt())
    assert (prestige(match), match.view(None).project) == ([4, 4, 4, 2], 22)


@pytest.mark.parametrize(
    ("opening", "bid", "refusal"),
    [
        (0, 0, "at least 1"),
        (0, -1, "at least 1"),
        (2, 2, "at least 3, to beat the standing 2"),
        (0, 5, "the 4 you hold"),
        (0, 1.5, "not a move"),
    ],
)
def test_a_bid_is_whole_and_held_and_beats_the_last(opening, bid, refusal):
    match = table(22)
    bids(match, (ANN, opening))
    with pytest.raises(IllegalMove, match=refusal):
        match.play(BO, Bid(bid))


def test_any_affordable_bid_is_taken_listed_or_not():
    match = table(22, purses=[(400, 50)])
    assert Bid(17) not in match.moves(ANN)
    match.play(ANN, Bid(17))
    assert match.view(None).auction.standing == 17


def test_a_player_who_cannot_afford_a_bid_is_still_asked():
    match = table(22, purses=[(400, 0), (400, 4), (400, 1)])
    assert match.moves(ANN) == [Pass()]
    bids(match, (ANN, 0), (BO, 1))
    assert match.moves(CY) == [Pass()]


def test_a_redrawn_project_may_come_up_again_but_a_boxed_one_never():
    drawn = set()
    for seed in range(30):
        match = table(22, 38, 46, last=True, seed=seed)
        win(match, ANN)
        match.play(ANN, Redraw())
        state = state_of(match)
        drawn.add(state.project)
        assert sorted([state.project, *state.stack]) == [22, 38, 46]
        assert match.view(BO).returned == (() if state.project == 22 else (22,))
        assert stake(match) == "leader"
    assert drawn == {22, 38, 46}


@pytest.mark.parametrize("second", [ANN, CY])
def test_a_leader_is_redrawn_once_from_everyone_and_only_the_second_has_led(second):
    match = table(22, draws=[ANN, second])
    pass_on(match, "project")
    win(match, BO)
    match.play(BO, Redraw())
    view = match.view(None)
    assert (view.leader, stake(match)) == (second, None)
    assert [seat for seat, player in enumerate(view.players) if player.last_led] == [second]


def test_the_last_project_can_be_neither_redrawn_nor_made_a_trial():
    match = table(22, last=True)
    assert stake(match) == "leader"
    reveal(match, "ssoo")
    assert match.result.scores == (400, 400, 411, 411)


def test_neither_the_leader_nor_the_winner_can_be_overruled():
    match = table(22)
    lay(match, "ssoo")
    win(match, BO)
    assert match.moves(BO) == [Overrule(CY), Overrule(DI), LeaveIt()]
    for seat in (ANN, BO, 4, -1):
        with pytest.raises(IllegalMove, match="not the Team Leader"):
            match.play(BO, Overrule(seat))


def test_an_imposed_action_counts_in_full_and_the_original_stays_secret():
    def overruled(original):
        match = table(22)
        lay(match, f"ss{original}o")
        win(match, BO)
        match.play(BO, Overrule(CY))
        assert match.moves(BO) == [Place(a) for a in ("support", "oppose", "abstain", "politics")]
        assert [match.view(seat).players[CY].action for seat in (BO, None)] == [None, None]
        match.play(BO, Place("politics"))
        return match

    match, other = overruled("o"), overruled("a")
    assert gains(match) == ([11, 11, 0, 0], [11, 10, 4, 0])
    assert match.view(None).debriefs[0].overruled == CY
    assert (match.log(BO), match.view(BO)) == (other.log(BO), other.view(BO))


def test_a_winner_with_nobody_to_overrule_pays_and_changes_nothing():
    match = table(22, players=2)
    lay(match, "ss")
    win(match, BO)
    assert gains(match) == ([11, 11], [11, 10])


def test_politics_doubles_a_bid_for_a_trial_at_no_extra_cost():
    match = table(22)
    reveal(match, "soop")
    assert prestige(match) == [4, 4, 4, 8]
    bids(match, (ANN, 3), (BO, 4), (CY, 0))
    with pytest.raises(IllegalMove, match="at least 3"):
        match.play(DI, Bid(2))
    bids(match, (DI, 3))
    assert match.view(None).auction.standing == 6
    bids(match, (ANN, 0), (BO, 0))
    assert prestige(match) == [1, 0, 4, 5]
    assert match.moves(DI) == [DeclareTrial(), LeaveIt()]


def test_politics_neither_doubles_nor_pays_before_the_reveal():
    match = table(22)
    lay(match, "psoo")
    bids(match, (ANN, 2))
    assert (match.view(None).auction.standing, prestige(match)[ANN]) == (2, 4)
    assert Bid(3) in match.moves(BO)


def test_an_opposer_may_block_a_trial_but_not_with_the_coming_payout():
    match = table(22)
    reveal(match, "soaa")
    bids(match, (ANN, 1))
    with pytest.raises(IllegalMove, match="the 4 you hold"):
        match.play(BO, Bid(5))
    win(match, BO, 2)
    match.play(BO, LeaveIt())
    assert gains(match) == ([0, 22, 0, 0], [-1, 20, 0, 0])


def make_a_trial(match):
    reveal(match, "oooo")
    win(match, DI)
    match.play(DI, DeclareTrial())


def test_a_trial_carries_the_pile_to_a_fresh_round():
    match = table(22, 10, draws=[ANN, BO])
    make_a_trial(match)
    view = match.view(None)
    assert (view.round, view.project, view.carried, view.stack) == (2, 10, 22, 6)
    assert gains(match) == ([0, 0, 0, 0], [0, 0, 0, -1])
    play_round(match, "ssss")
    assert gains(match) == ([5, 17, 5, 5], [5, 17, 5, 4])
    assert match.view(None).carried == 0


def test_trials_stack():
    match = table(22, 10, 4)
    make_a_trial(match)
    make_a_trial(match)
    assert match.view(None).carried == 32
    play_round(match, "ssss")
    assert sum(gains(match)[0]) == 36

"""What the `normal` bot does in clear positions, and how `easy` slips."""

from collections import Counter

import pytest

import breakroom
from breakroom.games.action_the_project import GAME as RULES
from breakroom.games.action_the_project import (
    Bid,
    DeclareTrial,
    LeaveIt,
    Overrule,
    Pass,
    Place,
    Redraw,
    WorkOvertime,
)
from tests.games.action_the_project.table import (
    ANN,
    BO,
    CY,
    DI,
    GAME,
    MINUS,
    PLUS,
    ZERO,
    lay,
    pass_on,
    play_round,
    reveal,
    table,
    win,
)

RICH = [(400, 60)] * 4


def choices(match, seat):
    assert seat in match.waiting
    return Counter(breakroom.bot("normal", seed).choose(match.seat(seat)) for seed in range(60))


def always(match, seat):
    (move,) = choices(match, seat)
    return move


def mostly(match, seat):
    return choices(match, seat).most_common(1)[0][0]


def after(rounds, actions):
    """Ann leads throughout. The table has always played `actions`, and now votes on 74."""
    projects = [*(4, 6, 10, 14, 22)[:rounds], 74]
    match = table(*projects, players=len(actions), draws=[ANN] * (rounds + 1))
    for _ in range(rounds):
        play_round(match, actions)
    lay(match, "")
    return match


def test_it_supports_where_the_others_will_carry_the_project_anyway():
    assert mostly(after(5, "ssssss"), DI) == Place("support")


def test_it_opposes_where_its_vote_sinks_the_project():
    assert mostly(after(5, "ssos"), DI) == Place("oppose")


def test_as_leader_it_supports_when_that_decides_and_plays_politics_when_all_is_lost():
    assert mostly(after(5, "ssoa"), ANN) == Place("support")
    assert mostly(after(5, "sooo"), ANN) == Place("politics")


def test_it_mixes_its_votes_when_the_call_is_close():
    assert {Place("support"), Place("oppose")} <= set(choices(after(5, "ssss"), DI))


def test_it_opens_with_the_least_for_a_trial_of_a_pile_it_would_miss():
    match = table(74)
    reveal(match, "sooo")
    assert always(match, ANN) == Bid(1)
    win(match, ANN)
    assert always(match, ANN) == DeclareTrial()


def test_it_leaves_a_good_payout_alone_until_someone_threatens_it():
    match = table(74, draws=[BO], purses=RICH)
    reveal(match, "osaa")
    threatened = match.copy()
    for seat in (BO, CY, DI):
        match.play(seat, Pass())
        threatened.play(seat, Bid(1) if seat == BO else Pass())
    assert always(match, ANN) == Pass()
    assert Pass() not in choices(threatened, ANN)
    win(threatened, ANN, 2)
    assert always(threatened, ANN) == LeaveIt()


def test_it_lets_another_pay_for_what_it_wants_too():
    match = table(74, purses=RICH)
    reveal(match, "spoo")
    match.play(ANN, Bid(1))
    assert always(match, BO) == Pass()


def test_it_does_not_chase_a_small_pile_with_prestige_already_bid():
    match = table(4, purses=RICH)
    reveal(match, "sooo")
    for seat, move in [(ANN, Bid(20)), (BO, Bid(21)), (CY, Pass()), (DI, Pass())]:
        match.play(seat, move)
    assert always(match, ANN) == Pass()


def test_it_bids_just_enough_to_shut_out_a_poorer_rival_in_the_last_round():
    match = table(26, players=2, purses=[(200, 40), (200, 9)], last=True)
    lay(match, "so")
    match.play(ANN, Bid(1))
    match.play(BO, Bid(2))
    assert always(match, ANN) == Bid(9)
    win(match, ANN, 9)
    assert always(match, ANN) == Overrule(BO)
    match.play(ANN, Overrule(BO))
    assert always(match, ANN) == Place("politics")


def test_it_keeps_its_prestige_for_the_tie_break_when_a_power_is_no_use():
    match = table(26, players=2, last=True)
    lay(match, "so")
    match.play(ANN, Pass())
    assert always(match, BO) == Pass()


def test_it_overrules_its_richest_rival_out_of_the_payout():
    match = table(74, purses=[(400, 4), (400, 4), (400, 4), (520, 4)])
    lay(match, "sooo")
    win(match, BO)
    assert always(match, BO) == Overrule(DI)
    match.play(BO, Overrule(DI))
    assert always(match, BO) != Place("oppose")


def test_it_pays_to_avoid_leading_a_table_of_opposers():
    match = table(4, 6, 74, draws=[BO, CY, ANN], purses=RICH)
    play_round(match, "osoo")
    play_round(match, "ooso")
    pass_on(match, "project")
    assert always(match, ANN) == Bid(1)
    win(match, ANN)
    assert always(match, ANN) == Redraw()


def test_it_redraws_a_small_project_only_while_ahead_in_prestige():
    ahead = table(4, players=2, purses=[(200, 90), (200, 2)])
    assert always(ahead, ANN) == Bid(1)
    win(ahead, ANN)
    assert always(ahead, ANN) == Redraw()
    assert always(table(4, players=2), ANN) == Pass()


@pytest.mark.parametrize(
    ("actions", "card", "move"),
    [
        pytest.param("ssoa", MINUS, WorkOvertime("prestige"), id="Fate sank it"),
        pytest.param("ssoo", ZERO, WorkOvertime("prestige"), id="Fate could save it"),
        pytest.param("ssoo", PLUS, LeaveIt(), id="it already succeeds"),
        pytest.param("sooo", MINUS, LeaveIt(), id="no card would help"),
    ],
)
def test_it_works_overtime_only_to_save_a_project_and_never_pays_in_money(actions, card, move):
    match = table(26, draws=[ANN, card], fate=True)
    reveal(match, actions)
    assert always(match, ANN) == move


@pytest.mark.parametrize(("held", "slips"), [(60, {Pass(), Bid(1)}), (2, {Pass()})])
def test_a_slip_is_never_a_large_bid(held, slips):
    assert set(RULES.slips(table(22, purses=[(400, held)]).seat(ANN))) == slips


def test_a_slip_never_forfeits_money():
    match = table(26, fate=True)
    reveal(match, "ssss")
    assert set(RULES.slips(match.seat(ANN))) == {LeaveIt(), WorkOvertime("prestige")}


@pytest.mark.parametrize(("players", "fate"), [(2, False), (4, True), (6, False)])
def test_it_beats_random_players_and_spends_no_money(players, fate):
    wins = 0
    for seed in range(24):
        match, me = breakroom.new(GAME, players, seed, {"fate": fate}), seed % players
        normal, random = breakroom.bot("normal", seed), breakroom.bot("random", seed)
        while match.result is None:
            seat = match.waiting[0]
            match.play(seat, (normal if seat == me else random).choose(match.seat(seat)))
        wins += match.result.winners == (me,)
        assert match.result.scores[me] == match.view(None).players[me].counted.money
    assert wins >= 19

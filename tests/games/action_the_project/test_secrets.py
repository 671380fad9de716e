"""Gifts and purchases, who sees what, and how the unseen is imagined."""

from random import Random

import pytest

import breakroom
from breakroom import IllegalMove
from breakroom.engine import prompts
from breakroom.games.action_the_project import Bid, BuyPrestige, Give, LeaveIt, Pass, Redraw
from breakroom.games.action_the_project.view import Holding
from tests.games.action_the_project import kit
from tests.games.action_the_project.table import (
    ANN,
    BO,
    CY,
    DI,
    GAME,
    lay,
    money,
    pass_on,
    play_round,
    prestige,
    table,
    win,
)
from tests.staging import NAMES, state_of, story, world_of


def test_prestige_costs_200_and_can_be_bid_at_once():
    match = table(22)
    match.play(ANN, Bid(4))
    assert match.moves(BO) == [Pass()]
    match.play(BO, BuyPrestige())
    assert (money(match)[BO], match.moves(BO)) == (200, [Pass(), Bid(5)])


def test_a_gift_arrives_at_once_out_of_turn_and_leaves_the_question_open():
    match = table(22)
    match.play(CY, Give(DI, money=30, prestige=2))
    assert (money(match), prestige(match)) == ([400, 400, 370, 430], [4, 4, 2, 6])
    assert match.waiting == (ANN,)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (BuyPrestige(3), r"costs \$200 each, and you have \$400"),
        (BuyPrestige(-1), "does not buy it back"),
        (Give(BO), "positive"),
        (Give(BO, money=5, prestige=-1), "positive"),
        (Give(ANN, money=1), "another player"),
        (Give(4, money=1), "another player"),
        (Give(BO, money=401), r"only \$400"),
        (Give(BO, prestige=5), "only 4 prestige"),
    ],
)
def test_dealings_are_positive_and_within_holdings(move, refusal):
    with pytest.raises(IllegalMove, match=refusal):
        table(22).play(ANN, move)


def test_a_bid_cannot_be_given_away_even_after_dropping_out():
    match = table(22)
    for seat, move in [(ANN, Bid(2)), (BO, Bid(3)), (CY, Bid(4)), (DI, Pass()), (ANN, Pass())]:
        match.play(seat, move)
    with pytest.raises(IllegalMove, match="only 2 prestige to give beyond what you have bid"):
        match.play(ANN, Give(DI, prestige=3))
    match.play(ANN, Give(DI, prestige=2))
    match.play(BO, Pass())
    assert prestige(match) == [0, 1, 0, 6]


def test_dealing_closes_and_purses_open_at_the_end():
    match = table(22, last=True)
    match.play(DI, Give(CY, money=50))
    assert [player.purse for player in match.view(BO).players] == [
        None,
        Holding(400, 4),
        None,
        None,
    ]
    play_round(match, "ssss")
    assert [player.purse.money for player in match.view(None).players] == [413, 403, 453, 353]
    assert (match.result.winners, match.side_moves(ANN)) == ((CY,), [])
    with pytest.raises(IllegalMove, match="over"):
        match.play(DI, Give(ANN, money=100))


def seen(match, seat):
    prompt = None if seat is None else prompts.prompt(match, seat, NAMES)
    return match.view(seat), match.log(seat), prompt


@pytest.mark.parametrize(
    ("move", "knowers"), [(BuyPrestige(), {CY}), (Give(DI, money=9, prestige=1), {CY, DI})]
)
def test_only_the_parties_know_of_a_dealing(move, knowers):
    before, after = table(22), table(22)
    after.play(CY, move)
    assert {s for s in (None, *range(4)) if seen(before, s) != seen(after, s)} == knowers


def test_a_gift_is_counted_and_told_to_both_parties():
    match = table(22)
    match.play(CY, Give(DI, money=9, prestige=1))
    assert match.view(DI).players[CY].counted == Holding(391, 3)
    assert match.view(CY).players[DI].counted == Holding(409, 5)
    assert "Cy secretly gives Di $9 and 1 prestige." in story(match, DI)


def test_actions_stay_face_down_through_their_auction():
    match = table(22)
    lay(match, "sooa")
    assert [player.action for player in match.view(BO).players] == [None, "oppose", None, None]
    assert all(player.placed and not player.action for player in match.view(None).players)
    pass_on(match, "action")
    shown = [player.action for player in match.view(None).players]
    assert shown == ["support", "oppose", "oppose", "abstain"]


def test_a_count_is_never_shown_below_zero_or_below_an_open_bid():
    match = table(22)
    match.play(BO, Give(ANN, prestige=3))
    match.play(ANN, Bid(7))
    assert match.view(CY).players[ANN].counted.prestige == 7
    pass_on(match, "project")
    assert match.view(CY).players[ANN].counted.prestige == 0


def test_an_unexplained_bid_is_imagined_as_gifts_from_the_others():
    match = table(22)
    match.play(ANN, BuyPrestige(2))
    match.play(ANN, Bid(6))
    dream = match.imagine(CY, 1)
    assert money(dream) == [400] * 4
    assert (prestige(dream)[ANN], prestige(dream)[CY], sum(prestige(dream))) == (6, 4, 16)


def test_an_unexplained_gift_is_imagined_as_coming_from_the_others():
    match = table(22, players=3)
    match.play(BO, Give(ANN, money=100))
    match.play(ANN, Give(CY, money=350))
    assert money(match.imagine(CY, 1)) == [0, 250, 650]


def test_a_proven_purchase_is_remembered_after_later_payouts():
    match = table(22, players=2)
    match.play(ANN, BuyPrestige())
    win(match, ANN, 3)
    match.play(ANN, LeaveIt())
    play_round(match, "ss")
    dream = match.imagine(BO, 1)
    assert (money(dream), prestige(dream)) == ([11, 211], [11, 13])


def test_a_project_seen_going_back_stays_in_the_imagined_stack():
    match = table(22, seed=2)
    win(match, ANN)
    match.play(ANN, Redraw())
    assert match.view(BO).returned == (22,)
    stacks = [state_of(match.imagine(BO, seed)).stack for seed in range(30)]
    assert all(22 in stack for stack in stacks)
    assert len({stack.index(22) for stack in stacks}) > 3


@pytest.mark.parametrize("players", [2, 3, 5])
def test_imagined_purses_balance_however_wild_the_dealing(players):
    for seed in range(4):
        match, rng = breakroom.new(GAME, players, seed), Random(seed)
        while match.result is None:
            seat, to = rng.sample(range(players), 2)
            purse = match.view(seat).players[seat].purse
            gift = Give(to, rng.randint(0, purse.money), rng.randint(0, purse.prestige))
            try:
                match.play(seat, BuyPrestige() if rng.random() < 0.05 else gift)
            except IllegalMove:
                match.play(match.waiting[0], match.moves(match.waiting[0])[-1])
            if rng.random() < 0.3:
                match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))
            if rng.random() < 0.1:
                dream = match.imagine(seat, seed)
                kit.audit(world_of(dream))
                assert dream.view(seat) == match.view(seat)
                kit.audit(world_of(dream.imagine(to, seed)))

"""Where the expert bot's judgement goes beyond the normal bot's."""

from random import Random

import pytest

import breakroom
from breakroom.games.class_struggle import GAME, Accept, Counter, Offer, Roll, Sell, Stake
from tests.games.class_struggle.table import (
    ANN,
    BO,
    MIDDLE,
    UPPER,
    hand,
    landing,
    lots,
    owned,
    player,
    table,
)
from tests.staging import world_of

SHORT = {"short_game": True}


def choice(match, seat, level="expert:50"):
    return breakroom.bot(level, 0).choose(match.seat(seat))


def asked_for_the_last_input():
    ann = player(owns=UPPER[0], munitions=1, uranium=1, steel=1, rare_metal=6, weapons=2)
    match = landing("U5", ann, player(power=6))
    match.play(ANN, offer := choice(match, ANN, "normal"))
    return match, offer


def test_it_charges_more_for_the_card_that_a_landing_lacks():
    match, offer = asked_for_the_last_input()
    counter = choice(match, BO)
    assert choice(match, BO, "normal") == Accept()
    assert counter.give == offer.take
    assert sum(lot.count for lot in counter.take) > sum(lot.count for lot in offer.give)
    match.play(BO, counter)
    assert choice(match, ANN, "normal") == Accept()


def test_it_settles_for_a_fair_price_when_the_other_side_stands_firm():
    match, offer = asked_for_the_last_input()
    match.play(BO, choice(match, BO))
    match.play(ANN, Counter(lots(rare_metal=2), offer.take))
    assert choice(match, BO) == Accept()


def test_it_sells_a_square_for_more_than_the_bank_asks_for_another():
    match = table(player(owns="L2"), player(oil=2, uranium=2, rare_metal=2), options=SHORT)
    world_of(match).state.round = 2
    offer = choice(match, ANN)
    assert (offer.give, sum(lot.count for lot in offer.take) > 3) == (lots("L2"), True)
    match.play(ANN, offer)
    assert choice(match, BO, "normal") == Accept()


def test_it_sells_its_factories_for_the_last_cards_but_not_before():
    early = table(player(owns=f"{UPPER[0]} U1 U5", weapons=7))
    assert choice(early, ANN) == Roll()
    match = table(player(owns=f"{UPPER[0]} U2 U1 U5", weapons=8))
    for square in ("U1", "U5"):
        assert choice(match, ANN) == Sell(square)
        match.play(ANN, Sell(square))
    assert match.result.winners == (ANN,)


def test_with_a_hedge_fund_it_stakes_the_cards_that_would_win():
    ann = player(owns=UPPER[0], kept=["hedge_fund"], weapons=2, oil=1)
    match = landing(
        "U6", ann, player(owns=UPPER[1], computers=2), top=["wild_speculation"], options=SHORT
    )
    while not isinstance(move := choice(match, ANN, "normal"), Stake):
        match.play(ANN, move)
    assert move == Stake(lots(oil=1))
    assert "weapons" in {lot.item for lot in choice(match, ANN, "expert:200").cards}


@pytest.mark.parametrize("estate", ["L22", MIDDLE[1], f"{UPPER[1]} L25"])
def test_no_run_of_deals_leaves_it_with_only_less_than_it_had(estate):
    stock = {"oil": 5, "steel": 5, "power": 4, "widgets": 2, "munitions": 2, "weapons": 1}
    match = table(player(owns="L2 L3 L6 M1", **stock), player(owns=estate, **stock), options=SHORT)
    rng, had = Random(0), []

    def holdings(seat):
        return hand(match, seat) | dict.fromkeys(sorted(owned(match, seat)), 1)

    def some(things):
        kinds = rng.sample(list(things), min(rng.randint(1, 2), len(things)))
        return {kind: rng.randint(1, things[kind]) for kind in kinds}

    for _ in range(600):
        if (now := holdings(BO)) not in had:
            assert not any(all(old.get(k, 0) >= n for k, n in now.items()) for old in had)
            had.append(now)
        give, take = some(holdings(ANN)), some(now)
        if not give.keys() & take.keys():
            world_of(match).state.players[ANN].offers_made = 0
            match.play(ANN, Offer(BO, lots(**give), lots(**take)))
            match.play(BO, answer := choice(match, BO))
            if isinstance(answer, Counter):
                match.play(ANN, match.moves(ANN)[0])
    assert len(had) > 3


def test_making_a_card_for_the_victory_raises_its_prospects():
    stages = (
        {"uranium": 3, "steel": 1, "power": 2},
        {"munitions": 1, "uranium": 1, "steel": 1, "power": 1},
        {"weapons": 1},
    )
    tables = [table(player(owns=UPPER[0], **cards), options=SHORT) for cards in stages]
    first, second, third = (GAME.prospects(world_of(match))[ANN] for match in tables)
    assert first < second < third


def test_the_race_counts_the_climb_and_then_the_cards():
    seats = player(owns="L2"), player(owns=MIDDLE[1]), player(owns=UPPER[2], automobiles=2)
    assert GAME.race(table(*seats, players=4, options=SHORT).view(None)) == [8, 38, 75, 0]

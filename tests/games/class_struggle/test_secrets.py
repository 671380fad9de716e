"""Hidden hands, and the late game that the conformance suite's close-ups stop short of."""

from random import Random

import pytest

import breakroom
from breakroom.engine import prompts
from breakroom.engine.inputs import Redeal
from breakroom.engine.match import runner_of
from breakroom.games.class_struggle import (
    Buy,
    Offer,
    Roll,
)
from tests.games.class_struggle import kit
from tests.games.class_struggle.table import (
    ANN,
    BO,
    CY,
    MIDDLE,
    UPPER,
    asked,
    hand,
    holdings_by_the_log,
    landing,
    logged,
    lots,
    owned,
    player,
    table,
)
from tests.games.test_conformance import filled_in, looks, step, truth
from tests.staging import NAMES, story, world_of


def robbed(**bo):
    """Ann has stolen the first card of Bo's hand, out of Cy's sight, and it is Bo's turn."""
    seats = player(owns=UPPER[0]), player(owns=UPPER[1], **bo)
    return landing("U18", *seats, top=["lawsuit"], dice=[0])


def imagined(match, seat, owner):
    return {tuple(hand(match.imagine(seat, seed), owner)) for seed in range(30)}


def test_only_an_unseen_stolen_card_is_imagined_differently():
    match = robbed(oil=1, power=1, weapons=1)
    assert imagined(match, CY, ANN) == {("oil",), ("power",), ("weapons",)}
    assert imagined(match, BO, ANN) == {("oil",)}


def test_an_open_offer_can_be_met_in_every_imagined_match():
    match = robbed(oil=1, power=1, weapons=1)
    match.play(BO, Offer(CY, lots(weapons=1)))
    assert imagined(match, CY, ANN) == {("oil",), ("power",)}


def test_nobody_has_already_won_in_an_imagined_match():
    ann, bo = player(owns=UPPER[0], weapons=9), player(owns=UPPER[1], power=1, weapons=1)
    match = landing("U18", ann, bo, top=["lawsuit"], dice=[0])
    assert imagined(match, CY, BO) == {("weapons",)}


def test_whoever_could_afford_a_square_is_asked_whatever_the_hand():
    for stolen in (0, 1):
        seats = player(), player("L3", oil=1, steel=3)
        match = landing("L10", *seats, top=["resorting_to_theft"], dice=[stolen, 1, 1])
        match.play(BO, Roll())
        assert asked(match) == ("Act", BO)
        assert (Buy("L5") in match.moves(BO)) == (stolen == 0)


def late_game(seed):
    some = {"oil": 3, "steel": 3, "uranium": 2, "power": 3, "widgets": 1, "weapons": 1}
    estates = [f"{UPPER[0]} M11", f"{UPPER[1]} M27", UPPER[2], MIDDLE[3], ""]
    thefts = ["lawsuit", "insider_trading", "resorting_to_theft"] * 3
    return table(*(player(owns=estate, **some) for estate in estates), top=thefts, seed=seed)


def try_a_form(match, rng):
    seat = rng.choice([*match.waiting, rng.randrange(match.players)])
    prompt = prompts.prompt(match, seat, NAMES)
    if forms := prompts.side_forms(match, seat, NAMES) + (prompt.forms if prompt else []):
        before = truth(match)
        try:
            match.play(seat, filled_in(rng.choice(forms), rng))
        except breakroom.IllegalMove:
            assert truth(match) == before


@pytest.mark.parametrize("seed", range(5))
def test_a_late_game_keeps_its_invariants_and_its_secrets(seed):
    match, rng = late_game(seed), Random(seed)
    cards = kit.cards(world_of(match))
    for at in range(900):
        if match.result:
            break
        if at % 10 == 0:
            seat = rng.randrange(match.players)
            dream, twin, plain = match.imagine(seat, at), match.copy(), match.copy()
            assert looks(dream, seat) == looks(match, seat)
            kit.audit(world_of(dream))
            knowers = rng.choice(kit.SECRETS[1:])(world_of(twin), rng)
            if knowers is not None and seat not in knowers:
                assert looks(twin, seat) == looks(match, seat)
                for either in (twin, plain):
                    runner_of(either).apply(Redeal(seat, bytes(16), 0))
                assert truth(twin) == truth(plain)
        if rng.random() < 0.15:
            try_a_form(match, rng)
        else:
            step(match, rng, advised=0.7)
        kit.audit(world_of(match))
        assert kit.cards(world_of(match)) == cards
    assert "Seat " not in story(match, ANN)
    assert truth(breakroom.load(match.save())) == truth(match)


def test_the_changes_that_a_seat_sees_add_up_to_its_holdings():
    match, rng = breakroom.new("class-struggle", 4, 2, {"round_limit": 120}), Random(2)
    while match.result is None:
        step(match, rng, advised=0.9)
    assert logged(match, "Stole")
    for seat in range(4):
        squares = dict.fromkeys(owned(match, seat), 1)
        assert holdings_by_the_log(match, seat) == hand(match, seat) | squares

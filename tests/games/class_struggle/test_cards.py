"""Every card of the five decks, and the votes on State Events."""

import pytest

from breakroom.games.class_struggle import (
    Accept,
    Borrow,
    Buy,
    EndTurn,
    GoBankrupt,
    Lot,
    Offer,
    Pass,
    Pay,
    PlayCard,
    Produce,
    Resolve,
    Rob,
    Sell,
    Stake,
    Take,
    Vote,
    Work,
)
from tests.games.class_struggle.table import (
    ANN,
    BO,
    CY,
    DI,
    MIDDLE,
    PACK,
    UPPER,
    asked,
    hand,
    landing,
    logged,
    lots,
    place,
    player,
    refused,
    turn_is_over,
)
from tests.staging import state_of

WHERE = {"lower": "L30", "middle": "M8", "upper": "U18", "state": "U15", "world": "U21"}


def drawn(card, ann, *others, then=(), **rest):
    """Ann has just drawn the card, before using any adjacent square."""
    square = WHERE[PACK.cards[card].deck]
    match = landing(square, ann, *others, top=[card, *then], **rest)
    if not logged(match, "CardDrawn"):
        match.play(ANN, Resolve(PACK.sites[square].kind))
    return match


def hands(match):
    return [hand(match, seat) for seat in range(match.players)]


def bottom(match, deck):
    return state_of(match).decks[deck].pile[0]


def test_holiday_bonus_gives_a_basic_and_goes_under_its_deck():
    match = drawn("holiday_bonus", player())
    refused(match, ANN, Take(lots(power=1)), "1 Basic")
    match.play(ANN, Take(lots(uranium=1)))
    assert (hand(match), bottom(match, "lower")) == ({"uranium": 1}, "holiday_bonus")


def test_may_day_gives_each_worker_two_basics():
    match = drawn("may_day", player(), player(owns=MIDDLE[1]))
    match.play(ANN, Take(lots(oil=2)))
    match.play(CY, Take(lots(oil=1, steel=1)))
    assert hands(match) == [{"oil": 2}, {}, {"oil": 1, "steel": 1}]


def test_economic_stimulus_gives_an_intermediate_and_nothing_else():
    match = drawn("economic_stimulus", player(owns=MIDDLE[0]))
    refused(match, ANN, Take(lots(oil=2)), "prize is 1 Intermediate,")
    assert match.moves(ANN) == [Take((Lot(r),)) for r in ("munitions", "microchips", "widgets")]


def test_a_theft_takes_a_random_card_that_only_the_two_see():
    match = drawn("resorting_to_theft", player(), player(oil=1, power=1), dice=[1])
    assert hands(match) == [{"power": 1}, {"oil": 1}, {}]
    assert [len(logged(match, "SawStolen", seat)) for seat in (ANN, BO, CY, None)] == [1, 1, 0, 0]
    assert match.view(ANN).players[BO].counted["power"] == 0
    seen = match.view(CY).players[ANN]
    assert (seen.hand, seen.size, seen.at_most["oil"], seen.at_most["power"]) == (None, 1, 1, 1)


@pytest.mark.parametrize(
    ("card", "estate", "victims"),
    [("resorting_to_theft", "", (BO, CY, DI)), ("insider_trading", MIDDLE[0], (CY, DI))],
)
def test_a_thief_picks_among_the_classes_that_the_card_names(card, estate, victims):
    others = player(oil=1), player(owns=MIDDLE[2], oil=1), player(owns=UPPER[3], oil=1), player()
    assert drawn(card, player(owns=estate), *others).moves(ANN) == [Rob(s) for s in victims]


def test_a_lawsuit_needs_an_upper_class_opponent():
    alone = drawn("lawsuit", player(owns=UPPER[0]), player(owns=MIDDLE[1], widgets=1))
    assert (hand(alone), bottom(alone, "upper")) == ({}, "lawsuit")
    assert hand(drawn("lawsuit", player(owns=UPPER[0]), player(owns=UPPER[1], weapons=1))) == {
        "weapons": 1
    }


def test_a_guard_dog_is_kept_and_may_stop_a_theft_in_any_class():
    assert drawn("guard_dog", player()).view(BO).players[ANN].kept == ("guard_dog",)
    bo = player(owns=UPPER[1], kept=["guard_dog"], weapons=1)
    match = drawn("lawsuit", player(owns=UPPER[0]), bo, player(owns=UPPER[2], oil=1))
    match.play(ANN, Rob(BO))
    asleep = match.copy()
    asleep.play(BO, Pass())
    match.play(BO, PlayCard("guard_dog"))
    assert (hand(asleep), state_of(asleep).players[BO].kept) == ({"weapons": 1}, ["guard_dog"])
    assert (hand(match), bottom(match, "lower"), turn_is_over(match)) == ({}, "guard_dog", True)


def test_a_guard_dog_does_not_stop_a_speeding_ticket():
    assert hand(drawn("speeding_ticket", player(kept=["guard_dog"], oil=2))) == {"oil": 1}


def test_gold_rush_is_an_ordinary_landing_on_the_next_rare_metal_square():
    match = drawn("gold_rush", player(rare_metal=3))
    assert match.moves(ANN) == [Work("L36"), Buy("L36")]
    assert match.view(ANN).partners == (BO, CY)
    united = drawn("gold_rush", player(), player("L36"), player("L36"))
    assert (hand(united), len(logged(united, "Utopia"))) == ({"rare_metal": 1}, 1)


def test_debt_consolidation_cancels_an_iou_with_no_dividend_or_is_kept():
    bo = player(owns=f"{UPPER[1]} M11")
    match = drawn("debt_consolidation", player(owns=MIDDLE[0], iou="oil"), bo)
    ann = state_of(match).players[ANN]
    assert (ann.iou, ann.kept, hand(match, BO)) == (None, [], {})
    match = drawn("debt_consolidation", player(owns=MIDDLE[0]))
    assert state_of(match).players[ANN].kept == ["debt_consolidation"]


@pytest.mark.parametrize(("waive", "iou", "kept"), [(True, None, 0), (False, "oil", 1)])
def test_a_kept_debt_consolidation_may_replace_an_iou(waive, iou, kept):
    match = landing("M11", player(owns=MIDDLE[0], kept=["debt_consolidation"]))
    match.play(ANN, Borrow("oil", waive))
    ann = state_of(match).players[ANN]
    assert (hand(match), ann.iou, len(ann.kept)) == ({"oil": 2}, iou, kept)


def test_business_fails_takes_two_basics_only_from_a_player_with_no_intermediate():
    assert hand(drawn("business_fails", player(owns=MIDDLE[0], widgets=1, steel=2))) == {"steel": 2}
    assert hand(drawn("business_fails", player(owns=MIDDLE[0], steel=3))) == {"steel": 1}


def test_past_due_goes_to_the_trap_with_no_dividend_and_no_adjacent_square():
    match = drawn("past_due", player(owns=f"{MIDDLE[0]} L14", power=3))
    match.play(ANN, Borrow("oil"))
    assert (place(match), hand(match)) == (("middle", "M11"), {"power": 3, "oil": 2})
    assert turn_is_over(match)


def test_an_adjacent_square_may_be_used_before_or_after_the_draw():
    ann = player(owns=MIDDLE[0], uranium=3)
    assert landing("M8", ann).moves(ANN) == [Resolve("mystery"), Buy("L9")]
    assert drawn("debt_consolidation", ann).moves(ANN) == [Buy("L9"), EndTurn()]


@pytest.mark.parametrize(
    ("card", "gains"),
    [
        ("steelmaking_boom", {"steel": 2}),
        ("oil_liberated", {"oil": 1}),
        ("manufacturing_boom", {"widgets": 1, "microchips": 1}),
        ("useful_invention", {"oil": 1, "steel": 1}),
        ("mission_accomplished", {"oil": 2, "uranium": 1}),
        ("commodity_boom", {"oil": 1, "steel": 2, "uranium": 1, "rare_metal": 1}),
    ],
)
def test_cards_that_pay_owners(card, gains):
    ann = player(owns=(MIDDLE if PACK.cards[card].deck == "middle" else UPPER)[0])
    bo = player(owns="L21 L22 L23 L24 L25 L26 M17 M18 M7 M11 U1")
    assert hand(drawn(card, ann, bo), BO) == gains


@pytest.mark.parametrize(("dice", "times"), [((3, 4), 3), ((3, 3), 2), ((4, 4), 2), ((4, 5), 0)])
def test_wild_speculation_multiplies_or_loses_the_stake(dice, times):
    match = drawn("wild_speculation", player(owns=UPPER[0], computers=2, oil=1), dice=dice)
    match.play(ANN, Stake(lots(oil=1, computers=2)))
    assert hand(match) == ({"computers": 2 * times, "oil": times} if times else {})


def test_a_stake_is_one_to_three_cards_and_compulsory_unless_the_hand_is_all_power():
    match = drawn("wild_speculation", player(owns=UPPER[0], oil=4, power=1))
    for stake in (lots(), lots(oil=4), lots(power=1)):
        refused(match, ANN, Stake(stake), "1 to 3 cards, and no Power")
    refused(match, ANN, Pass(), "not a choice")
    assert turn_is_over(drawn("wild_speculation", player(owns=UPPER[0], power=2)))


def test_a_hedge_fund_is_kept_and_saves_a_lost_stake():
    assert drawn("hedge_fund", player(owns=UPPER[0])).view(BO).players[ANN].kept == ("hedge_fund",)
    ann = player(owns=UPPER[0], kept=["hedge_fund"], computers=2, oil=1)
    match = drawn("wild_speculation", ann, dice=(4, 5))
    match.play(ANN, Stake(lots(oil=1, computers=2)))
    match.play(ANN, PlayCard("hedge_fund"))
    assert (hand(match), state_of(match).players[ANN].kept) == ({"computers": 2, "oil": 1}, [])


def test_corporate_bankruptcy_is_counted_at_the_draw():
    match = drawn("corporate_bankruptcy", player(owns=f"L1 {UPPER[0]} M7", widgets=1, steel=6))
    assert str(match.view(BO).debt.amount) == "2 Intermediates and 5 Basics"
    match.play(ANN, Sell("M7"))
    assert logged(match, "Paid")[0].changes[0].lost == lots(steel=7, widgets=1)
    assert (hand(match), place(match)[0]) == ({"steel": 1}, "upper")


@pytest.mark.parametrize(
    ("card", "event", "square", "beside", "dividend"),
    [
        ("run_for_public_office", "corporate_welfare", "U15", "M20", "munitions"),
        ("globetrotter", "cyber_warfare", "U21", "M28", "microchips"),
    ],
)
def test_a_trip_to_an_events_square_gives_a_fresh_adjacent_square(
    card, event, square, beside, dividend
):
    ann = player(owns=f"{UPPER[0]} {beside}", uranium=3, rare_metal=2)
    match = landing("U18", ann, top=[card, event], pause=True)
    match.play(ANN, Produce("M23"))
    match.play(ANN, Resolve("mystery"))
    assert (place(match)[1], hand(match)[dividend]) == (square, 1)
    assert match.moves(ANN) == [Resolve(PACK.sites[square].kind), Produce(beside)]


@pytest.mark.parametrize(("ayes", "gains"), [(2, {}), (3, {"weapons": 1, "automobiles": 2})])
def test_a_proposal_needs_more_than_half_of_the_upper_class(ayes, gains):
    ann, bo = player(owns=f"{UPPER[0]} U1 U2 U4"), player(owns=f"{UPPER[1]} U19")
    match = drawn(
        "corporate_welfare", ann, bo, player(owns=UPPER[2]), player(owns=UPPER[3]), player()
    )
    assert match.waiting == (ANN, BO, CY, DI)
    for seat in range(3):
        match.play(seat, Vote(seat < ayes))
    vote = match.view(DI).vote
    assert (vote.voted, vote.mine, logged(match, "VotesRevealed")) == ((ANN, BO, CY), None, [])
    match.play(DI, Vote(False))
    assert (hand(match), hand(match, BO), bottom(match, "state")) == (
        gains,
        {},
        "corporate_welfare",
    )


def test_corporate_tax_relief_pays_owners_of_any_class():
    match = drawn("corporate_tax_relief", player(owns=UPPER[0]), player(owns="M9 M7"))
    match.play(ANN, Vote(True))
    assert hands(match)[:2] == [{"munitions": 1, "widgets": 1}, {"microchips": 1}]


@pytest.mark.parametrize(
    ("card", "victim", "left"), [("regressive_taxation", BO, 1), ("progressive_taxation", CY, 0)]
)
def test_a_tax_is_an_attack_by_the_upper_class(card, victim, left):
    seats = player(owns=UPPER[0]), player(oil=2), player(owns=MIDDLE[2], oil=2)
    match = drawn(card, *seats, dice=(2, 2, 3))
    match.play(ANN, Vote(True))
    assert (hand(match, victim).get("oil", 0), asked(match)) == (left, ("ChoosePrize", ANN))


def test_a_tax_on_an_empty_class_fails_without_a_vote():
    assert turn_is_over(drawn("progressive_taxation", player(owns=UPPER[0])))
    assert turn_is_over(drawn("regressive_taxation", *(player(owns=e) for e in UPPER)))


def test_a_protection_also_voids_an_attack_that_the_upper_class_loses():
    rest = {"dice": (1, 1, 6, 6), "protections": ["public_healthcare"]}
    match = drawn("regressive_taxation", player(owns=UPPER[0], weapons=1), **rest)
    match.play(ANN, Vote(True))
    assert (hands(match), match.view(None).protections) == ([{"weapons": 1}, {}, {}], ())


@pytest.mark.parametrize(("card", "helped"), [("public_healthcare", BO), ("public_education", CY)])
def test_public_spending_costs_the_upper_class_and_then_protects_it(card, helped):
    match = drawn(card, player(owns=UPPER[0], widgets=1, oil=2), player(), player(owns=MIDDLE[2]))
    match.play(ANN, Vote(True))
    match.play(ANN, Pay(lots(oil=2)))
    match.play(helped, Take(lots(steel=1)))
    assert (hand(match, helped), match.view(None).protections) == ({"steel": 1}, (card,))
    assert card not in state_of(match).decks["state"].pile


def test_the_climate_conference_rewards_clean_plants_and_charges_oil_plants():
    bo = player(owns="L1 L11 M7 U19", steel=3)
    match = drawn("climate_change_conference", player(owns=UPPER[0]), bo)
    assert hands(match) == [{"power": 1}, {"power": 3, "steel": 1}, {"power": 1}]


def test_a_natural_disaster_bankrupts_even_a_player_with_nothing():
    match = drawn("natural_disaster", player(owns=UPPER[0], oil=2), player(steel=1))
    match.play(CY, GoBankrupt())
    assert (hands(match), place(match, CY)) == ([{"oil": 1}, {}, {}], ("lower", "L0"))


def test_a_crash_costs_each_player_their_classs_stake():
    seats = player(owns=UPPER[0], oil=5), player(owns=MIDDLE[1], oil=5), player(oil=5)
    assert hands(drawn("stock_market_crash", *seats)) == [{"oil": 1}, {"oil": 3}, {"oil": 4}]


@pytest.mark.parametrize(
    ("card", "left"),
    [
        ("terrorist_attack", {"oil": 14, "steel": 4, "computers": 2, "microchips": 1}),
        ("cyber_warfare", {"oil": 2, "steel": 6, "weapons": 4, "munitions": 3}),
    ],
)
def test_the_state_buys_back_at_a_poor_price(card, left):
    bo = player(weapons=4, munitions=3, computers=2, microchips=1)
    assert hand(drawn(card, player(owns=UPPER[0]), bo), BO) == left


def test_nobody_wins_until_the_whole_card_is_done():
    ann, bo = player(owns=UPPER[0], weapons=9, oil=1), player(power=1, weapons=1)
    match = drawn("natural_disaster", ann, bo | {"owns": ["L22"]}, player(oil=1))
    match.play(BO, Offer(ANN, lots(weapons=1)))
    match.play(ANN, Accept())
    assert match.result is None
    match.play(BO, Sell("L22"))
    assert match.result.winners == (ANN,)

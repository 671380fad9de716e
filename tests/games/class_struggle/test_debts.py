"""Debt Traps, raising a debt, bankruptcy and class struggles."""

import pytest

from breakroom.games.class_struggle import (
    Accept,
    Attack,
    Borrow,
    Buy,
    Decline,
    EndTurn,
    Exchange,
    GoBankrupt,
    Liquidate,
    Offer,
    Pass,
    Pay,
    Sell,
    SellTo,
    Take,
)
from tests.games.class_struggle.table import (
    ANN,
    BO,
    CY,
    MIDDLE,
    UPPER,
    asked,
    hand,
    landing,
    logged,
    lots,
    owned,
    place,
    player,
    refused,
    turn_is_over,
)
from tests.staging import state_of


def test_a_debt_trap_forces_a_loan_and_is_no_market_to_a_borrower():
    match = landing("M11", player(owns=MIDDLE[0], steel=6))
    assert match.moves(ANN) == [Borrow(r) for r in ("oil", "steel", "uranium", "rare_metal")]
    refused(match, ANN, Exchange("steel", "oil", 3), "not a choice")
    refused(match, ANN, Borrow("power"), "not a choice")
    match.play(ANN, Borrow("oil"))
    assert (hand(match), match.view(BO).players[ANN].iou) == ({"steel": 6, "oil": 2}, "oil")


def test_a_loan_is_raised_by_exchanging_and_liquidating_and_pays_the_traps_owner():
    ann = player(owns=MIDDLE[0], iou="uranium", uranium=1, oil=3, steel=1, widgets=1)
    match = landing("M27", ann, player(), player(owns=f"{UPPER[2]} M27"))
    refused(match, ANN, GoBankrupt(), "by choice")
    refused(match, ANN, Exchange("oil", "steel", 3), "not a choice")
    steps = [Exchange("oil", "uranium", 3), Liquidate("widgets"), Exchange("steel", "uranium", 3)]
    for step in steps:
        assert match.moves(ANN)[0] == step
        match.play(ANN, step)
    assert (hand(match), hand(match, CY)) == ({}, {"uranium": 1})
    assert state_of(match).players[ANN].iou is None
    assert turn_is_over(match)


def test_a_debtor_who_cannot_raise_it_loses_everything_and_plays_on():
    ann = player(owns="L2 L5 L8", iou="uranium", kept=["guard_dog"], oil=2, power=5)
    match = landing("M27", ann, player(), player(owns=f"{UPPER[2]} M27"))
    assert match.moves(ANN) == [GoBankrupt()]
    refused(match, ANN, Sell("L2"), "debt that you can meet")
    match.play(ANN, GoBankrupt())
    me = state_of(match).players[ANN]
    assert (place(match), hand(match), owned(match)) == (("lower", "L0"), {}, set())
    assert (me.iou, me.kept, hand(match, CY)) == (None, [], {})
    assert state_of(match).decks["lower"].pile[0] == "guard_dog"
    assert turn_is_over(match)


def test_a_loan_is_still_raised_at_three_for_one_after_a_fall():
    match = landing("M11", player(owns="L2 L5 L8", iou="oil", oil=2, steel=2))
    match.play(ANN, Sell("L2"))
    assert place(match) == ("lower", "L14")
    match.play(ANN, Exchange("steel", "oil", 3))
    assert (hand(match), owned(match), turn_is_over(match)) == ({}, {"L5", "L8"}, True)


def test_an_iou_survives_a_change_of_class_and_the_upper_class_never_borrows_or_repays():
    match = landing("U8", player(owns=f"{UPPER[0]} M11", iou="steel", steel=3))
    assert (hand(match), state_of(match).players[ANN].iou) == ({"steel": 3, "oil": 1}, "steel")
    assert turn_is_over(match)


def test_the_middle_class_cannot_buy_a_debt_trap():
    refused(landing("M11", player(owns=MIDDLE[0], oil=5), pause=True), ANN, Buy("M11"), "Upper")


def test_the_cheapest_payment_comes_first_and_any_other_is_allowed():
    match = landing("L10", player(oil=1, steel=3, widgets=1, power=1), top=["speeding_ticket"])
    assert match.moves(ANN) == [Pay(lots(steel=1)), Pay(lots(oil=1))]
    refused(match, ANN, Pay(lots(power=1)), "Power cannot pay")
    refused(match, ANN, Pay(lots(widgets=1)), "exactly 1 Basic")
    refused(match, ANN, Liquidate("widgets"), "Market is closed")
    match.play(ANN, Pay(lots(oil=1)))
    assert hand(match) == {"steel": 3, "widgets": 1, "power": 1}


def test_change_from_a_liquidation_is_kept():
    match = landing("L10", player(widgets=1), top=["speeding_ticket"])
    match.play(ANN, Liquidate("widgets"))
    assert hand(match) == {"steel": 1}


def test_a_sale_that_keeps_ones_class_is_proposed_first():
    match = landing("M24", player(owns="L2 L3 L4 M7"), top=["business_fails"])
    assert match.moves(ANN)[0] == Sell("M7")


def test_a_debtor_may_trade_only_to_cover_the_debt():
    match = landing("L10", player(power=2), player(oil=1, steel=1), top=["speeding_ticket"])
    refused(match, ANN, Offer(BO, lots(power=2)), "then covers the debt")
    refused(match, BO, Offer(CY, lots(oil=1)), "active player")
    match.play(ANN, Offer(BO, lots(power=1), lots(oil=1)))
    match.play(BO, Accept())
    assert (hand(match), turn_is_over(match)) == ({"power": 1}, True)


def test_a_debtor_who_can_pay_neither_trades_nor_sells():
    match = landing(
        "L10", player(owns="L2", oil=1, steel=1), player(power=1), top=["speeding_ticket"]
    )
    refused(match, ANN, Sell("L2"), "hand covers")
    refused(match, ANN, Offer(BO, lots(oil=1), lots(power=1)), "hand covers")
    match.play(BO, Offer(ANN, lots(power=1), lots(oil=1)))
    assert match.moves(ANN) == [Decline()]


def test_another_debtor_trades_with_the_active_player_alone():
    seats = player(owns=UPPER[0], oil=2), player(power=1), player(oil=1)
    match = landing("U21", *seats, top=["natural_disaster"])
    assert asked(match) == ("Settle", BO)
    refused(match, BO, Offer(CY, lots(power=1), lots(oil=1)), "active player")
    refused(match, ANN, Offer(CY, lots(oil=1)), "debtor must be in it")
    match.play(BO, Offer(ANN, lots(power=1), lots(oil=1)))
    match.play(ANN, Accept())
    assert [hand(match, seat) for seat in range(3)] == [{"power": 1}, {}, {}]


def middle_against_upper(*dice, cy=None, **rest):
    ann, bo = player(owns=MIDDLE[0], widgets=1, oil=2), player(owns=MIDDLE[1], steel=2)
    cy = player(owns=UPPER[2], **(cy or {"weapons": 1, "steel": 6}))
    return landing("M19", ann, bo, cy, dice=dice, **rest)


def test_the_defender_wins_a_tie_and_losers_pay_before_winners_take():
    match = middle_against_upper(3, 4, 5, 2)
    (battle,) = logged(match, "Struggled")
    assert (battle.attackers.dice, battle.defenders.dice) == (((3,), (4,)), ((5, 2),))
    assert match.moves(ANN) == [Pay(lots(oil=2)), Pay(lots(widgets=1))]
    match.play(ANN, Pay(lots(widgets=1)))
    refused(match, CY, Take(lots(weapons=1)), "1 Intermediate, or 2 Basics")
    match.play(CY, Take(lots(oil=1, uranium=1)))
    assert (hand(match), hand(match, BO)) == ({"oil": 2}, {})
    assert hand(match, CY) == {"weapons": 1, "steel": 6, "oil": 1, "uranium": 1}


def test_a_beaten_upper_class_pays_its_highest_card_and_winners_take_any_form():
    match = middle_against_upper(4, 4, 5, 2)
    assert hand(match, CY) == {"steel": 6}
    refused(match, ANN, Take(lots(oil=4, power=1)), "never Power")
    match.play(ANN, Take(lots(computers=1)))
    match.play(BO, Take(lots(widgets=1, oil=1, steel=1)))
    assert (hand(match)["computers"], hand(match, BO)) == (1, {"steel": 3, "oil": 1, "widgets": 1})


def test_a_debt_of_an_advanced_card_takes_intermediates_before_basics():
    match = middle_against_upper(6, 6, 1, 1, cy={"widgets": 1, "steel": 4, "oil": 1})
    refused(match, CY, Pay(lots(steel=4)), "exactly 1 Intermediate and 2 Basics")
    match.play(CY, Pay(lots(widgets=1, steel=1, oil=1)))
    assert hand(match, CY) == {"steel": 3}


def test_a_protection_voids_one_win_over_the_upper_class():
    match = middle_against_upper(6, 6, 1, 1, protections=["public_healthcare", "public_education"])
    assert hand(match, CY) == {"weapons": 1, "steel": 6}
    assert match.view(None).protections == ("public_healthcare",)
    assert state_of(match).decks["state"].pile[0] == "public_education"
    assert turn_is_over(match)


def test_the_middle_class_must_attack_and_is_paid_even_by_bankrupts():
    match = landing("M19", player(owns=MIDDLE[0]), player(), player(owns=UPPER[2]), dice=(3, 3, 5))
    assert match.moves(ANN) == [Attack("lower"), Attack("upper")]
    match.play(ANN, Attack("lower"))
    match.play(BO, GoBankrupt())
    match.play(ANN, Take(lots(oil=1)))
    assert (hand(match), place(match, BO)) == ({"oil": 1}, ("lower", "L0"))


def test_a_united_lower_class_may_attack_or_hold_back():
    seats = player(), player("L7", oil=1), player(owns=MIDDLE[2], widgets=1)
    match = landing("L7", *seats, dice=(4, 4, 3, 4))
    assert match.moves(ANN) == [Attack("middle"), Pass()]
    calm = match.copy()
    calm.play(ANN, Pass())
    assert turn_is_over(calm)
    match.play(ANN, Attack("middle"))
    assert (hand(match, CY), asked(match)) == ({}, ("ChoosePrize", ANN))


def test_a_lone_worker_a_fall_and_a_bankruptcy_start_no_struggle():
    assert turn_is_over(landing("L7", player(), player(owns=MIDDLE[1]), player(owns=MIDDLE[2])))
    broke = landing("L10", player(), player("L0"), player("L0"), top=["speeding_ticket"])
    broke.play(ANN, GoBankrupt())
    assert turn_is_over(broke)
    fallen = landing("M6", player(owns=MIDDLE[0]), player("L7"), player("L7"), pause=True)
    fallen.play(ANN, Sell("L2"))
    fallen.play(ANN, EndTurn())
    assert (place(fallen), turn_is_over(fallen)) == (("lower", "L7"), True)


def test_utopia_gives_every_worker_a_basic_with_no_dice():
    match = landing("L7", player(), player("L7"), player("L7"))
    for seat in range(3):
        match.play(seat, Take(lots(steel=1)))
    assert [hand(match, seat) for seat in (ANN, CY)] == [{"oil": 1, "steel": 1}, {"steel": 1}]
    assert not logged(match, "Struggled")


@pytest.mark.parametrize("prize", [{"widgets": 1}, {"oil": 1, "steel": 1}])
def test_a_middle_class_utopia_gives_an_intermediate_or_two_basics(prize):
    match = landing("M19", *(player(owns=estate) for estate in MIDDLE[:3]))
    match.play(ANN, Take(lots(**prize)))
    assert (hand(match), asked(match)) == (prize, ("ChoosePrize", BO))


def test_a_debtor_who_falls_on_anothers_turn_sheds_the_trap_and_owes_the_same():
    seats = player(owns=UPPER[0], weapons=1, oil=3), player(owns=f"{UPPER[1]} M11"), player(oil=1)
    match = landing("U21", *seats, top=["stock_market_crash"])
    match.play(BO, Sell("L22"))
    match.play(BO, SellTo(ANN, lots(oil=3)))
    match.play(ANN, Accept())
    assert (place(match, BO)[0], hand(match, BO), "M11" in owned(match)) == ("middle", {}, True)
    assert logged(match, "Paid")[1].changes[0].lost == lots(oil=3, steel=1)

"""Auctions, trades, offers to the table and the forced sale of a Debt Trap."""

from breakroom.engine import prompts
from breakroom.games.class_struggle import (
    Accept,
    Bid,
    Buy,
    Counter,
    Decline,
    EndTurn,
    Exchange,
    NamePrice,
    Offer,
    OfferSquare,
    Pass,
    Produce,
    PutUp,
    Resolve,
    Roll,
    Sell,
    SellTo,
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
    owned,
    place,
    player,
    refused,
    table,
)
from tests.staging import NAMES, state_of, story


def all_but(*free):
    """Eight seats that own every square that can be auctioned, but for these. Ann is Upper."""
    land = [
        site.id
        for site in PACK.sites.values()
        if site.ring != "upper" and site.kind in PACK.prices and site.kind != "debt_trap"
        if site.id not in (*free, *UPPER[0].split())
    ]
    return [player(owns=" ".join(land[at::7])) for at in range(7)]


def test_an_auction_skips_the_lower_class_and_can_raise_its_winner():
    cy = player("M4", "L32 L33 L34 M5 M6", steel=3)
    match = landing("U9", player(owns=UPPER[0], steel=2), player(steel=9), cy)
    refused(match, ANN, PutUp("M7"), "unowned Lower industry")
    match.play(ANN, PutUp("L8"))
    match.play(ANN, Bid("steel", 1))
    refused(match, CY, Bid("steel", 1), "at least 2 Steel")
    refused(match, CY, Bid("steel", 4), "1 Steel short")
    refused(match, CY, Offer(ANN, lots(steel=1)), "wait until")
    match.play(CY, Bid("steel", 2))
    assert (hand(match, CY), place(match, CY)) == ({"steel": 1}, ("upper", "U3"))
    assert (hand(match), "L8" in owned(match, CY)) == ({"steel": 2}, True)


def test_a_pass_is_final_and_an_oil_power_plant_is_bid_for_in_power():
    match = landing("U9", player(owns=UPPER[0], power=5), player(owns=MIDDLE[1], power=1))
    match.play(ANN, PutUp("L11"))
    match.play(ANN, Pass())
    unsold = match.copy()
    unsold.play(BO, Pass())
    match.play(BO, Bid("power", 1))
    assert (state_of(match).owners["L11"], "L11" in state_of(unsold).owners) == (BO, False)


def test_nobody_trades_from_the_landing_until_the_auction_is_over():
    match = landing("U9", player(owns=UPPER[0], steel=2, power=1), player(oil=1))
    assert match.moves(ANN) == [Resolve("auction"), Produce("M12")]
    refused(match, ANN, Sell("L2"), "until the auction is over")
    refused(match, BO, Offer(ANN, lots(oil=1)), "until the auction is over")
    match.play(ANN, Resolve("auction"))
    match.play(ANN, PutUp("L7"))
    assert (match.moves(ANN), match.view(BO).partners) == ([Produce("M12"), EndTurn()], (ANN,))


def test_middle_squares_are_auctioned_once_the_lower_ring_is_sold():
    match = landing("U9", player(owns=UPPER[0]), *all_but("M7", "M9"))
    assert match.moves(ANN) == [PutUp("M7"), PutUp("M9")]


def test_with_nothing_to_auction_the_square_is_a_market_for_the_whole_turn():
    match = landing("U9", player(owns=UPPER[0], oil=2), *all_but(), pause=True)
    match.play(ANN, Offer(BO, take=lots(next(iter(sorted(owned(match, BO)))))))
    match.play(BO, Accept())
    match.play(ANN, Sell("L2"))
    match.play(ANN, Exchange("oil", "steel", 2))
    match.play(ANN, EndTurn())
    assert (hand(match), logged(match, "AuctionOpened")) == ({"steel": 2}, [])


def test_buying_the_last_square_next_door_leaves_neither_auction_nor_market():
    match = landing("U9", player(owns=UPPER[0], widgets=3, oil=2), *all_but("M12"), pause=True)
    match.play(ANN, Buy("M12"))
    match.play(ANN, Sell("M1"))
    assert match.moves(ANN) == [EndTurn()]
    refused(match, ANN, Exchange("oil", "steel", 2), "takes a Market")


def test_a_trade_after_the_move_pays_for_the_square():
    match = landing("L5", player(steel=2, power=1), player(steel=1))
    match.play(BO, Offer(ANN, lots(steel=1), lots(power=1)))
    match.play(ANN, Accept())
    match.play(ANN, Buy("L5"))
    assert (owned(match), hand(match, BO)) == ({"L5"}, {"power": 1})


def test_an_offer_can_be_declined_or_countered_and_a_gift_is_legal():
    match = table(player(oil=3), player(steel=1))
    match.play(ANN, Offer(BO, lots(oil=1), lots(steel=1)))
    match.play(BO, Decline())
    match.play(ANN, Offer(BO, lots(oil=1), lots(steel=1)))
    match.play(BO, Counter(lots(steel=1), lots(oil=2)))
    match.play(ANN, Accept())
    match.play(ANN, Offer(CY, lots(oil=1)))
    match.play(CY, Accept())
    assert [hand(match, seat) for seat in range(3)] == [{"steel": 1}, {"oil": 2}, {"oil": 1}]


def test_bad_offers_are_refused():
    ann = player(owns=f"{UPPER[0]} M11", kept=["guard_dog"], oil=1, power=1)
    match = table(ann, player(owns=MIDDLE[1], steel=1), player(oil=1))
    refused(match, BO, Offer(CY, lots(steel=1)), "active player")
    refused(match, BO, Sell("L22"), "own turn")
    refused(match, ANN, Offer(BO, lots(oil=2)), "1 Oil short")
    refused(match, ANN, Offer(BO, lots(guard_dog=1)), "Only resource cards and squares")
    refused(match, ANN, Offer(BO, lots("L22")), "both sides|only its owner")
    refused(match, ANN, Offer(BO, lots("M11")), "Only an Upper Class player")
    for _ in range(5):
        match.play(ANN, Offer(BO, lots(oil=1)))
        match.play(BO, Decline())
    refused(match, ANN, Offer(BO, lots(oil=1)), "5 offers a turn")


def test_no_trade_leaves_anyone_above_twenty_squares():
    estate = " ".join(site.id for site in PACK.rings["lower"][12:34] if site.kind in PACK.prices)
    match = table(player(owns="L2"), player(owns=estate))
    refused(match, ANN, Offer(BO, lots("L2")), "more than 20 squares")
    match.play(ANN, Offer(BO, lots("L2"), lots("L12")))
    assert Accept() in match.moves(BO)


def test_asking_for_a_card_does_not_show_whether_it_is_held():
    shown = []
    for held in ("steel", "uranium"):
        match = table(player(oil=1), player(**{held: 1}))
        forms = prompts.side_forms(match, ANN, NAMES)
        match.play(ANN, Offer(BO, lots(oil=1), lots(steel=1)))
        shown.append((forms, match.waiting, match.log(ANN)))
    assert shown[0] == shown[1]
    assert match.moves(BO) == [Decline()]


def test_an_even_swap_moves_no_pawn():
    match = table(player(owns=MIDDLE[0]), player(owns=MIDDLE[1]))
    match.play(ANN, Offer(BO, lots("L2"), lots("L22")))
    match.play(BO, Accept())
    assert (owned(match), logged(match, "RankChanged")) == ({"L3", "L4", "L22"}, [])


def test_a_trade_can_lift_a_worker_two_classes_and_win_the_game():
    match = table(player("L5", "L2 L3 M1 M2", weapons=10), player(owns="L22 L23"))
    match.play(ANN, Offer(BO, take=lots("L22", "L23")))
    match.play(BO, Accept())
    assert logged(match, "RankChanged")[0].route == ("M4", "U3")
    assert match.result.winners == (ANN,)


def test_a_double_fall_sheds_the_debt_trap_and_the_roll_is_from_the_new_square():
    match = table(player("U13", f"{UPPER[0]} M11"), dice=(1, 1))
    match.play(ANN, Offer(BO, lots("L4", "L5")))
    match.play(BO, Accept())
    assert (place(match), hand(match)) == (("lower", "L23"), {"oil": 2})
    assert owned(match) == {"L2", "L3", "M1", "M2"}
    match.play(ANN, Roll())
    assert place(match) == ("lower", "L25")


def test_a_fall_after_landing_ends_the_landing_but_not_the_trading():
    match = landing("M8", player(owns=MIDDLE[0], uranium=3))
    match.play(ANN, Sell("L2"))
    assert (place(match), match.moves(ANN)) == (("lower", "L10"), [EndTurn()])
    assert match.view(ANN).partners == (BO, CY)


def test_a_fallen_owner_may_offer_the_trap_once_to_the_upper_class_on_anyones_turn():
    match = table(player(), player(owns=f"{UPPER[1]} M11"), player(owns=UPPER[2], oil=4))
    match.play(BO, Offer(ANN, lots("M17")))
    match.play(ANN, Accept())
    assert match.moves(BO) == [Sell("M11")]
    refused(match, BO, SellTo(ANN, ()), "Only an Upper Class player")
    match.play(BO, SellTo(CY, lots(oil=4)))
    refused(match, CY, Counter(lots(oil=3), lots("M11")), "accepted or declined")
    spurned = match.copy()
    spurned.play(CY, Decline())
    match.play(CY, Accept())
    assert (hand(match, BO), state_of(match).owners["M11"]) == ({"oil": 4}, CY)
    assert (hand(spurned, BO), "M11" in state_of(spurned).owners) == ({"oil": 2}, False)


def test_a_square_offered_to_the_table_goes_for_the_price_that_the_owner_takes():
    match = table(
        player(owns="L2"), player(steel=2), player(owns="L32 L33", widgets=1, oil=1), player(oil=1)
    )
    refused(match, CY, OfferSquare("L32"), "own turn")
    match.play(ANN, OfferSquare("L2"))
    match.play(CY, NamePrice(lots(oil=1, widgets=1)))
    refused(match, BO, NamePrice(lots(steel=3)), "1 Steel short")
    match.play(BO, NamePrice(lots(steel=2)))
    match.play(DI, Pass())
    best = SellTo(CY, lots(oil=1, widgets=1))
    assert match.moves(ANN) == [best, SellTo(BO, lots(steel=2)), Pass()]
    kept = match.copy()
    kept.play(ANN, Pass())
    match.play(ANN, best)
    assert (owned(kept), asked(kept)) == ({"L2"}, ("StartTurn", ANN))
    assert (hand(match), place(match, CY)[0]) == ({"oil": 1, "widgets": 1}, "middle")


def test_a_gift_is_told_as_a_gift():
    match = table(player(oil=1))
    match.play(BO, Offer(ANN, take=lots(oil=1)))
    match.play(ANN, Decline())
    match.play(ANN, Offer(BO, lots(oil=1)))
    match.play(BO, Accept())
    assert story(match).splitlines()[1:] == [
        "Bo asks Ann for 1 Oil as a gift.",
        "Ann declines Bo’s offer.",
        "Ann offers Bo 1 Oil as a gift.",
        "It is a deal: Bo gets 1 Oil.",
    ]

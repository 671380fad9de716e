"""Turns, industries, dividends, Markets, classes and victory."""

import pytest

import breakroom
from breakroom.games.class_struggle import (
    GAME,
    Buy,
    EndTurn,
    Exchange,
    Liquidate,
    Produce,
    Roll,
    Sell,
    Work,
)
from breakroom.games.class_struggle.victory import victors
from tests.games.class_struggle.table import (
    ANN,
    BO,
    CY,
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
    turn_is_over,
)
from tests.staging import stage, state_of, world_of


def test_everyone_starts_on_start_and_the_highest_throw_goes_first():
    throws = (6, 5, 1, 2, 5, 6, 2, 2, 3, 3)
    match = stage("class-struggle", 3, lambda state: None, dice=(*throws, 1, 1))
    assert [(place(match, s), hand(match, s)) for s in range(3)] == [(("lower", "L0"), {})] * 3
    assert match.waiting == (CY,)
    for seat in (CY, ANN, BO):
        assert (match.view(None).round, asked(match)) == (1, ("StartTurn", seat))
        match.play(seat, Roll())
        while asked(match)[0] != "StartTurn":
            match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    assert match.view(None).round == 2


def test_a_pawn_walks_round_its_own_ring_and_doubles_do_nothing():
    match = table(player("L38"), dice=(2, 2))
    match.play(ANN, Roll())
    assert logged(match, "Moved")[0].route == ("L39", "L0", "L1", "L2")
    assert hand(match) == {"steel": 1}
    assert turn_is_over(match)


@pytest.mark.parametrize(
    ("mine", "theirs", "gains"), [("", "", (1, 0)), ("", "L5", (1, 1)), ("L5", "", (2, 0))]
)
def test_work_pays_the_worker_and_the_owner_with_one_tap(mine, theirs, gains):
    match = table(player("L0", mine), player(owns=theirs), dice=(2, 3))
    match.play(ANN, Roll())
    assert tuple(hand(match, seat).get("steel", 0) for seat in (ANN, BO)) == gains
    assert turn_is_over(match)


def test_a_worker_who_could_buy_must_buy_or_work():
    match = landing("L11", player(power=3))
    assert match.moves(ANN) == [Work("L11"), Buy("L11")]
    refused(match, ANN, EndTurn(), "not optional")
    match.play(ANN, Work("L11"))
    assert (hand(match), owned(match), turn_is_over(match)) == ({"power": 4}, set(), True)


def test_an_owned_square_cannot_be_bought():
    match = landing("L5", player(steel=3), player(owns="L5"), pause=True)
    refused(match, ANN, Buy("L5"), "already has an owner")


def test_a_third_square_ranks_up_to_the_corner_with_no_draw_and_no_dividend():
    match = table(player("L5", "L2 L3", power=3), dice=(3, 3))
    match.play(ANN, Roll())
    match.play(ANN, Buy("L11"))
    assert (place(match), hand(match)) == (("middle", "M8"), {})
    assert not logged(match, "CardDrawn")
    assert turn_is_over(match)


def test_a_market_exchanges_and_liquidates_any_number_of_times():
    match = landing("L20", player(oil=9, automobiles=1, power=2))
    refused(match, ANN, Exchange("oil", "power", 4), "one Basic for another")
    refused(match, ANN, Exchange("oil", "widgets", 4), "one Basic for another")
    refused(match, ANN, Exchange("oil", "steel", 3), "rate here is 4")
    refused(match, ANN, Exchange("oil", "steel", 4, 3), "3 Oil short")
    refused(match, ANN, Liquidate("power"), "Only Intermediate and Advanced")
    refused(match, BO, Liquidate("widgets"), "not your turn")
    for move in (Exchange("oil", "uranium", 4, 2), Liquidate("automobiles"), Liquidate("widgets")):
        match.play(ANN, move)
    assert hand(match) == {"oil": 2, "steel": 3, "uranium": 2, "power": 2}


@pytest.mark.parametrize(
    ("square", "estate", "rate"), [("M16", MIDDLE[0], 3), ("U12", UPPER[0], 2)]
)
def test_inner_markets_have_better_rates(square, estate, rate):
    match = landing(square, player(owns=estate, uranium=3))
    match.play(ANN, Exchange("uranium", "oil", rate))
    assert (hand(match)["oil"], hand(match).get("uranium", 0)) == (1, 3 - rate)


def test_a_market_is_one_visit_before_or_after_the_adjacent_square():
    before = landing("M16", player(owns=MIDDLE[0], steel=6), pause=True)
    before.play(ANN, Exchange("steel", "oil", 3))
    before.play(ANN, Produce("L21"))
    refused(before, ANN, Exchange("steel", "oil", 3), "in one visit")
    later = landing("M16", player(owns=MIDDLE[0], steel=3, oil=1))
    later.play(ANN, Produce("L21"))
    later.play(ANN, Exchange("steel", "oil", 3))
    assert hand(later) == {"oil": 1, "power": 2}


@pytest.mark.parametrize(("mine", "theirs", "widgets"), [("", "M5", (1, 1)), ("M5", "", (2, 0))])
def test_a_factory_makes_one_batch_and_pays_its_owner(mine, theirs, widgets):
    ann = player(owns=f"{MIDDLE[0]} {mine}", steel=4, power=2)
    match = landing("M5", ann, player(owns=theirs), pause=True)
    match.play(ANN, Produce("M5"))
    assert hand(match) == {"steel": 2, "power": 1, "widgets": widgets[0]}
    assert hand(match, BO).get("widgets", 0) == widgets[1]
    refused(match, ANN, Produce("M5"), "used this square already")


@pytest.mark.parametrize(
    ("square", "paid", "made"),
    [
        ("M6", {"uranium": 2, "power": 1}, {"munitions": 1}),
        ("M9", {"rare_metal": 2, "power": 1}, {"microchips": 1}),
        ("M7", {"steel": 1}, {"power": 2}),
        ("M23", {"uranium": 1}, {"power": 2}),
        ("U19", {"rare_metal": 1}, {"power": 2}),
        ("U4", {"widgets": 1, "steel": 1, "oil": 1, "power": 1}, {"automobiles": 1}),
        ("U5", {"munitions": 1, "uranium": 1, "steel": 1, "power": 1}, {"weapons": 1}),
        ("U7", {"microchips": 1, "rare_metal": 1, "oil": 1, "power": 1}, {"computers": 1}),
    ],
)
def test_each_recipe(square, paid, made):
    match = landing(square, player(owns=(UPPER if "U" in square else MIDDLE)[0], **paid))
    match.play(ANN, Produce(square))
    assert hand(match) == made


@pytest.mark.parametrize(
    ("on", "square", "price", "resale"),
    [
        ("M6", "L7", {"oil": 3}, {"oil": 1}),
        ("M16", "L21", {"power": 3}, {"power": 1}),
        ("M6", "M6", {"munitions": 3}, {"munitions": 1}),
        ("M7", "M7", {"steel": 5}, {"steel": 2}),
        ("U8", "M11", {"oil": 5}, {"oil": 2}),
        ("U7", "U7", {"computers": 3}, {"computers": 1}),
    ],
)
def test_prices_and_resale(on, square, price, resale):
    match = landing(on, player(owns=(UPPER if "U" in on else MIDDLE)[0], **price), pause=True)
    match.play(ANN, Buy(square))
    assert (hand(match), square in owned(match)) == ({}, True)
    match.play(ANN, Sell(square))
    assert (hand(match), square in state_of(match).owners) == (resale, False)


def test_buying_and_producing_at_one_square_do_not_go_together():
    match = landing("M5", player(owns=MIDDLE[0], steel=2, power=1, widgets=2), pause=True)
    match.play(ANN, Produce("M5"))
    refused(match, ANN, Buy("M5"), "used this square already")


def test_a_corner_pays_both_dividends_but_neither_twice():
    match = landing("M0", player(owns="L1 L39 L3", oil=1))
    assert hand(match) == {"oil": 1, "power": 1, "rare_metal": 1}
    match.play(ANN, Produce("L1"))
    assert hand(match) == {"power": 3, "rare_metal": 1}


def test_only_one_adjacent_square_may_be_used_and_the_middle_class_never_works():
    match = landing("M16", player(owns=MIDDLE[0], power=3, rare_metal=3), pause=True)
    refused(match, ANN, Work("L19"), "not a choice")
    match.play(ANN, Buy("L19"))
    refused(match, ANN, Buy("L21"), "one adjacent square")


def test_the_upper_class_reaches_the_middle_ring_only_and_its_own_ring_pays_nothing_passively():
    ann = player(owns=f"{UPPER[0]} U4 M5 L6", steel=2, power=1, uranium=3)
    match = landing("U4", ann, pause=True)
    assert hand(match) == {"steel": 2, "power": 1, "uranium": 3, "widgets": 1}
    assert {use.square for use in match.view(ANN).uses} == {"U4", "M5"}
    match.play(ANN, Produce("M5"))
    assert hand(match) == {"uranium": 3, "widgets": 2}


def test_an_adjacent_class_struggle_means_nothing_to_the_upper_class():
    assert turn_is_over(landing("U2", player(owns=UPPER[0])))


def test_plants_and_debt_traps_are_not_intermediate_squares():
    assert PACK.rank(["L1", "L2", "L3", "L4", "M1", "M7", "M23", "M11"]) == "middle"
    assert PACK.rank(["L1", "L2", "L3", "L4", "M1", "M2"]) == "upper"


def test_nobody_buys_past_twenty_flags():
    estate = " ".join(site.id for site in PACK.rings["lower"][12:34] if site.kind in PACK.prices)
    match = landing("M6", player(owns=estate, oil=3), pause=True)
    refused(match, ANN, Buy("L7"), "All 20 of your flags")


def test_the_view_says_what_each_use_costs_gives_and_lacks():
    match = landing("M5", player(owns=f"{MIDDLE[0]} M5", steel=2, uranium=3))
    make, buy, beside = match.view(ANN).uses
    assert (make.cost, make.gain) == (lots(steel=2, power=1), lots(widgets=2))
    assert (make.missing, make.blocked) == (lots(power=1), "You are 1 Power short.")
    assert (buy.blocked, beside.blocked) == ("It already has an owner.", "")
    assert match.moves(ANN) == [beside.move, EndTurn()]
    assert (match.view(BO).uses, match.view(BO).players[ANN].lacks.intermediate) == ((), 1)


def test_a_player_one_card_short_is_asked_only_if_a_rival_could_supply_it():
    ann = player(steel=2, oil=1)
    assert turn_is_over(landing("L5", ann))
    assert asked(landing("L5", ann, player(steel=1))) == ("Act", ANN)


def test_roll_for_me_answers_only_where_there_is_no_choice():
    def order(match):
        return GAME.obey(world_of(match), ANN, "roll")

    assert order(table()) == Roll()
    assert order(landing("L5", player(steel=2, oil=1), player(steel=1))) == Work("L5")
    assert order(landing("L5", player(steel=3))) is None
    assert order(landing("L5", player(), pause=True)) is None
    assert order(landing("L20", player(weapons=1))) is None
    assert order(landing("L10", player(), top=["speeding_ticket"])) is None


@pytest.mark.parametrize(
    ("players", "cars", "others"), [(3, 15, 10), (4, 16, 12), (6, 24, 18), (8, 32, 24)]
)
def test_targets_grow_with_the_table_except_in_the_short_game(players, cars, others):
    def goals(**options):
        return [t.cards for t in table(players=players, options=options).view(None).targets]

    assert goals() == [{"automobiles": cars}, {"weapons": others}, {"computers": others}]
    assert goals(short_game=True) == [{"automobiles": 4}, {"weapons": 3}, {"computers": 3}]
    assert goals(coups=True)[3:] == [
        {"automobiles": 3 * players, "weapons": players},
        {"automobiles": 2 * players, "computers": 2 * players},
        {"computers": 2 * players, "weapons": 2 * players},
    ]


def test_a_coup_wins_only_with_coups_on_and_only_the_upper_class_wins():
    def after_the_eighth_weapon(**options):
        inputs = {"munitions": 1, "uranium": 1, "steel": 1, "power": 1}
        ann = player(owns=UPPER[0], computers=8, weapons=7, **inputs)
        match = landing("U5", ann, players=4, options=options)
        match.play(ANN, Produce("U5"))
        return match.result

    assert after_the_eighth_weapon() is None
    result = after_the_eighth_weapon(coups=True)
    assert (result.winners, result.scores[0]) == ((ANN,), 100)
    assert result.reason == "Deep State Coup with 8 Weapons and 8 Computers"
    middle = landing("M6", player(owns=MIDDLE[0], weapons=12), players=4)
    assert victors(world_of(middle)) == {}


def test_the_short_game_has_no_coups():
    with pytest.raises(ValueError, match="short game has no coups"):
        breakroom.new("class-struggle", 3, options={"coups": True, "short_game": True})


def test_a_dividend_wins_on_another_players_turn_and_a_tie_is_shared():
    inputs = {"munitions": 1, "uranium": 1, "steel": 1, "power": 1}
    bo = player(owns=f"{UPPER[1]} U5", weapons=9)
    for held, winners in ((0, (BO,)), (9, (ANN, BO))):
        match = landing("U5", player(owns=UPPER[0], weapons=held, **inputs), bo)
        match.play(ANN, Produce("U5"))
        assert match.result.winners == winners

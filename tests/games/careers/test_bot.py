from random import Random

import pytest

import breakroom
from breakroom.games.careers import (
    GAME,
    Accept,
    Bargain,
    Buy,
    Claim,
    DeclareBankruptcy,
    Decline,
    Enter,
    Graduate,
    Lot,
    Offer,
    Pass,
    PlayExperience,
    PlayOpportunity,
    Plead,
    Repay,
    SellPolicy,
    Throw,
)
from breakroom.games.careers.board import Split
from tests.games.careers.table import ann, bo, play, table
from tests.staging import world_of

BALANCED = {"formula": Split(34, 33, 33)}


def choice(match, level="normal", seed=1):
    return breakroom.bot(level, seed).choose(match.seat(match.waiting[0]))


@pytest.mark.parametrize(("rival", "least"), [("random", 27), ("easy", 19)])
def test_normal_beats_weaker_bots(rival, least):
    wins = 0
    for seed in range(30):
        match = breakroom.new("careers", 2, seed, {"points": 60})
        bots = [breakroom.bot("normal" if s == seed % 2 else rival, seed) for s in range(2)]
        while match.result is None:
            seat = match.waiting[0]
            match.play(seat, bots[seat].choose(match.seat(seat)))
        wins += match.result.winners == (seed % 2,)
    assert wins >= least


@pytest.mark.parametrize(
    ("formula", "gives"),
    [(Split(0, 100, 0), "happiness"), (Split(0, 0, 100), "fame"), (Split(100, 0, 0), "cash")],
)
def test_it_picks_the_company_that_gives_what_it_lacks(formula, gives):
    match = table({"formula": formula, "cash": 12000, "cards": ["golden-company"]})
    best = {"happiness": {"4", "18", "33"}, "fame": {"24", "27", "36", "40"}, "cash": {"33", "13"}}
    assert choice(match) in {PlayOpportunity("golden-company", to) for to in best[gives]}


def test_it_enters_a_path_only_if_it_helps():
    assert choice(table({"square": 18, "formula": Split(0, 100, 0)})) == Enter("disney", 500)
    assert choice(table({"square": 18, "formula": Split(0, 0, 20)})) == Throw()


@pytest.mark.parametrize(
    ("formula", "degrees"),
    [(Split(0, 0, 30), {"aerospace", "business"}), (Split(30, 0, 0), {"marketing"})],
)
def test_it_takes_the_degree_that_opens_what_it_lacks(formula, degrees):
    match = play(table({"square": "university-11", "formula": formula}, dice=[4]), Throw())
    assert choice(match) in set(map(Graduate, degrees))


def test_it_saves_experience_until_there_is_something_to_dodge():
    rich = {**BALANCED, "cash": 25000, "fame": 25, "cards": ["exp-3"]}
    assert choice(table({**rich, "square": "spacex-2"})) == PlayExperience("exp-3")
    assert choice(table({**rich, "square": 5})) == Throw()


def test_it_insures_when_it_has_much_to_lose():
    sheet = {"square": 27, "formula": Split(70, 65, 65), "cash": 9000}
    assert choice(play(table(sheet, dice=[1, 1]), Throw())) == Pass()
    assert choice(play(table({**sheet, "cash": 60000, "fame": 50}, dice=[1, 1]), Throw())) == Buy(
        "29", 1
    )
    insured = {**BALANCED, "cash": 30000, "policies": 1}
    assert isinstance(
        choice(play(table({**insured, "square": "spacex-3"}, dice=[1]), Throw())), Claim
    )
    assert choice(play(table({**insured, "square": 15}, dice=[1, 1]), Throw())) == Pass()


def test_it_buys_the_points_that_win():
    sheet = {"square": 37, "formula": Split(10, 20, 0), "cash": 19000, "happiness": 13}
    assert choice(play(table(sheet, {"square": 1}, dice=[1, 1]), Throw())) == Buy("39", 8)


def offered(give, take):
    mine = {"cash": 20000, "policies": 1, "cards": ["exp-1", "gamble"]}
    bots = {**BALANCED, "cash": 15000, "policies": 1, "cards": ["wild-any", "exp-2", "payday"]}
    lots = [tuple(Lot(*lot) for lot in side.items()) for side in (give, take)]
    return play(table(mine, bots), Offer(1, *lots))


@pytest.mark.parametrize(
    ("give", "take"),
    [
        ({}, {"cash": 100}),
        ({"cash": 1000}, {"cash": 1100}),
        ({}, {"loan": 5000}),
        ({"cash": 2000}, {"loan": 12000}),
        ({"cash": 1000, "exp-1": 1}, {"loan": 5000}),
        ({"loan": 20000}, {"exp-2": 1}),
        ({"loan": 10000}, {"cash": 1000}),
        ({"loan": 19000, "cash": 100}, {}),
        ({"loan": 5000}, {"loan": 4000}),
        ({"exp-1": 1}, {"wild-any": 1}),
        ({"cash": 3600}, {"experience": 1}),
        ({"cash": 3500}, {"policy": 1}),
        ({"policy": 1}, {"cash": 5000}),
        ({"cash": 4000}, {"payday": 1}),
        ({"gamble": 1}, {"cash": 2000}),
    ],
)
def test_no_bot_can_be_fleeced(give, take):
    match = offered(give, take)
    assert choice(match) == Decline()
    assert GAME.slips(match.seat(1)) == [Decline()]
    assert breakroom.bot("expert:24", 1).choose(match.seat(1)) == Decline()


@pytest.mark.parametrize(
    ("give", "take"),
    [({"cash": 100}, {}), ({"cash": 5000}, {"exp-2": 1}), ({"policy": 1}, {"cash": 3000})],
)
def test_it_takes_a_good_deal(give, take):
    assert choice(offered(give, take)) == Accept()


def test_no_deal_that_it_accepts_can_be_undone_at_a_profit():
    rng, accepted = Random(4), 0
    for _ in range(150):
        item = rng.choice(["exp-2", "wild-any", "payday", "policy"])
        price = rng.randrange(1000, 12000, 100)
        match = offered({"cash": price}, {item: 1})
        if choice(match) == Accept():
            accepted += 1
            play(match, Accept(), Offer(1, (Lot(item),), (Lot("cash", price),)))
            assert choice(match) == Decline()
    assert accepted


def test_it_does_not_deal_with_a_rival_who_is_close_to_winning():
    match = table({"cash": 60000, "fame": 30}, {**BALANCED, "cards": ["exp-2"]})
    assert choice(play(match, Offer(1, (Lot("cash", 9000),), (Lot("exp-2"),)))) == Decline()


@pytest.mark.parametrize(
    ("sheet", "item"),
    [
        ({"square": "google-12"}, "exp-2"),
        ({"square": "google-12"}, "experience"),
        ({"square": "spacex-4"}, "wild-one"),
        ({"square": 40, "salary": 16000}, "exp-2"),
    ],
)
def test_it_charges_for_the_prize_that_a_card_would_reach(sheet, item):
    def answer(**where):
        match = table({**sheet, **where, "cash": 9000}, {**BALANCED, "cards": [card]})
        return choice(play(match, Offer(1, (Lot("cash", 8000),), (Lot(item),))))

    card = "exp-2" if item == "experience" else item
    assert (answer(), answer(square="university-1")) == (Decline(), Accept())


def test_it_pays_no_cash_for_cards_when_cash_is_the_score():
    match = table({"cards": ["wild-any"]}, {"cash": 20000}, options={"minutes": 30})
    assert choice(play(match, Offer(1, (Lot("wild-any"),), (Lot("cash", 1400),)))) == Decline()


def test_it_sells_policies_to_complete_its_formula_or_at_the_final_count():
    nearly = {**BALANCED, "cash": 28000, "happiness": 33, "fame": 33, "policies": 2}
    assert choice(table(nearly)) == SellPolicy()
    assert choice(table({**nearly, "policies": 1})) == Throw()
    assert choice(table({**nearly, "fame": 20})) == Throw()
    assert choice(table({"policies": 1}, options={"timed_rounds": 1})) == SellPolicy()
    assert choice(table({"policies": 1}, options={"timed_rounds": 2})) == Throw()


@pytest.mark.parametrize(("fame", "pays"), [(0, True), (90, False)])
def test_it_buys_no_mercy_from_a_rival_who_is_close_to_winning(fame, pays):
    victim = {**BALANCED, "square": "google-12", "cash": 12000}
    match = table({"square": "google-11", "fame": fame}, victim, dice=[1])
    assert isinstance(choice(play(match, Throw(), Bargain(1))), Plead) == pays


def test_it_keeps_its_wild_cards_out_of_a_forced_sale_if_it_can():
    debtor = {**BALANCED, "square": 15, "cash": 400, "fame": 20, "cards": ["wild-any", "gamble"]}
    assert choice(play(table(debtor, dice=[1, 1]), Throw())).give == (Lot("gamble"),)


def test_it_sells_mercy_only_at_a_fair_price():
    match = table({"square": 34, **BALANCED}, {"square": 37, **BALANCED}, dice=[1, 2])
    assert choice(play(match, Throw())) == Bargain(1)
    play(match, Bargain(1))
    assert choice(play(match.copy(), Plead((Lot("cash", 100),)))) == Decline()
    assert choice(play(match, Plead((Lot("cash", 2000),)))) == Accept()


def test_it_sells_cards_to_stay_solvent_and_repays_what_it_borrows():
    debtor = {**BALANCED, "square": 15, "cash": 0, "fame": 20, "cards": ["exp-1", "exp-2"]}
    match = play(table(debtor, {**BALANCED, "cash": 9000}, dice=[1, 1]), Throw())
    play(match, choice(match))
    play(match, choice(match))
    assert (ann(match).fame, bo(match).cash) == (20, 8500)
    assert choice(table({**BALANCED, "cash": 9000, "loans": [0, 700]})) == Repay(1, 700)


def test_it_gives_up_when_nobody_will_help():
    match = play(table({**BALANCED, "square": 15, "cash": 0, "fame": 20}, dice=[1, 1]), Throw())
    assert choice(play(match, choice(match), Decline())) == DeclareBankruptcy()


def test_prospects_follow_the_formula_and_not_the_total():
    near = {**BALANCED, "cash": 25000, "happiness": 25, "fame": 25}
    ahead, behind = GAME.prospects(world_of(table(near, {**BALANCED, "fame": 120})))
    assert ahead > 0.8 > behind


def test_expert_sees_the_bill_that_waits_past_an_exit():
    poor = {**BALANCED, "square": "university-10", "cash": 500, "happiness": 20, "fame": 20}
    match = table({**poor, "cards": ["exp-2", "exp-4"]})
    assert PlayExperience("exp-2") in match.moves(0)
    assert choice(match, "expert:50") != PlayExperience("exp-2")


def test_expert_spends_a_card_that_brings_another_and_costs_no_throw():
    match = table({**BALANCED, "square": 8, "cash": 9000, "cards": ["knocks"]})
    assert choice(match, "expert:50") == PlayOpportunity("knocks")


def test_expert_finds_a_win_that_takes_two_gains_at_once():
    nearly = {**BALANCED, "square": "lister-6", "cash": 40000, "happiness": 29, "fame": 31}
    match = table({**nearly, "cards": ["exp-1"]}, {**BALANCED, "cash": 30000, "fame": 33})
    assert play(match, choice(match, "expert:50")).result.winners == (0,)


def test_a_character_takes_the_degrees_that_its_next_level_asks_for():
    def degrees(level):
        badge = {"specialty": "agronomy", "side_interest": "journalism", "level": level}
        sheet = {**BALANCED, "square": "university-11", "cash": 9000}
        match = play(table(sheet, dice=[4], options={"characters": [badge, {}]}), Throw())
        return {choice(match, seed=seed).programme for seed in range(12)}

    assert degrees("entry") == {"agronomy", "journalism"}
    # The step from Director to VP asks for no degree.
    assert not degrees("director") & {"agronomy", "journalism"}

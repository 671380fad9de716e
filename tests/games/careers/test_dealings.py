"""Insurance, debts, trades, loans, bumping and backstabbing."""

from random import Random

import pytest

import breakroom
from breakroom import to_data
from breakroom.engine import prompts
from breakroom.games.careers import (
    Accept,
    Bargain,
    Bump,
    Buy,
    Claim,
    DeclareBankruptcy,
    Decline,
    Lot,
    Offer,
    Pass,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Plead,
    Repay,
    Resign,
    SellPolicy,
    Stab,
    Throw,
)
from tests.games.careers.kit import audit, cards
from tests.games.careers.table import ann, asked, bo, hand, idle, play, refused, table
from tests.staging import NAMES, state_of, story, world_of


def cash(amount):
    return (Lot("cash", amount),)


@pytest.mark.parametrize(
    ("answer", "left", "policies"),
    [(Claim(renew=True), 7000, 1), (Claim(), 12000, 0), (Pass(), 0, 1)],
)
def test_a_policy_cancels_a_loss_and_may_be_renewed(answer, left, policies):
    match = table({"square": "spacex-3", "cash": 12000, "policies": 1}, dice=[1])
    player = ann(play(match, Throw(), answer))
    assert (player.cash, player.policies, player.square) == (left, policies, "spacex-4")


def test_a_policy_keeps_the_gains_of_the_square():
    match = play(table({"square": "facebook-7", "happiness": 9, "policies": 2}, dice=[1]), Throw())
    refused(match, Claim(renew=True), r"\$5,000 in cash")
    player = ann(play(match, Claim()))
    assert (player.fame, player.happiness, player.policies) == (10, 9, 1)


@pytest.mark.parametrize(
    ("square", "dice"),
    [(15, [1, 1]), (8, [1, 2, 1]), ("amazon-5", [1]), ("spacex-2", [1]), ("google-2", [1])],
)
def test_bills_salary_cuts_and_fame_are_covered(square, dice):
    match = table({"square": square, "policies": 1, "fame": 5}, dice=dice)
    player = ann(play(match, Throw(), Claim()))
    assert (player.cash, player.salary, player.fame, player.held) == (2000, 2000, 5, False)


def test_the_store_sells_several_policies_and_its_card_is_not_one():
    match = play(table({"square": 27, "cash": 10000}, dice=[1, 1]), Throw(), Buy("29", 2))
    assert (ann(match).policies, ann(match).cash) == (2, 0)
    assert (
        ann(play(table({"square": 15, "cards": ["insurance"]}, dice=[1, 1]), Throw())).cash == 1500
    )


def taxed():
    sheet = {"salary": 12000, "cash": 3000, "policies": 1, "happiness": 8, "fame": 9}
    record = {"degrees": {"law": 3}, "trips": {"fmc": 1}, "bought_licence": True}
    match = table({**sheet, **record, "cards": ["exp-1", "payday"]}, dice=[1, 1])
    play(match, Throw())
    assert match.moves(0) == [SellPolicy(), DeclareBankruptcy()]
    assert ann(play(match, SellPolicy())).cash == 6500
    return match


def test_tax_cannot_be_insured_but_can_be_met_by_selling_and_borrowing():
    match = play(taxed(), Offer(1, take=(Lot("loan", 700),)), Accept())
    assert (ann(match).cash, ann(match).loans, bo(match).cash) == (0, [0, 700], 1300)
    assert asked(match) == (1, "TakeTurn")


def test_bankruptcy_keeps_only_degrees_and_trips():
    match = play(taxed(), Offer(1, take=(Lot("loan", 700),)), Decline(), DeclareBankruptcy())
    p = ann(match)
    assert (p.square, p.cash, p.salary, p.happiness, p.fame) == ("0", 2000, 2000, 0, 0)
    assert (hand(p), hand(p, "opportunity"), p.degrees, p.trips) == ([], [], {"law": 3}, {"fmc": 1})
    sheet = match.view(0).players[0]
    assert (sheet.may_retire, sheet.pharmacist, match.waiting) == (True, False, (1,))
    assert state_of(match).decks["experience"].discards == ["exp-1"]


def test_voluntary_bankruptcy_ends_the_turn_and_cancels_loans_both_ways():
    sheet = {"square": 21, "held": True, "policies": 2, "loans": [0, 500]}
    match = play(table(sheet, {"loans": [900, 0]}), DeclareBankruptcy())
    assert (ann(match).loans, bo(match).loans) == ([0, 0], [0, 0])
    assert (ann(match).policies, ann(match).held, match.waiting) == (0, False, (1,))


def test_a_debt_at_the_end_of_a_ride_is_settled_before_anyone_is_bumped():
    sheet = {"square": 1, "cash": 0, "cards": ["payday"]}
    match = play(table(sheet, {"square": 17}, dice=[1, 1, 2, 3]), Throw())
    broke = play(match.copy(), DeclareBankruptcy())
    assert (ann(broke).square, bo(broke).square, asked(broke)) == ("0", "17", (1, "TakeTurn"))
    play(match, Offer(1, (Lot("payday"),), cash(500)), Accept())
    assert (ann(match).cash, asked(match)) == (0, (0, "Bumping"))


def test_pay_or_unemployment_is_a_choice_and_never_forces_bankruptcy():
    match = play(table({"square": "google-2"}, dice=[1]), Throw())
    assert ann(play(match.copy(), Pay(2000))).square == "google-3"
    assert (ann(play(match, Resign())).square, ann(match).cash) == ("21", 2000)
    assert play(table({"square": "university-5"}, dice=[1]), Throw()).moves(0) == [Resign()]


def test_a_loan_is_repaid_at_will():
    match = play(table({}), Offer(1, take=(Lot("loan", 1500),)), Accept())
    assert match.view(0).players[0].points.cash == 2
    refused(match, Repay(1, 1600), r"up to \$1,500")
    refused(match, Repay(0, 100), "takes a loan")
    play(match, Repay(1, 1000))
    assert (ann(match).cash, ann(match).loans, bo(match).cash) == (2500, [0, 500], 1500)


def test_a_traded_card_can_be_played_at_once():
    match = table({"policies": 1}, {"cards": ["exp-5"]})
    play(match, Offer(1, (Lot("policy"),), (Lot("exp-5"), Lot("cash", 300))), Accept())
    assert (ann(match).policies, bo(match).policies, ann(match).cash) == (0, 1, 2300)
    assert ann(play(match, PlayExperience("exp-5"))).square == "5"


@pytest.mark.parametrize(
    ("offer", "why"),
    [
        (Offer(1, (Lot("happiness"),)), "Only cash, loans, cards and policies"),
        (Offer(1, cash(150)), "multiples of"),
        (Offer(1, (*cash(1500), Lot("loan", 600))), r"You have only \$2,000"),
        (Offer(1, take=cash(2100)), r"They have only \$2,000"),
        (Offer(1, take=(Lot("experience"),)), "They have only 0 Experience cards"),
        (Offer(1, (Lot("exp-2"),)), "You do not hold"),
        (Offer(1, (Lot("exp-1"), Lot("experience"))), "You have only 1 Experience card"),
        (Offer(0, cash(100)), "one other player"),
        (SellPolicy(), "no policy"),
    ],
)
def test_a_bad_deal_is_refused_with_its_rule(offer, why):
    refused(table({"cards": ["exp-1"]}), offer, why)


def test_dealing_is_for_the_start_of_ones_own_turn_and_offers_are_capped():
    match = table({"square": 30}, {"policies": 1}, dice=[1, 1])
    for move in (Offer(0, cash(100)), SellPolicy(), DeclareBankruptcy()):
        refused(match, move, "start of your turn", seat=1)
    play(match, *[Offer(1, take=cash(100)), Decline()] * 3)
    refused(match, Offer(1, take=cash(100)), "3 offers")
    refused(play(match, Throw()), DeclareBankruptcy(), "start of your turn")


def test_a_third_party_never_learns_the_faces_in_a_deal():
    seen = []
    for mine, theirs in (("exp-1", "payday"), ("wild-any", "travel")):
        match = table({"cards": [mine]}, {"cards": [theirs]}, {})
        play(match, Offer(1, (Lot(mine),), (Lot(theirs),)))
        during = [match.view(2), match.view(None), state_of(match.imagine(2, 5)).offer]
        seen.append(to_data([during, play(match, Accept()).view(2), match.log(2)]))
        assert match.view(0).players[1].known_cards == (mine,)
    assert seen[0] == seen[1]


def test_asking_for_a_card_does_not_reveal_whether_it_is_held():
    seen = []
    for theirs in ("payday", "travel"):
        match = table({}, {"cards": [theirs]})
        forms = prompts.side_forms(match, 0, NAMES)
        play(match, Offer(1, cash(100), (Lot("payday"),)))
        assert (Accept() in match.moves(1)) == (theirs == "payday")
        seen.append((forms, match.view(0), play(match, Decline()).log(0)))
    assert seen[0] == seen[1]


def test_an_imagined_hand_keeps_the_cards_that_the_seat_has_seen():
    match = table({"cards": ["wild-any", "exp-1"]}, {}, {})
    play(match, Offer(1, (Lot("wild-any"),), cash(2000)))
    for seed in range(10):
        assert hand(bo(play(match.imagine(1, seed), Accept()))) == ["wild-any"]
    play(match, Accept())
    assert all(hand(bo(match.imagine(0, seed))) == ["wild-any"] for seed in range(10))
    assert any(hand(bo(match.imagine(2, seed))) != ["wild-any"] for seed in range(10))


def test_hands_and_what_is_known_of_them_stay_sound_through_constant_trading():
    match, rng = breakroom.new("careers", 3, 2, {"timed_rounds": 40}), Random(2)
    deck, settled = cards(world_of(match)), 0

    def some(seat):
        hands = state_of(match).players[seat].hands
        picks = [rng.choice([name, *held.cards]) for name, held in hands.items() if held.cards]
        return tuple(Lot(item) for item in picks if rng.random() < 0.7)

    while match.result is None:
        seat = match.waiting[0]
        to = (seat + rng.choice([1, 2])) % 3
        offer = Offer(to, some(seat), some(to))
        trading = match.view(seat).offers_left and (offer.give or offer.take)
        move = offer if trading else rng.choice(match.moves(seat))
        settled += move == Accept()
        match.play(seat, move)
        viewer = rng.randrange(3)
        dream = match.imagine(viewer, 1)
        assert (dream.view(viewer), dream.moves(viewer)) == (
            match.view(viewer),
            match.moves(viewer),
        )
        if dream.result is None:
            play(dream, dream.moves(dream.waiting[0])[0])
        for each in (match, dream):
            audit(world_of(each))
            assert cards(world_of(each)) == deck
    assert settled > 50


def crowded(*others):
    return play(table({"square": 34}, *others, dice=[1, 2]), Throw())


def test_bumping_comes_after_the_square_and_takes_one_victim_without_salary():
    match = crowded({"square": 37}, {"square": 37})
    assert len(hand(ann(match), "opportunity")) == 1
    assert bo(play(match.copy(), Pass())).square == "37"
    play(match, Bump(1))
    assert [player.square for player in state_of(match).players] == ["37", "21", "37"]
    assert (bo(match).held, bo(match).cash, match.waiting) == (True, 2000, (1,))


def test_a_victim_may_make_one_offer():
    match = play(crowded({"square": 37, "cards": ["exp-6"]}), Bargain(1))
    refused(match, Plead(cash(2100)), "You have only")
    refused(match, Plead((Lot("loan", 100),)), "not a loan")
    assert play(match.copy(), Pass()).moves(0) == [Bump(1), Pass()]
    play(match, Plead((*cash(500), Lot("exp-6"))))
    assert play(match.copy(), Decline()).moves(0) == [Bump(1), Pass()]
    play(match, Accept())
    assert (bo(match).square, ann(match).cash, hand(ann(match))) == ("37", 2500, ["exp-6"])


def test_bumping_works_on_paths_but_only_where_a_move_ends():
    match = play(table({"square": "fmc-1"}, {"square": "fmc-3"}, dice=[2]), Throw(), Bump(1))
    assert bo(match).square == "21"
    passing = table({"cards": ["fmc"]}, {"square": 4}, dice=[1])
    assert asked(play(passing, PlayOpportunity("fmc"))) == (1, "TakeTurn")


@pytest.mark.parametrize(
    ("start", "square", "dice"), [(7, 9, [1, 1]), (19, 21, [1, 1]), ("espn-5", 9, [1])]
)
def test_nobody_is_bumped_from_hospital_or_unemployment(start, square, dice):
    match = play(table({"square": start}, {"square": square}, dice=dice), Throw())
    assert asked(match) == (1, "TakeTurn")


def test_a_backstab_hits_a_former_employee_whose_policy_is_no_help():
    victim = {"square": 34, "happiness": 7, "trips": {"amazon": 1}, "policies": 1}
    match = play(table({"square": "amazon-8", "happiness": 10}, victim, {}, dice=[1]), Throw())
    refused(match, Stab(2), "current or former employee")
    assert ann(play(match.copy(), Pass())).happiness == 10
    p = bo(play(match, Stab(1)))
    assert (ann(match).happiness, p.happiness, p.square, p.cash, p.policies) == (
        6,
        0,
        "21",
        2000,
        1,
    )
    assert "Ann backstabs Bo." in story(match)


def test_a_current_employee_can_be_stabbed_and_the_stabber_may_insure():
    sheet = {"square": "amazon-8", "happiness": 2, "policies": 1}
    match = table(sheet, {"square": "amazon-1", "happiness": 20}, dice=[1])
    play(match, Throw(), Stab(1), Claim())
    assert (ann(match).happiness, bo(match).happiness) == (2, 8)


def test_nobody_is_asked_to_stab_with_no_colleague():
    assert idle(play(table({"square": "amazon-8"}, dice=[1]), Throw())).waiting == (0,)

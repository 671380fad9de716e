"""Moving round the border and through the paths."""

import pytest

from breakroom.games.careers import (
    Buy,
    Discard,
    Enter,
    Gamble,
    Graduate,
    MoveOn,
    Pass,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Retire,
    Stay,
    TakeShortcut,
    Throw,
)
from breakroom.games.careers.events import Moved
from tests.games.careers.table import ann, asked, bo, hand, idle, play, refused, table
from tests.staging import story


def landing(square, *dice, **sheet):
    """Ann has just thrown 1 + 1 onto this border square."""
    return play(table({"square": (square - 2) % 42, **sheet}, dice=[1, 1, *dice]), Throw())


def stepping(square, *dice, others=(), **sheet):
    return play(table({"square": square, **sheet}, *others, dice=dice), Throw())


def test_a_routine_turn_is_one_move_and_a_double_gives_no_other():
    match = table({}, dice=[4, 4])
    assert (ann(match).cash, ann(match).salary, match.moves(0)) == (2000, 2000, [Throw()])
    assert asked(play(match, Throw())) == (1, "TakeTurn")
    assert Moved(0, "0", tuple("12345678"), "dice", (4, 4)) in match.log(None)


@pytest.mark.parametrize(
    ("salary", "tax"),
    [(3000, 600), (4000, 1600), (10000, 4000), (11000, 6600), (20000, 12000), (21000, 18900)],
)
def test_income_tax_is_a_flat_share_by_bracket(salary, tax):
    assert ann(landing(2, salary=salary, cash=50000)).cash == 50000 - tax


@pytest.mark.parametrize(
    ("square", "dice", "paid"),
    [(26, [3], 1200), (17, [], 1200), (23, [], 2500), (38, [3, 4], 3500), (11, [4], 4000)],
)
def test_bills_round_down_to_a_hundred(square, dice, paid):
    assert ann(landing(square, *dice, cash=4100, salary=5000)).cash == 4100 - paid


def test_divorce_takes_a_tenth_of_salary_for_each_pip():
    assert ann(landing(38, 4, 5, cash=6000, salary=5000)).cash == 1500


def test_a_halved_salary_rounds_up_and_other_halves_round_the_loss_down():
    assert ann(stepping("amazon-5", 1, salary=5000)).salary == 3000
    assert ann(stepping("amazon-5", 1, salary=1000)).salary == 1000
    assert ann(stepping("lister-10", 1, fame=7)).fame == 4
    assert ann(stepping("fmc-10", 1, cash=2500)).cash == 1300


def test_payday_pays_once_for_passing_and_twice_for_landing():
    match = stepping(38, 1, 3, 1, 4, salary=4000, cash=0)
    assert ann(match).cash == 8000
    match = stepping(38, 1, 4, salary=4000, cash=0)
    assert (ann(match).cash, len(hand(ann(match), "opportunity"))) == (4000, 1)
    assert ann(stepping(0, 1, 4)).cash == 2000


def test_a_train_rides_to_the_next_station_past_payday_and_throws_again():
    player = ann(stepping(31, 1, 3, 2, 3))
    assert (player.square, player.cash, len(hand(player, "opportunity"))) == ("8", 4000, 1)


def test_the_new_throw_may_ride_again():
    assert ann(stepping(1, 1, 1, 4, 6, 1, 1)).square == "37"


def test_a_whole_trip_through_a_company():
    match = table({"square": 4}, dice=[4, 5, 4])
    refused(match, Enter("fmc", 0), r"Your fee for FMC is \$1,000")
    play(idle(play(idle(play(match, Enter("fmc", 1000))), Throw())), Throw())
    player = ann(match)
    assert (player.square, player.cash, player.happiness, player.fame) == ("5", 6000, 2, 4)
    assert (player.trips, len(hand(player)), len(hand(player, "opportunity"))) == ({"fmc": 1}, 1, 1)
    assert match.view(0).fees["fmc"] == 0


@pytest.mark.parametrize(("before", "cards"), [(1, 2), (2, 3), (7, 3)])
def test_later_trips_draw_more_experience_up_to_three(before, cards):
    assert len(hand(ann(stepping("fmc-12", 1, trips={"fmc": before})))) == cards


def test_landing_on_an_entrance_ends_the_move_and_entering_is_optional():
    match = idle(landing(4, 1, 3))
    assert match.moves(0) == [Throw(), Enter("fmc", 1000)]
    assert ann(play(match, Throw())).square == "8"


@pytest.mark.parametrize(
    ("square", "record", "entry"),
    [
        (13, {"degrees": {"computer-science": 1}}, Enter("amazon", 0)),
        (24, {"degrees": {"law": 1}}, Enter("lister", 8000)),
        (24, {"degrees": {"law": 2}}, Enter("lister", 0)),
        (36, {"degrees": {"pharmacy": 1}, "bought_licence": True}, Enter("pfizer", 10000)),
        (36, {"degrees": {"pharmacy": 2}}, Enter("pfizer", 0)),
        (7, {"degrees": {"law": 2}}, Enter("university", 500)),
    ],
)
def test_degrees_waive_fees_but_never_tuition(square, record, entry):
    assert entry in table({"square": square, "cash": 10000, **record}).moves(0)


def test_a_fee_must_be_affordable():
    refused(table({"square": 40}), Enter("spacex", 5000), r"costs \$5,000, and you have \$2,000")


def test_the_way_out_of_spacex_misses_payday():
    assert (ann(match := stepping("spacex-13", 1)).square, ann(match).cash) == ("1", 2000)


def test_the_degree_comes_before_the_square_that_the_shortcut_reaches():
    match = table({"square": "university-3", "cash": 2500}, dice=[3, 2])
    play(match, TakeShortcut())
    assert len(match.moves(0)) == 9
    player = ann(play(match, Graduate("law")))
    assert (player.square, player.salary, player.cash, hand(player)) == ("11", 4000, 500, [])


@pytest.mark.parametrize(
    ("held", "salary", "raised", "refund"),
    [(0, 2000, 4000, 0), (1, 4000, 7000, 0), (2, 7000, 11000, 0), (3, 11000, 16000, 500)],
)
def test_each_degree_raises_more_and_the_fourth_refunds_tuition(held, salary, raised, refund):
    match = table({"square": 7, "salary": salary, "degrees": {"law": held}}, dice=[3, 6])
    play(idle(play(match, Enter("university", 500))), TakeShortcut(), Graduate("law"))
    assert (ann(match).salary, ann(match).cash) == (raised, 1500 + refund)
    assert match.view(0).players[0].may_retire == (held >= 2)


def test_a_scholarship_is_not_refunded():
    match = table({"cards": ["university-paid"], "degrees": {"law": 3}}, dice=[3, 6])
    play(idle(play(match, PlayOpportunity("university-paid"))), TakeShortcut(), Graduate("law"))
    assert ann(match).cash == 2000


def test_a_full_programme_is_closed_and_so_is_a_full_university():
    match = stepping("university-11", 4, degrees={"law": 4})
    refused(match, Graduate("law"), "at most 4 degrees")
    everything = {programme.id: 4 for programme in match.seat(0).pack.programmes}
    refused(table({"square": 7, "degrees": everything}), Enter("university", 500), "every degree")


@pytest.mark.parametrize(
    ("die", "square", "happiness", "fame", "salary"),
    [
        (1, "pfizer-s1", 6, 0, 2000),
        (2, "pfizer-s2", 4, 0, 2000),
        (3, "pfizer-13", 0, 8, 2000),
        (4, "pfizer-14", 0, 10, 5000),
        (5, "37", 0, 0, 2000),
        (6, "38", 0, 0, 2000),
    ],
)
def test_the_pfizer_shortcut(die, square, happiness, fame, salary):
    p = ann(play(table({"square": "pfizer-2"}, dice=[die, 1, 1]), TakeShortcut()))
    assert (p.square, p.happiness, p.fame, p.salary) == (square, happiness, fame, salary)
    assert p.trips == ({"pfizer": 1} if die > 4 else {})


def test_a_shortcut_is_optional_and_open_only_from_its_square():
    player = ann(stepping("pfizer-2", 3))
    assert (player.square, player.held, player.trips) == ("9", True, {})
    refused(table({"square": "pfizer-1"}), TakeShortcut(), "landed on its square")


def test_gains_come_before_a_penalty():
    player = ann(stepping("spacex-10", 1))
    assert (player.fame, player.square, player.cash) == (10, "9", 2000)


def test_a_lost_turn_is_skipped_and_a_throw_again_is_not_a_new_turn():
    match = idle(stepping("amazon-3", 1))
    assert asked(match) == (1, "TakeTurn")
    assert "Ann sits this turn out." in story(match)
    assert ann(stepping("google-1", 1, 3)).square == "google-5"


def test_favors_take_a_card_from_everyone_who_has_one():
    others = [{"cards": ["payday", "travel"]}, {}, {"cards": ["gamble"]}]
    match = stepping("fmc-5", 1, 1, 0, others=others)
    assert hand(ann(match), "opportunity") == ["gamble", "travel"]
    assert hand(bo(match), "opportunity") == ["payday"]
    assert "Travel" in story(match, 1)
    assert "Travel" not in story(match, 3)


def test_the_log_says_why_a_square_took_something_or_gave_nothing():
    assert "Ann finds nobody with an Opportunity card to take." in story(stepping("fmc-5", 1))
    assert "Ann loses 1♥ for buying nothing." in story(landing(6, cash=0, happiness=3))
    assert "Ann turns in “Experience 1” for buying nothing." in story(
        landing(20, cash=0, cards=["exp-1"])
    )
    assert "Ann takes a pay cut of $2,000." in story(stepping("amazon-5", 1, salary=5000))


@pytest.mark.parametrize(("dice", "cash"), [([2, 4, 5], 1000), ([3, 4], 16000), ([5, 5, 2], 8000)])
def test_gambling(dice, cash):
    assert ann(play(stepping(29, 1, 2, *dice, cash=6000), Gamble())).cash == cash


def test_gambling_is_optional_after_a_throw():
    assert ann(play(stepping(29, 1, 2), Pass())).cash == 2000


def test_the_convention_sells_up_to_a_salary_and_charges_for_looking():
    match = landing(6, cash=20000, salary=9000, happiness=3)
    refused(match, Buy("6", 10), "from 1 to 9")
    assert ann(play(match.copy(), Pass())).happiness == 2
    assert (ann(play(match, Buy("6", 7))).happiness, ann(match).cash) == (10, 13000)
    assert ann(landing(6, cash=0, happiness=3)).happiness == 2


def test_cars_and_web_presence_sell_one_tier():
    match = play(landing(39, cash=9000), Buy("39", 8))
    assert (ann(match).happiness, ann(match).cash) == (8, 1000)
    assert landing(41, cash=12000).moves(0) == [Pass(), Buy("41", 4), Buy("41", 10), Buy("41", 16)]


def test_buying_no_experience_costs_a_card_of_the_players_choice():
    match = landing(20, cash=9000, cards=["exp-1", "exp-6"])
    refused(match, Buy("20", 4), "from 1 to 3")
    assert len(hand(ann(play(match.copy(), Buy("20", 3))))) == 5
    assert hand(ann(play(match, Pass(), Discard("exp-6")))) == ["exp-1"]
    assert hand(ann(landing(20, cash=0, cards=["exp-1"]))) == []


HOSPITAL = {"square": 9, "held": True, "salary": 7000, "cash": 4000}
JOBLESS = {"square": 21, "held": True}


@pytest.mark.parametrize(
    ("sheet", "dice", "square"),
    [
        (HOSPITAL, [2, 3], "14"),
        (HOSPITAL, [3, 3], "9"),
        (JOBLESS, [4, 4], "29"),
        (JOBLESS, [3, 4], "28"),
        (JOBLESS, [3, 5], "21"),
    ],
)
def test_one_throw_may_release_a_held_piece(sheet, dice, square):
    match = play(table(sheet, dice=dice), Throw())
    assert (ann(match).square, ann(match).held) == (square, square in ("9", "21"))
    assert match.waiting == (1,)


def test_landing_on_hospital_or_unemployment_holds_the_piece():
    assert [ann(landing(square)).held for square in (9, 21)] == [True, True]


def test_only_some_experience_cards_release():
    match = table({**HOSPITAL, "cards": ["exp-4", "exp-5", "wild-one", "wild-two"]})
    refused(match, PlayExperience("exp-4"), "Only a 5")
    refused(match, PlayExperience("wild-one", (3,)), "2 dice")
    refused(match, PlayExperience("wild-two", (3, 3)), "Only a 5")
    assert ann(play(match, PlayExperience("exp-5"))).square == "14"
    match = table({**JOBLESS, "cards": ["exp-7", "wild-two"]})
    refused(match, PlayExperience("wild-two", (4, 6)), "7, 11 or a double")
    assert ann(play(match.copy(), PlayExperience("exp-7"))).square == "28"
    assert ann(play(match, PlayExperience("wild-two", (6, 6)))).square == "33"


def test_paying_frees_the_piece_for_any_move():
    match = play(table({**HOSPITAL, "cards": ["exp-1"]}), Pay(3500), PlayExperience("exp-1"))
    assert (ann(match).square, ann(match).cash) == ("10", 500)
    assert ann(play(table(JOBLESS, {"bought_licence": True}), Pay(2000))).cash == 0
    refused(table({**JOBLESS, "cash": 1900}), Pay(2000), r"The fee is \$2,000")


def test_the_payer_picks_a_pharmacist():
    match = table(HOSPITAL, {"degrees": {"pharmacy": 2}}, {"bought_licence": True})
    assert match.moves(0) == [Throw(), Pay(3500, 1), Pay(3500, 2)]
    assert bo(play(match, Pay(3500, 1))).cash == 5500


def test_paying_pfizer_makes_a_pharmacist_who_is_admitted_but_leaves_freely():
    match = play(table({"square": 36, "cash": 10000}, dice=[5, 4, 6]), Enter("pfizer", 10000))
    assert ann(match).square == "9"
    assert ann(play(idle(match), Throw())).square == "19"


def test_retiring_and_staying_on_spring_break():
    sheet = {"square": 34, "salary": 9000, "cash": 0, "trips": {"fmc": 3}}
    match = play(table(sheet, dice=[2, 4, 4, 5]), Retire())
    assert (ann(match).square, ann(match).cash, ann(match).happiness) == ("30", 9000, 6)
    refused(idle(match), Retire(), "cannot retire from Spring Break")
    assert ann(play(match, Throw(), Stay())).happiness == 9
    assert ann(play(idle(match), Throw())).square == "39"


def test_a_card_may_replace_the_spring_break_throw_and_leaving_is_always_allowed():
    match = play(table({"square": 30, "cards": ["exp-1"]}), PlayExperience("exp-1"))
    assert ann(play(match.copy(), Stay())).happiness == 3
    assert ann(play(match, MoveOn())).square == "31"


def test_who_may_retire():
    scattered = {"trips": {"fmc": 2, "espn": 2}, "degrees": {"law": 2, "agronomy": 2}}
    refused(table(scattered), Retire(), "3 degrees in one programme")
    refused(table({**HOSPITAL, "degrees": {"law": 3}}), Retire(), "cannot retire from Hospital")
    player = ann(play(table({"square": "google-9", "degrees": {"law": 3}}), Retire()))
    assert (player.square, player.cash, player.trips) == ("30", 4000, {})

"""Opportunity and Experience cards, and their previews."""

import pytest

from breakroom.engine import prompts
from breakroom.games.careers import (
    GAME,
    Buy,
    Gamble,
    MoveOn,
    Pass,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Throw,
)
from tests.games.careers.table import ann, asked, bo, hand, idle, play, refused, table
from tests.staging import NAMES, state_of, world_of


def using(card, to=None, *, dice=(), **sheet):
    return play(table({"cards": [card], **sheet}, dice=dice), PlayOpportunity(card, to))


def on_top(deck, card):
    def arrange(state):
        state.decks[deck].pile.remove(card)
        state.decks[deck].pile.append(card)

    return arrange


def test_a_company_card_pays_the_fee_and_enters_at_once():
    match = using("fmc", square=10, dice=[3])
    assert (ann(match).square, ann(match).cash) == ("fmc-3", 2000 + 2000 - 1000)
    assert state_of(match).decks["opportunity"].discards == ["fmc"]


def test_double_happiness_pays_on_both_squares_of_a_move_on():
    player = ann(using("disney-double", square=10, dice=[4]))
    assert (player.square, player.happiness, player.cash) == ("disney-9", 18, 1500)


def test_double_happiness_ends_with_the_path():
    sheet = {"square": "disney-12", "double_happiness": True, "trips": {"fmc": 3}}
    match = play(table({**sheet, "cards": ["spring-break"]}), PlayOpportunity("spring-break"))
    assert ann(match).happiness == 6


def test_expenses_paid_waives_the_fee():
    assert ann(using("spacex-paid", cash=0, dice=[1])).square == "spacex-1"


@pytest.mark.parametrize(
    ("card", "to", "sheet", "why"),
    [
        ("google", None, {"square": 38, "cash": 3900}, r"Google costs \$4,000"),
        ("insurance", None, {"square": 38, "cash": 4900}, r"\$5,000 before you move"),
        ("buy-experience", None, {"cash": 1900}, r"\$2,000 before you move"),
        ("payday", None, {}, "where you started"),
        ("fmc", None, {"square": "fmc-7"}, "where you started"),
        ("golden-company", "7", {}, "entrance of any company"),
        ("golden-square", "fmc-3", {}, "a border square"),
        ("golden-square", "40", {}, "SpaceX costs"),
        ("gamble", "3", {}, "no choice of square"),
        ("gamble", None, {"square": 9, "held": True}, "until you are released"),
        ("get-out", None, {"square": 9, "held": True}, "not held in Unemployment"),
    ],
)
def test_an_opportunity_that_cannot_be_taken_says_why(card, to, sheet, why):
    refused(table({"cards": [card], **sheet}), PlayOpportunity(card, to), why)


def test_a_card_leaves_a_path_without_credit_measured_from_its_entrance():
    player = ann(using("spring-break", square="facebook-11"))
    assert (player.square, player.cash, player.trips) == ("30", 2000, {})
    assert ann(using("payday", square="spacex-13")).cash == 6000


def test_golden_cards():
    assert ann(using("golden-company", "15", dice=[1])).square == "espn-1"
    assert ann(using("golden-square", "7", dice=[2])).square == "university-2"
    assert ann(using("golden-square", "0", square=5)).cash == 6000
    assert ann(using("golden-square", "32", dice=[3, 4])).cash == 12000
    assert Pass() in using("golden-square", "39").moves(0)
    player = ann(using("golden-square", "9", square=30))
    assert (player.held, player.cash) == (True, 2000)


def test_coming_by_card_compels_a_purchase_or_a_gamble():
    assert ann(using("gamble", dice=[3, 4])).cash == 12000
    assert ann(using("insurance", cash=5000)).policies == 1
    match = using("buy-experience", cash=4000)
    assert match.moves(0) == [Buy("20", 1), Buy("20", 2)]
    refused(match, Pass(), "must buy")


def test_travel_and_opportunity_knocks_throw_again():
    assert ann(using("travel", square=4, dice=[1, 2])).square == "25"
    player = ann(using("knocks", square=1, dice=[1, 2]))
    assert (player.square, len(hand(player, "opportunity"))) == ("8", 2)


def test_a_card_replaces_only_the_first_throw():
    match = play(table({"square": 1, "cards": ["payday", "exp-1"]}, dice=[1, 1]), Throw())
    refused(match, PlayOpportunity("payday"), "only the first throw")


def test_an_experience_card_may_replace_the_entry_die():
    match = play(table({"cards": ["fmc", "exp-7"]}), PlayOpportunity("fmc"))
    assert ann(play(match, PlayExperience("exp-7", way="enter"))).square == "fmc-7"


def test_an_extra_turn_is_the_first_turns_card_and_the_second_has_its_own():
    match = table({"cards": ["extra-turn", "spring-break"]}, dice=[1, 3])
    refused(play(match, PlayOpportunity("extra-turn")), PlayOpportunity("spring-break"), "only one")
    play(match, Throw(), PlayOpportunity("spring-break"))
    assert (ann(match).square, match.waiting) == ("30", (1,))


def test_a_lost_turn_may_be_the_extra_one():
    match = table({"square": "amazon-3", "cards": ["extra-turn"]}, dice=[1])
    play(match, PlayOpportunity("extra-turn"), Throw())
    assert idle(match).waiting == (0,)


def test_getting_out_leaves_room_for_a_second_card_but_not_an_extra_turn():
    match = table({"square": 21, "held": True, "cards": ["get-out", "extra-turn", "payday"]})
    refused(play(match, PlayOpportunity("get-out")), PlayOpportunity("extra-turn"), "first")
    assert ann(play(match, PlayOpportunity("payday"))).cash == 6000


def test_a_release_by_throw_fee_or_wild_card_allows_an_opportunity_instead():
    sheet = {"square": 9, "held": True, "cards": ["spring-break", "wild-two", "exp-5"]}
    for release in (Throw(), Pay(1000), PlayExperience("wild-two", (1, 1))):
        match = play(table(sheet, dice=[1, 4]), release, PlayOpportunity("spring-break"))
        assert ann(match).square == "30"
    assert ann(play(table(sheet, dice=[1, 4]), Throw(), MoveOn())).square == "14"
    assert play(table(sheet), PlayExperience("exp-5")).waiting == (1,)


def test_collecting_experience_takes_the_turn_even_while_held():
    match = table(
        {"square": 9, "held": True, "cards": ["collect-experience"]}, {"cards": ["exp-3"]}
    )
    play(match, PlayOpportunity("collect-experience"))
    assert (hand(ann(match)), hand(bo(match)), ann(match).held) == (["exp-3"], [], True)
    assert match.waiting == (1,)


def test_a_card_waits_until_the_turn_after_it_is_drawn():
    sheet = {"square": "pfizer-14", "cards": ["exp-1"]}
    match = table(sheet, dice=[2, 1, 1], arrange=on_top("experience", "wild-two"))
    refused(play(match, Throw()), PlayExperience("wild-two", (1, 1)), "turn in which it was drawn")
    assert PlayExperience("wild-two", (1, 1)) in idle(play(match, Throw())).moves(0)


def test_wild_cards_must_match_the_dice_and_be_called():
    match = table({"cards": ["wild-one", "wild-two", "wild-any", "exp-2"]})
    refused(match, PlayExperience("wild-one", (4,)), "2 dice")
    refused(match, PlayExperience("wild-two"), "Call 2 faces")
    refused(match, PlayExperience("wild-two", (6, 7)), "from 1 to 6")
    refused(match, PlayExperience("exp-2", (1, 1)), "Only a wild card")
    refused(match, PlayExperience("exp-3"), "no such")
    assert ann(play(match, PlayExperience("wild-any", (2, 6)))).square == "8"
    match = table({"square": "fmc-1", "cards": ["wild-two", "wild-any"]})
    refused(match, PlayExperience("wild-two", (1, 1)), "1 die")
    assert ann(play(match, PlayExperience("wild-any", (2,)))).square == "fmc-3"


def test_only_wild_cards_set_amounts():
    match = table({"square": 28, "cash": 6000, "cards": ["exp-7", "wild-two"]}, dice=[2, 2])
    refused(play(match, Throw(), Gamble()), PlayExperience("exp-7"), "Only a wild card")
    assert ann(play(match, PlayExperience("wild-two", (3, 4)))).cash == 16000
    match = play(table({"square": "facebook-9", "cards": ["wild-one"]}, dice=[1]), Throw())
    assert ann(play(match, PlayExperience("wild-one", (6,)))).salary == 8000


def test_being_asked_to_throw_for_an_amount_does_not_betray_a_wild_card():
    seen = []
    for card in ("exp-1", "wild-one"):
        match = play(table({"square": 8, "cards": [card]}, dice=[1, 2]), Throw())
        assert asked(match) == (0, "ThrowForAmount")
        seen.append((match.view(1), match.log(1), prompts.status(match, NAMES)))
    assert seen[0] == seen[1]
    assert play(table({"square": 8}, dice=[1, 2, 1]), Throw()).waiting == (1,)


def test_an_empty_deck_is_rebuilt_from_its_discards_and_then_gives_what_there_is():
    def nearly_empty(state):
        deck = state.decks["experience"]
        deck.pile, deck.discards = [], ["exp-4"]

    match = play(table({"square": "amazon-4"}, dice=[1], arrange=nearly_empty), Throw())
    assert hand(ann(match)) == ["exp-4"]
    match = table({"square": 18, "cash": 9000}, dice=[1, 1], arrange=nearly_empty)
    assert play(match, Throw()).moves(0) == [Pass(), Buy("20", 1)]


def test_previews_say_where_a_card_leads_even_out_of_turn():
    cards = ["exp-4", "exp-6", "wild-one", "google", "travel"]
    match = table({}, {"square": 38, "salary": 4000, "cards": cards})
    view = match.view(1)
    held = {card.card: card for card in view.experience + view.opportunity}
    assert [(p.lands, p.note) for p in held["exp-4"].previews] == [("0", "Collect $8,000.")]
    assert held["exp-6"].previews[0].note == "Collect $4,000. You would owe $1,600."
    assert [(p.lands, p.then) for p in held["travel"].previews] == [("3", "12")]
    assert held["exp-4"].blocked == "It is not your turn."
    assert "2 dice" in held["wild-one"].blocked
    assert held["google"].blocked == "Google costs $4,000, and you have $2,000."
    assert match.view(0).opportunity == match.view(None).experience == ()


def test_every_listed_card_move_has_a_preview_that_comes_true():
    cards = ["exp-3", "wild-any", "golden-square", "golden-company", "knocks", "extra-turn"]
    match = table({"square": 36, "cash": 12000, "cards": cards})
    view = match.view(0)
    previews = [p for card in view.opportunity + view.experience for p in card.previews]
    assert [preview.move for preview in previews] == match.moves(0)[2:]
    for preview in previews:
        log = play(match.copy(), preview.move).log(0)
        stops = [event.route[-1] for event in log if type(event).__name__ == "Moved"]
        expected = [square for square in (preview.lands, preview.then) if square]
        assert stops[: len(expected)] == expected


def test_the_standing_order_throws_only_when_there_is_no_choice():
    assert GAME.obey(world_of(table({})), 0, "throw") == Throw()
    assert GAME.obey(world_of(table({"square": 4})), 0, "throw") is None

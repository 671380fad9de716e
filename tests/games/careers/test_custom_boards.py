import pytest

import breakroom
from breakroom import catalog, to_data
from breakroom.engine.options import read_options
from breakroom.games.careers import GAME, PlayExperience, PlayOpportunity, Throw
from tests.games.careers.kit import BOARD
from tests.games.careers.table import ann, play, table

HI_TECH = catalog.standard_pack(GAME)


def board_of(changes, **options):
    return breakroom.new("careers", 2, 1, {"board": changes, **options}).seat(0).pack


def test_the_books_two_examples_replace_their_companies_and_keep_the_values():
    board = board_of({"occupations": ["tesla", "apple"]})
    assert (board.name("4"), board.name("spacex-8")) == ("Tesla", "Apple 8 (Keynote)")
    assert board.card("spacex-paid").label == "Apple, expenses paid"
    for square in HI_TECH.squares.values():
        assert board.squares[square.id].effects == square.effects
    assert not [name for name in ("FMC", "SpaceX", "Agronomy") if name in str(to_data(board))]


def test_an_occupation_of_ones_own_gets_plain_labels_where_it_gives_none():
    squares = [{"label": "Samples", "text": "Lunch is solved."}]
    own = {"replaces": "amazon", "name": "Costco", "programme": "Bulk", "squares": squares}
    board = board_of({"occupations": [own]})
    assert board.squares["amazon-1"].text == "Lunch is solved."
    assert (board.name("amazon-8"), board.card("amazon").label) == (
        "Costco 8 (Setback)",
        "Join Costco",
    )
    assert "enter Costco" in board.squares["13"].explanation
    assert "1 Bulk degree" in board.squares["13"].explanation


def test_the_college_can_be_renamed_in_any_edition():
    board = board_of({"college": " Imperial College "}, edition="london")
    assert (board.name("7"), board.card("university").label) == (
        "Imperial College",
        "Go to Imperial College",
    )
    assert "Oxford" not in str(to_data(board))


def test_added_cards_are_dealt_and_played():
    options = {"board": BOARD}
    view = breakroom.new("careers", 2, 1, options).view(None)
    assert (view.opportunity_pile.cards, view.experience_pile.cards) == (76, 52)
    match = play(table({"cards": ["added-1"]}, options=options), PlayOpportunity("added-1"))
    assert (ann(match).square, ann(match).cash) == ("23", 1000)
    match = table({"square": 16, "cards": ["added-2"]}, options=options)
    assert ann(play(match, PlayExperience("added-2"))).square == "28"


def test_adding_a_card_that_the_deck_has_adds_copies():
    more = {"opportunity": [{"action": {"type": "ExtraTurn"}}], "experience": [{"value": "??"}]}
    board = board_of(more)
    assert (board.card("extra-turn").count, board.card("wild-two").count) == (7, 5)
    assert board.deck_of == HI_TECH.deck_of


def test_a_random_square_throws_one_die_for_one_mark_and_two_for_two():
    match = play(table({"square": "fmc-1"}, dice=[3, 5, 6, 6], options={"board": BOARD}), Throw())
    assert (ann(match).happiness, ann(match).fame) == (5, 12)


def test_a_random_square_keeps_what_else_it_does():
    options = {"board": {"random_squares": [{"square": "fmc-12", "fame": "?"}]}}
    match = play(table({"square": "fmc-11"}, dice=[1, 5], options=options), Throw())
    assert (ann(match).happiness, ann(match).fame, ann(match).salary) == (4, 5, 4000)


def test_every_change_and_house_rule_is_told():
    assert GAME.house_rules(HI_TECH, read_options(GAME, {})) == []
    assert GAME.house_rules(HI_TECH, read_options(GAME, {"board": BOARD, "doubles": True})) == [
        "Tesla replaces FMC, with the same fee and values. Its degree is Electrical Engineering.",
        "MIT takes the place of University of Florida.",
        "Added: 4 Opportunity cards “Go to Rent”. Go to Rent.",
        "Added: 4 Experience cards “12”.",
        "Tesla 4 (Concept car) gives 1 die of Happiness and 2 dice of Fame,"
        " in place of the printed points.",
        "A double gives another turn, and a third in a row means Unemployment.",
    ]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"occupations": [{"replaces": "amazn", "name": "X"}]}, "Did you mean 'amazon'"),
        ({"occupations": [{"replaces": "university", "name": "X"}]}, "no occupation"),
        ({"occupations": ["tesla", {"replaces": "fmc", "name": "X"}]}, "replaced twice"),
        ({"occupations": [{"replaces": "fmc", "name": " "}]}, "needs a name"),
        ({"occupations": [{"replaces": "fmc", "name": "Google"}]}, "'Google' is used twice"),
        ({"occupations": [{"replaces": "fmc", "name": "X", "squares": [{}] * 13}]}, "room for 12"),
        ({"occupations": [{"replaces": "fmc", "name": "X", "fee": 0}]}, "fee"),
        ({"college": "MIT\x1b[2J"}, "control character"),
        ({"college": "M" * 41}, "40"),
        ({"experience": [{"value": 13}]}, "12"),
        ({"experience": [{"value": 0}]}, "cannot be 0"),
        ({"experience": [{"value": -5}]}, "needs 'backward_cards'"),
        ({"experience": [{"value": 7, "count": 12}] * 9}, "100"),
        ({"opportunity": [{"action": {"type": "GoTo", "square": 42}}]}, "Use 0 to 41"),
        ({"opportunity": [{"action": {"type": "Join", "path": "ibm"}}]}, "no path: 'ibm'"),
        ({"opportunity": [{"action": {"type": "Favors"}, "label": "Travel"}]}, "not be changed"),
        ({"random_squares": [{"square": "30", "happiness": "?"}]}, "not a square of a path"),
        ({"random_squares": [{"square": "fmc-1", "fame": "?"}]}, "gives no Fame"),
        ({"random_squares": [{"square": "fmc-1"}]}, "say whether"),
    ],
)
def test_a_change_outside_the_books_limits_is_refused_with_the_cause(changes, fault):
    with pytest.raises(ValueError, match=fault):
        board_of(changes)

import pytest

from breakroom import IllegalMove
from breakroom.games.human_resources import (
    Aim,
    Hire,
    Lay,
    Lift,
    Meet,
    Open,
    Place,
    Slide,
    Swap,
    Take,
)
from tests.games.human_resources.obvious import drawn
from tests.games.human_resources.table import (
    ANN,
    BO,
    DARK,
    LIGHT,
    hand_of,
    lay,
    office_of,
    open_projects,
    play,
    scores,
    table,
)
from tests.staging import state_of

HOT_DESK = "dark Hot Desk"
TOP_ROW = ((0, 0), (0, 1), (0, 2))


def hire(name, office="DL/LD", others=(DARK,), **position):
    return play(table(office, hand=[f"dark {name}", *others], **position), Hire(f"dark {name}"))


def test_a_moved_cubicle_completes_a_project_and_the_manager_is_discarded():
    match = play(hire("Move", projects=[HOT_DESK]), Lift((1, 1)), Place((0, 2)))
    assert (office_of(match), scores(match)) == (drawn("DLD/L"), [1, 0])
    assert (state_of(match).discards, match.waiting) == (["dark Move"], (BO,))


def test_move_keeps_one_office():
    with pytest.raises(IllegalMove, match="one office"):
        play(hire("Move", "DLD"), Lift((0, 1)))
    with pytest.raises(IllegalMove, match="one office"):
        play(hire("Move", "DLD"), Lift((0, 0)), Place((1, 0)))
    assert office_of(play(hire("Move", "DLD"), Lift((0, 0)), Place((0, 3)))) == drawn(".LDD")


def test_move_may_split_the_office_for_a_moment():
    assert office_of(play(hire("Move", "DL/L"), Lift((0, 0)), Place((1, 1)))) == drawn(".L/LD")


def test_swap_needs_neighbours_of_different_colours():
    for pair in (((0, 0), (0, 1)), ((0, 0), (0, 2))):
        with pytest.raises(IllegalMove, match="share a wall and differ"):
            play(hire("Swap", "DDL"), Swap(*pair))
    match = hire("Swap", "DDL", projects=[HOT_DESK], faces={(0, 2): LIGHT})
    assert scores(play(match, Swap((0, 2), (0, 1)))) == [1, 0]
    assert [c.cell for c in state_of(match).office if c.card == LIGHT] == [(0, 1)]


def test_shift_slides_through_empty_cells_and_keeps_one_office():
    def shift(cells, distance):
        return play(hire("Shift", "DLD/LDL"), Aim("east"), Slide(cells, distance))

    assert office_of(shift(TOP_ROW[::-1], 2)) == drawn("..DLD/LDL")
    square = ((0, 1), (0, 2), (1, 1), (1, 2))
    for cells, distance in (
        (TOP_ROW, 3),
        (((0, 0),), 1),
        (((0, 0),), 3),
        (TOP_ROW, 0),
        (square, 1),
    ):
        with pytest.raises(IllegalMove, match="one to three joined"):
            shift(cells, distance)


def test_a_pattern_that_is_shifted_whole_is_new():
    match = play(hire("Shift", "DLD/LLL", projects=[HOT_DESK]), Aim("east"), Slide(TOP_ROW, 1))
    assert scores(match) == [1, 0]


def test_a_manager_does_not_score_a_pattern_that_it_left_alone():
    match = play(hire("Move", "DLD/L", projects=[HOT_DESK]), Lift((1, 0)), Place((1, 2)))
    assert scores(match) == [0, 0]


def test_remove_takes_a_cubicle_that_the_office_can_spare():
    match = hire("Remove", "DLD", faces={(0, 2): "dark Swap"})
    with pytest.raises(IllegalMove, match="one office"):
        play(match, Lift((0, 1)))
    play(match, Lift((0, 2)))
    assert (office_of(match), len(hand_of(match))) == (drawn("DL"), 3)
    assert "dark Swap" in hand_of(match)


@pytest.mark.parametrize(("office", "points"), [("DLL", 1), ("DLD", 0)])
def test_exchange_scores_only_by_changing_a_colour(office, points):
    taken = "light Swap" if points else "dark Swap"
    match = hire("Exchange", office, projects=[HOT_DESK], faces={(0, 2): taken})
    assert match.moves(ANN) == [Lay(DARK)]
    play(match, Lay(DARK), Lift((0, 2)))
    assert (office_of(match), scores(match)) == (drawn("DLD"), [points, 0])
    assert (taken in hand_of(match), DARK in hand_of(match)) == (True, False)


def test_draw_extra_draws_twice():
    top = ["light Move", "light Swap"]
    assert hand_of(hire("Draw Extra", top=top)) == [DARK, *top]


def test_play_two_plays_one_card_after_the_other():
    def both(*moves):
        match = play(hire("Play Two", others=[HOT_DESK, "dark Move"]), *moves)
        return scores(match)[ANN], open_projects(match), len(hand_of(match))

    cubicle = Lay("dark Move"), Place((0, 2))
    assert both(Open(HOT_DESK), *cubicle) == (1, [], 1)
    assert both(*cubicle, Open(HOT_DESK)) == (0, [HOT_DESK], 1)


def test_play_two_hires_no_manager():
    with pytest.raises(IllegalMove, match="cannot hire another"):
        play(hire("Play Two", others=["dark Move"]), Hire("dark Move"))


def test_play_two_can_empty_the_hand_for_a_quota():
    match = hire("Play Two", others=[DARK, "light Lean Team"])
    assert Meet("light Lean Team") not in match.moves(ANN)
    assert scores(play(lay(match, DARK, (0, 2)), Meet("light Lean Team"))) == [5, 0]


def test_play_two_with_one_card_plays_that_one():
    assert lay(hire("Play Two"), DARK, (0, 2)).waiting == (BO,)


def test_take_discard_takes_any_card_but_itself():
    match = hire("Take Discard", discards=["light Take Discard", "dark Move"])
    assert match.moves(ANN) == [Take("light Take Discard"), Take("dark Move")]
    play(match, Take("light Take Discard"))
    assert "light Take Discard" in hand_of(match)
    assert state_of(match).discards == ["dark Move", "dark Take Discard"]


def test_the_rival_chooses_which_project_to_pick_up():
    match = hire("Pick Up", rival_projects=[HOT_DESK, LIGHT])
    assert match.waiting == (BO,)
    play(match, Take(HOT_DESK))
    assert (open_projects(match, BO), HOT_DESK in hand_of(match, BO)) == ([LIGHT], True)
    assert len(hand_of(match)) == 2


def test_a_lone_project_is_picked_up_without_asking():
    assert HOT_DESK in hand_of(hire("Pick Up", rival_projects=[HOT_DESK]), BO)


@pytest.mark.parametrize(
    ("name", "office", "why"),
    [
        ("Play Two", "DL", "no other card"),
        ("Exchange", "DL", "no other card"),
        ("Take Discard", "DL", "pile is empty"),
        ("Pick Up", "DL", "no open project"),
        ("VP of Acquisitions", "DL", "no open project"),
        ("Remove", "D", "last cubicle"),
        ("Swap", "DD", "one colour"),
        ("Shift", "DLDL", "Nothing can slide"),
    ],
)
def test_a_manager_with_nothing_to_do_is_only_a_cubicle(name, office, why):
    match = table(office, hand=[f"dark {name}"], promos=True)
    assert match.moves(ANN) == [Lay(f"dark {name}")]
    with pytest.raises(IllegalMove, match=why):
        play(match, Hire(f"dark {name}"))

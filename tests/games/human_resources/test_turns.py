"""Setting up, cubicles, projects, quotas and the end."""

from collections import Counter
from random import Random

import pytest

import breakroom
from breakroom import IllegalMove
from breakroom.games.human_resources import Hire, Lay, Meet, Open, Place
from tests.games.human_resources.obvious import drawn
from tests.games.human_resources.table import (
    ANN,
    BO,
    CARDS,
    DARK,
    GAME,
    LIGHT,
    hand_of,
    lay,
    office_of,
    open_projects,
    play,
    scores,
    table,
)
from tests.staging import state_of, story


@pytest.mark.parametrize(("promos", "deck"), [(False, 44), (True, 52)])
def test_a_match_starts_with_a_chequered_office_and_three_cards_each(promos, deck):
    match = breakroom.new(GAME, 2, 1, {"promos": promos})
    assert office_of(match) == drawn("DL/LD")
    assert [len(hand_of(match, seat)) for seat in (ANN, BO)] == [3, 3]
    assert match.view(None).deck == deck


def test_the_hand_with_fewer_points_starts_and_a_tie_goes_either_way():
    after_a_tie = Counter()
    for seed in range(300):
        match = breakroom.new(GAME, 2, seed)
        points = [sum(card.points for card in match.view(seat).hand) for seat in (ANN, BO)]
        assert points[match.waiting[0]] == min(points)
        after_a_tie[match.waiting] += points[ANN] == points[BO]
    assert min(after_a_tie.values()) > 0


def test_without_extra_draws_turns_alternate_until_the_second_player_draws_the_last_card():
    match, rng, movers = breakroom.new(GAME, 2, 3), Random(3), []
    while not match.result:
        movers.append(seat := match.waiting[0])
        match.play(seat, match.moves(seat)[0])
        match.play(seat, rng.choice(match.moves(seat)))
    assert movers == [movers[0], 1 - movers[0]] * 22
    assert len(office_of(match)) == 48


@pytest.mark.parametrize(
    ("card", "cell", "points"), [(DARK, (0, 2), 1), (DARK, (2, 0), 1), (LIGHT, (0, 2), 0)]
)
def test_a_project_scores_any_way_round_in_its_own_colours(card, cell, points):
    assert scores(lay(table(projects=["dark Hot Desk"]), card, cell)) == [points, 0]


@pytest.mark.parametrize(
    ("cell", "why"), [((2, 2), "share a wall"), ((0, 0), "already"), ((10**9, 0), "share a wall")]
)
def test_a_cubicle_needs_an_empty_cell_beside_the_office(cell, why):
    with pytest.raises(IllegalMove, match=why):
        lay(table(), DARK, cell)


def test_only_a_card_in_hand_is_played_and_only_as_what_it_is():
    with pytest.raises(IllegalMove, match="not in your hand"):
        play(table(), Lay("dark Move"))
    with pytest.raises(IllegalMove, match="not a choice"):
        play(table(), Hire(DARK))


def test_a_pattern_that_the_rival_forms_has_to_be_formed_again():
    match = lay(table(projects=["dark Hot Desk"], turn=BO), "dark Call Centre", (0, 2))
    assert scores(match) == [0, 0]
    assert scores(lay(match, DARK, (2, 0))) == [1, 0]


def test_a_pattern_that_already_stands_does_not_score_as_the_project_opens():
    match = play(table("DLD", hand=["dark Hot Desk"]), Open("dark Hot Desk"))
    assert (scores(match), open_projects(match)) == ([0, 0], ["dark Hot Desk"])


def test_one_cubicle_scores_every_newly_formed_project_once():
    projects = ["dark Corner Office", "dark Help Desk", "dark Hot Desk"]
    match = lay(table("DLD/D.D", projects=projects), DARK, (1, 1))
    assert (scores(match), open_projects(match)) == ([6, 0], ["dark Hot Desk"])
    assert "Ann completes dark Help Desk: 4 points." in story(match)


@pytest.mark.parametrize(("cell", "points"), [((1, 2), 2), ((-1, 0), 2), ((1, 0), 0), ((-1, 2), 0)])
def test_a_mirror_image_does_not_count(cell, points):
    assert scores(lay(table("DDD", projects=["dark Side Project"]), LIGHT, cell)) == [points, 0]


def test_a_gap_in_a_pattern_may_hold_a_cubicle():
    assert scores(lay(table("DDD/DL.", projects=["dark Side Project"]), LIGHT, (1, 2))) == [2, 0]


def test_the_office_grows_as_far_as_it_is_taken():
    match, moves = table("D", hand=[DARK]), 0
    while not match.result:
        moves += 1
        play(match, match.moves(match.waiting[0])[0], Place((0, -moves)))
    assert sorted(office_of(match)) == [(0, column) for column in range(-moves, 1)]
    assert moves == 50


D2, L2 = "dark Move", "light Move"


@pytest.mark.parametrize(
    ("quota", "others", "scored", "points"),
    [
        ("dark Night Owls", [DARK, D2], (0, 0), 3),
        ("dark Night Owls", [DARK, D2, LIGHT], (0, 0), 0),
        ("dark Night Owls", [DARK], (0, 0), 0),
        ("light Early Birds", [LIGHT, L2], (0, 0), 3),
        ("light Early Birds", [DARK, D2], (0, 0), 0),
        ("dark Full Headcount", [DARK, LIGHT, D2, L2], (0, 0), 4),
        ("dark Full Headcount", [DARK, LIGHT, D2], (0, 0), 0),
        ("light Lean Team", [], (0, 0), 5),
        ("light Lean Team", [DARK], (0, 0), 0),
        ("dark Top Performer", [], (2, 1), 2),
        ("dark Top Performer", [], (2, 2), 0),
        ("light Most Improved", [], (1, 2), 1),
        ("light Most Improved", [], (2, 2), 0),
    ],
)
def test_a_quota_scores_at_once_if_its_condition_holds(quota, others, scored, points):
    mine, theirs = ["dark Job Share", "dark Org Chart"], ["light Job Share", "light Org Chart"]
    match = table(hand=[quota, *others], scored=mine[: scored[0]], rival_scored=theirs[: scored[1]])
    before = scores(match)[ANN]
    assert Lay(quota) in match.moves(ANN)
    if points:
        assert scores(play(match, Meet(quota)))[ANN] == before + points
    else:
        with pytest.raises(IllegalMove, match="do not meet"):
            play(match, Meet(quota))


@pytest.mark.parametrize(
    ("mine", "theirs", "winners", "reason"),
    [
        (["Boardroom"], ["Help Desk", "Org Chart"], (ANN,), "most points"),
        (["Boardroom", "Help Desk"], ["Sales Funnel", "Job Share", "Early Birds"], (BO,), "more"),
        (["Boardroom", "Hot Desk"], ["Sales Funnel", "Job Share"], (ANN,), "best single card"),
        (["Help Desk"], ["Job Share"], (ANN, BO), "both tie-breaks"),
    ],
)
def test_the_last_draw_ends_the_game_and_ties_are_broken(mine, theirs, winners, reason):
    mine, theirs = [f"dark {name}" for name in mine], [f"light {name}" for name in theirs]
    hand = ["dark Draw Extra", "dark Grand Lobby"]
    match = table(hand=hand, projects=["dark Think Tank"], scored=mine, rival_scored=theirs, deck=1)
    result = play(match, Hire("dark Draw Extra")).result
    assert result.scores == tuple(sum(CARDS[c].points for c in cards) for cards in (mine, theirs))
    assert (result.winners, reason in result.reason) == (winners, True)
    assert state_of(match).deck == []

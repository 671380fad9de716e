import pytest

import breakroom
from breakroom.games.human_resources import GAME as RULES
from tests.games.human_resources.table import (
    ANN,
    BO,
    DARK,
    GAME,
    LIGHT,
    office_of,
    open_projects,
    scores,
    table,
)
from tests.staging import state_of, world_of

HELP_DESK, CORRIDOR = "dark Help Desk", "dark Corridor of Power"


def turn(match, level="normal"):
    bot, seat = breakroom.bot(level, 1), match.waiting[0]
    while match.waiting == (seat,):
        match.play(seat, bot.choose(match.seat(seat)))
    return match


def test_it_completes_its_project():
    assert scores(turn(table("DDD/DL", projects=[HELP_DESK]))) == [4, 0]


def test_it_blocks_the_rivals_project():
    assert (1, 2) in office_of(turn(table("DDD/DL", rival_projects=[HELP_DESK])))


def test_it_builds_toward_its_project():
    match = turn(table("DL/DL", hand=["dark Pick Up"], projects=[CORRIDOR]))
    assert office_of(match).keys() & {(0, 2), (1, 2)}


def test_it_opens_a_project_that_it_can_then_complete_in_two_places():
    match = turn(table("DL./DLD/DL.", hand=[CORRIDOR, DARK, LIGHT]))
    assert open_projects(match) == [CORRIDOR]


@pytest.mark.parametrize(
    ("manager", "office", "other"),
    [
        ("Move", "DDD/DL./D", "light Pick Up"),
        ("Swap", "DDD/DDL", "light Pick Up"),
        ("Exchange", "DDD/DLL", "dark Pick Up"),
        ("Shift", "DDD../D.LD./LLLL.", "light Pick Up"),
    ],
)
def test_it_hires_a_manager_to_complete_a_project(manager, office, other):
    match = turn(table(office, hand=[f"light {manager}", other], projects=[HELP_DESK]))
    assert (scores(match), state_of(match).discards) == ([4, 0], [f"light {manager}"])


def test_it_keeps_a_manager_that_has_nothing_to_do():
    match = turn(table(hand=["dark Shift", "dark Hot Desk", "dark Pick Up"]))
    assert "dark Shift" in state_of(match).players[ANN].hand


@pytest.mark.parametrize(
    ("office", "hand", "projects", "points"),
    [
        ("DDD/D", [DARK, LIGHT], [HELP_DESK], 4),
        ("DDD/DL", [DARK, HELP_DESK], [], 4),
        ("DL/LD", [DARK, "light Lean Team"], [], 5),
    ],
)
def test_it_scores_with_play_two(office, hand, projects, points):
    match = turn(table(office, hand=["dark Play Two", *hand], projects=projects, deck=6))
    assert scores(match) == [points, 0]


def test_it_meets_a_quota():
    assert scores(turn(table(hand=["dark Night Owls", DARK, "dark Move"]))) == [3, 0]


def test_it_answers_a_double_threat_with_a_manager():
    match = table("DL./DLD/DL.", hand=["dark Pick Up", LIGHT], rival_projects=[CORRIDOR])
    assert open_projects(turn(match), BO) == []


def test_it_draws_the_last_cards_when_it_leads():
    match = table(hand=["dark Draw Extra", DARK], scored=[HELP_DESK], deck=2)
    assert turn(match).result.winners == (ANN,)


def test_it_beats_random_play():
    wins = 0
    for seed in range(20):
        match, seat = breakroom.new(GAME, 2, seed, {"promos": seed % 4 < 2}), seed % 2
        bots = {seat: breakroom.bot("normal", seed), 1 - seat: breakroom.bot("random", seed)}
        while not match.result:
            mover = match.waiting[0]
            match.play(mover, bots[mover].choose(match.seat(mover)))
        wins += match.result.winners == (seat,)
    assert wins >= 18


def test_a_lead_counts_for_more_as_the_deck_runs_out():
    early, late = (table(scored=[HELP_DESK], deck=deck) for deck in (40, 4))
    assert 0.5 < RULES.prospects(world_of(early))[ANN] < RULES.prospects(world_of(late))[ANN]

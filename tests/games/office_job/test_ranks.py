import pytest

from breakroom import IllegalMove
from breakroom.games.office_job import Delegate, EndTurn, Perk, Play
from tests.games.office_job.table import (
    ANN,
    BO,
    C_SUITE,
    CREDIT,
    CY,
    DISASTER,
    EMAIL,
    ENTRY_LEVEL,
    FREEZE,
    HOLIDAY,
    JOB,
    MANAGER,
    PASSWORD,
    PLAN,
    SHIP,
    SLIDES,
    VAGUE,
    in_play,
    keep_draw,
    offered,
    office,
    points,
    ranks,
    turn,
)
from tests.staging import story


def test_promotion_comes_in_another_players_turn():
    match = office((4, 2, 0), {BO: ["Group Project"]}, first=BO)
    turn(match, BO, "Group Project", ANN)
    assert (points(match), ranks(match)) == ([5, 4, 0], [MANAGER, ENTRY_LEVEL, ENTRY_LEVEL])


def test_points_stop_at_nought_and_a_thief_gets_only_what_was_lost():
    match = office((0, 1, 3), {ANN: [EMAIL], CY: [CREDIT], BO: [DISASTER]})
    turn(match, ANN, EMAIL, BO)
    turn(match, BO, DISASTER)
    turn(match, CY, CREDIT, BO)
    assert points(match) == [0, 0, 3]


def test_the_c_suite_needs_a_skill_and_its_perk_can_be_used_at_once():
    match = office((11, 0, 0), {ANN: [VAGUE]})
    assert (ranks(match)[ANN], offered(match, ANN, Perk)) == (MANAGER, [])
    match.play(ANN, Play(VAGUE))
    assert (points(match)[ANN], ranks(match)[ANN]) == (12, C_SUITE)
    match.play(ANN, Perk())
    assert (points(match)[ANN], offered(match, ANN, Perk)) == (13, [])


def test_ranks_fall_at_once_and_the_skill_stays():
    match = office((10, 6, 0), {ANN: ["Fire Drill"], BO: [EMAIL]}, skilled=[ANN])
    match.play(ANN, Perk(BO))
    assert (points(match)[BO], ranks(match)[BO]) == (4, ENTRY_LEVEL)
    turn(match, ANN, "Fire Drill")
    turn(match, BO, EMAIL, ANN)
    assert (points(match)[ANN], ranks(match)[ANN]) == (8, MANAGER)
    assert VAGUE in in_play(match, ANN)


def test_the_perk_cannot_hit_an_equal():
    match = office((10, 10, 0), skilled=[ANN, BO])
    assert offered(match, ANN, Perk) == [Perk(), Perk(CY)]
    with pytest.raises(IllegalMove, match="lower rank"):
        match.play(ANN, Perk(BO))


def test_regaining_a_rank_gives_no_second_use():
    match = office((10, 0, 0), {ANN: [EMAIL, SHIP]}, skilled=[ANN])
    match.play(ANN, Perk(BO))
    match.play(ANN, Delegate(EMAIL, BO, ANN))
    match.play(ANN, Play(SHIP))
    assert (ranks(match)[ANN], match.waiting) == (C_SUITE, (BO,))


def test_a_delegated_card_is_the_delegates_and_leaves_the_play_still_to_make():
    match = office((6, 3, 0), {ANN: [SLIDES, JOB]})
    match.play(ANN, Delegate(SLIDES, BO, ANN))
    assert (points(match), in_play(match, BO)) == ([8, 2, 0], [SLIDES])
    assert match.moves(ANN) == [Play(JOB)]
    with pytest.raises(IllegalMove, match="only once a turn"):
        match.play(ANN, Delegate(JOB, CY))
    turn(match, ANN)
    assert in_play(match, BO) == []


def test_delegating_the_only_card_leaves_no_play():
    match = office((6, 3, 0), {ANN: []}, {ANN: [DISASTER, JOB]})
    match.play(ANN, Delegate(DISASTER, BO))
    assert (points(match), match.waiting) == ([6, 1, 0], (BO,))


def test_a_delegated_skill_is_the_delegates_for_good():
    match = office((10, 9, 0), {ANN: [VAGUE]}, skilled=[ANN])
    match.play(ANN, Delegate(VAGUE, BO))
    assert ranks(match)[BO] == C_SUITE
    turn(match, ANN)
    assert in_play(match, BO) == [VAGUE]


def test_a_delegated_card_runs_on_the_delegates_turns():
    match = office((6, 5, 4), {ANN: ["Microwaved Fish"], CY: [SHIP]})
    match.play(ANN, Delegate("Microwaved Fish", CY))
    turn(match, ANN)
    turn(match, BO)
    turn(match, CY, SHIP)
    assert story(match).endswith(
        "Cy gains 2 points and has 5.\nCy’s “Microwaved Fish” runs out.\n"
        "Cy is promoted to Manager.\nRound 2: Ann"
    )


def test_a_freeze_holds_a_promotion_until_it_expires():
    match = office((0, 4, 0), {ANN: [FREEZE], BO: [SHIP]})
    turn(match, ANN, FREEZE)
    turn(match, BO, SHIP)
    assert (points(match)[BO], ranks(match)[BO]) == (6, ENTRY_LEVEL)
    turn(match, CY)
    assert ranks(match)[BO] == MANAGER


def test_the_password_holds_a_rank_to_the_end_of_the_second_turn_after():
    hands = {ANN: [PASSWORD, DISASTER, DISASTER], BO: [EMAIL], CY: [EMAIL]}
    match = office((5, 0, 0), hands)
    turn(match, ANN, PASSWORD)
    turn(match, BO, EMAIL, ANN)
    turn(match, CY, EMAIL, ANN)
    assert points(match)[ANN] == 2
    for seat in (ANN, BO, CY):
        turn(match, seat, DISASTER if seat == ANN else JOB)
    keep_draw(match)
    match.play(ANN, Play(DISASTER))
    assert ranks(match)[ANN] == MANAGER
    match.play(ANN, EndTurn())
    assert ranks(match)[ANN] == ENTRY_LEVEL


def test_shifts_add_up_before_the_rank_is_held_to_the_ladder():
    match = office((0, 0, 0), {ANN: [PLAN], BO: [HOLIDAY]})
    turn(match, ANN, PLAN, BO)
    assert ranks(match)[BO] == ENTRY_LEVEL
    turn(match, BO, HOLIDAY)
    assert ranks(match)[BO] == ENTRY_LEVEL
    turn(match, CY)
    assert ranks(match)[BO] == MANAGER


def test_nobody_rises_above_the_c_suite():
    match = office((10, 0, 0), {ANN: [HOLIDAY]}, skilled=[ANN])
    turn(match, ANN, HOLIDAY)
    assert ranks(match)[ANN] == C_SUITE

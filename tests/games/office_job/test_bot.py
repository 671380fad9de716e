import pytest

import breakroom
from breakroom.games.office_job import GAME, Cancel, Delegate, Keep, Play, Swap
from tests.games.office_job.table import (
    ANN,
    BO,
    CREDIT,
    CY,
    DISASTER,
    EMAIL,
    HOLIDAY,
    JOB,
    KEYNOTE,
    PLAN,
    REBOOT,
    SHIP,
    SLIDES,
    VAGUE,
    office,
    turn,
)
from tests.staging import world_of


def choice(match, seat=ANN, level="normal"):
    return breakroom.bot(level, 1).choose(match.seat(seat))


@pytest.mark.parametrize(
    ("drawn", "held", "answer"),
    [
        (DISASTER, JOB, Swap()),
        (SHIP, JOB, Keep()),
        (KEYNOTE, JOB, Keep()),
        (KEYNOTE, VAGUE, Swap()),
    ],
)
def test_it_swaps_away_what_it_cannot_use(drawn, held, answer):
    assert choice(office(hands={ANN: [held]}, decks={ANN: [drawn, JOB]}, keep=False)) == answer


def test_it_swaps_for_a_skill_that_it_saw_put_on_the_pile():
    match = office(decks={ANN: [KEYNOTE, JOB], BO: [SHIP, JOB]}, skilled=[ANN])
    turn(match, ANN)
    assert choice(match, BO) == Swap()


def test_it_takes_a_rank_over_more_points():
    assert choice(office((10, 9, 9), {ANN: ["Creative Accounting", VAGUE]})) == Play(VAGUE)


def test_it_delegates_a_harmful_card_to_the_stronger_junior():
    assert choice(office((6, 1, 4), {ANN: [DISASTER]})) == Delegate(DISASTER, CY)


def test_it_has_a_junior_write_its_slides():
    assert choice(office((6, 3, 6), {ANN: [SLIDES]})) == Delegate(SLIDES, BO, ANN)


def test_it_hits_whoever_leads():
    assert choice(office((2, 4, 9), {ANN: [CREDIT]})) == Play(CREDIT, CY)


def test_it_saves_a_temporary_rank_for_its_last_turn():
    assert choice(office((6, 7, 7), {ANN: [HOLIDAY]})) == Play(JOB)
    assert choice(office((6, 7, 7), {ANN: [HOLIDAY, SHIP]}, {ANN: [JOB]})) == Play(HOLIDAY)


def test_it_cancels_the_card_that_holds_it_down():
    match = office((0, 0, 6), {ANN: [PLAN], CY: [REBOOT]})
    for move in [(ANN, PLAN, CY), (BO,), (CY, REBOOT)]:
        turn(match, *move)
    assert choice(match, CY) == Cancel(ANN, PLAN)


def test_the_expert_finds_the_only_win_on_the_last_turn():
    match = office((9, 10, 2), {ANN: [SHIP, CREDIT, EMAIL]}, {ANN: [JOB], BO: [], CY: []}, [BO])
    while match.result is None:
        match.play(ANN, choice(match, level="expert:100"))
    assert match.result.winners == (ANN,)


def test_prospects_favour_a_leader_more_as_the_end_nears():
    early, late = (
        GAME.prospects(world_of(office((9, 5, 5), decks=dict.fromkeys(range(3), [JOB] * left))))[
            ANN
        ]
        for left in (8, 1)
    )
    assert 1 / 3 < early < late

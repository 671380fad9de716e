from random import Random

import pytest

import breakroom
from breakroom import IllegalMove, catalog
from breakroom.engine import prompts
from breakroom.games.office_job import GAME, Cancel, Delegate, Perk, Play, events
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
    JOB,
    KEYNOTE,
    MANAGER,
    PLAN,
    REBOOT,
    SHIP,
    VAGUE,
    hand,
    in_play,
    keep_draw,
    office,
    points,
    ranks,
    turn,
)
from tests.staging import NAMES, state_of

TOWN_HALL, AUDIT = "Ask a Question at the Town Hall", "Surprise Audit"
BOOKS, NON_STICK = "Creative Accounting", "Non-Stick Reputation"


@pytest.mark.parametrize(("theirs", "after"), [(4, [3, 4, 0]), (5, [4, 4, 0])])
def test_a_condition_that_fails_skips_only_its_own_effect(theirs, after):
    match = office((2, theirs, 0), {ANN: [TOWN_HALL]})
    turn(match, ANN, TOWN_HALL, BO)
    assert points(match) == after


def test_a_cheat_can_be_audited_for_as_long_as_it_is_in_play():
    match = office((3, 2, 0), {ANN: [BOOKS], BO: [AUDIT], CY: [AUDIT]})
    turn(match, ANN, BOOKS)
    assert (points(match)[ANN], ranks(match)[ANN]) == (7, MANAGER)
    turn(match, BO, AUDIT)
    assert (points(match), ranks(match)[ANN]) == ([4, 3, 0], ENTRY_LEVEL)
    turn(match, CY, AUDIT)
    assert points(match) == [1, 3, 1]


def test_two_cheats_cost_one_penalty():
    match = office((0, 0), {ANN: [BOOKS, BOOKS], BO: [AUDIT]})
    for seat, card in [(ANN, BOOKS), (BO, JOB), (ANN, BOOKS), (BO, AUDIT)]:
        turn(match, seat, card)
    assert points(match)[ANN] == 5


def test_a_group_is_fixed_before_anyone_in_it_is_hit():
    match = office((6, 7, 7), {ANN: ["Blame Rolls Uphill"]})
    turn(match, ANN, "Blame Rolls Uphill")
    assert points(match) == [6, 5, 5]


def test_a_shield_stops_cards_thieves_the_perk_and_its_owners_own_blunders():
    match = office(
        (3, 10, 0), {ANN: [NON_STICK, DISASTER], BO: [EMAIL], CY: [CREDIT]}, skilled=[BO]
    )
    turn(match, ANN, NON_STICK)
    keep_draw(match)
    match.play(BO, Perk(ANN))
    turn(match, BO, EMAIL, ANN)
    turn(match, CY, CREDIT, ANN)
    turn(match, ANN, DISASTER)
    assert (points(match), in_play(match, ANN)) == ([4, 10, 0], [DISASTER])


def test_income_comes_at_the_start_of_each_turn_that_the_card_lasts():
    match = office((0, 0), {ANN: ["Spreadsheet Wizardry", FREEZE, FREEZE]})
    seen = []
    for card in ("Spreadsheet Wizardry", FREEZE, FREEZE):
        turn(match, ANN, card)
        turn(match, BO)
        seen.append(points(match)[ANN])
    assert seen == [1, 2, 2]


def test_an_offsite_takes_away_both_abilities():
    match = office((0, 10, 0), {ANN: ["Mandatory Fun Offsite"]}, skilled=[BO])
    turn(match, ANN, "Mandatory Fun Offsite")
    keep_draw(match)
    assert match.moves(BO) == [Play(JOB)]
    with pytest.raises(IllegalMove, match="stops you from using your abilities"):
        match.play(BO, Perk())


def test_a_suspension_also_catches_a_skill_played_later():
    match = office((0, 10), {ANN: ["Vote of No Confidence"], BO: [VAGUE]})
    turn(match, ANN, "Vote of No Confidence", BO)
    turn(match, BO, VAGUE)
    assert ranks(match)[BO] == MANAGER
    turn(match, ANN)
    assert ranks(match)[BO] == C_SUITE


def test_a_suspended_skill_still_turns_away_a_second():
    match = office((0, 10), {ANN: ["Vote of No Confidence"]}, {BO: [KEYNOTE, JOB]}, [BO])
    turn(match, ANN, "Vote of No Confidence", BO)
    assert (ranks(match)[BO], match.view(None).shown) == (MANAGER, (KEYNOTE,))


def test_cancelling_ends_a_cards_effects_and_spares_permanent_cards():
    match = office((0, 5, 0), {ANN: [PLAN], CY: [REBOOT]}, skilled=[BO])
    turn(match, ANN, PLAN, BO)
    turn(match, BO)
    turn(match, CY, REBOOT)
    assert match.moves(CY) == [Cancel(ANN, PLAN), Cancel(BO, JOB)]
    assert ranks(match)[BO] == ENTRY_LEVEL
    match.play(CY, Cancel(ANN, PLAN))
    assert (ranks(match)[BO], points(match)[CY]) == (MANAGER, 1)


def test_either_of_two_like_cards_can_be_cancelled():
    match = office((0, 0), {ANN: [BOOKS, BOOKS], BO: [REBOOT]})
    for seat, card in [(ANN, BOOKS), (BO, JOB), (ANN, BOOKS), (BO, REBOOT)]:
        turn(match, seat, card)
    match.play(BO, Cancel(ANN, BOOKS, 2))
    assert [laid.due for laid in match.view(None).players[ANN].in_play] == [3]


def test_the_delegator_picks_what_is_cancelled_and_the_delegate_picks_the_extra_card():
    match = office((6, 0, 0), {ANN: [REBOOT, "Multitasking", JOB], BO: [SHIP, JOB]}, first=BO)
    turn(match, BO)
    turn(match, CY)
    keep_draw(match)
    cancelling, multitasking = match.copy(), match.copy()
    cancelling.play(ANN, Delegate(REBOOT, CY))
    assert cancelling.moves(ANN) == [Cancel(BO, JOB), Cancel(CY, JOB)]
    multitasking.play(ANN, Delegate("Multitasking", BO))
    assert multitasking.waiting == (BO,)
    multitasking.play(BO, Play(SHIP))
    assert (points(multitasking)[BO], multitasking.waiting) == (3, (ANN,))


def test_an_extra_play_with_an_empty_hand_is_skipped():
    match = office(hands={ANN: []}, decks={ANN: ["Multitasking", JOB]})
    turn(match, ANN, "Multitasking")
    assert match.waiting == (BO,)


def test_a_random_discard_takes_what_there_is():
    match = office(hands={ANN: ["Meeting About the Meeting"], CY: [SHIP]})
    turn(match, ANN, "Meeting About the Meeting", CY)
    assert (hand(match, CY), match.view(None).discards) == ([], (SHIP,))


def test_a_skill_that_is_taken_stays_in_hand():
    match = office(hands={ANN: ["Borrow the Stapler"], CY: [KEYNOTE]}, skilled=[ANN])
    turn(match, ANN, "Borrow the Stapler", CY)
    assert hand(match, ANN) == [JOB, KEYNOTE]


@pytest.mark.parametrize(("deck", "after"), [([JOB, JOB], [SHIP, JOB]), ([JOB], [])])
def test_stocking_goes_under_a_deck_that_is_not_yet_empty(deck, after):
    match = office(hands={ANN: ["Move the Deadline"]}, decks={ANN: deck}, pile=[SHIP])
    turn(match, ANN, "Move the Deadline")
    assert state_of(match).players[ANN].deck == after


@pytest.mark.parametrize(
    ("skilled", "pile", "found"),
    [([], [JOB, KEYNOTE, VAGUE], [KEYNOTE]), ([], [JOB], []), ([ANN], [KEYNOTE], [])],
)
def test_a_headhunter_finds_the_topmost_skill_for_a_player_without_one(skilled, pile, found):
    match = office(hands={ANN: ["Call a Headhunter"]}, skilled=skilled, pile=pile)
    turn(match, ANN, "Call a Headhunter")
    assert hand(match, ANN) == [JOB, *found]
    assert list(match.view(None).players[ANN].known) == found


def test_a_preview_is_what_then_happens():
    checked = 0
    for seed in range(6):
        match, rng = breakroom.new("office-job", 4, seed), Random(seed)
        bot, designs = breakroom.bot("normal", seed), catalog.standard_pack(GAME).designs
        while match.result is None:
            seat = match.waiting[0]
            previews = getattr(prompts.prompt(match, seat, NAMES).question, "previews", ())
            for preview in rng.sample(previews, min(len(previews), 3)):
                effects = (
                    () if isinstance(preview.move, Perk) else designs[preview.move.card].effects
                )
                if not any(effect.verb in ("cancel", "extra") for effect in effects):
                    assert _outcome(match, seat, preview.move) == {
                        change.seat: (change.points, change.rank) for change in preview.changes
                    }
                    checked += 1
            match.play(seat, bot.choose(match.seat(seat)))
    assert checked > 300


def _outcome(match, seat, move):
    """The changes that the log tells of, up to the end of the turn."""
    twin, before = match.copy(), [(0, rank) for rank in ranks(match)]
    twin.play(seat, move)
    after = list(before)
    for event in twin.log(None)[len(match.log(None)) :]:
        if isinstance(event, events.Expired | events.TurnBegan):
            break
        if isinstance(event, events.Scored):
            after[event.seat] = (after[event.seat][0] + event.change, after[event.seat][1])
        if isinstance(event, events.RankChanged):
            after[event.seat] = (after[event.seat][0], event.rank)
    return {other: now for other, now in enumerate(after) if now != before[other]}

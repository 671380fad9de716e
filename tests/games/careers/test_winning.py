"""Formulas, the timed game and the house rules."""

from random import Random

import pytest

import breakroom
from breakroom import IllegalMove
from breakroom.engine import Chance, Clock
from breakroom.games.careers import (
    GAME,
    Accept,
    DeclareBankruptcy,
    Enter,
    Lot,
    Offer,
    Pass,
    PlayExperience,
    SetFormula,
    Throw,
    formulas,
)
from breakroom.games.careers.board import Split
from tests.games.careers.table import ann, asked, hand, idle, play, refused, table
from tests.staging import stage, state_of, story, world_of

GOAL = {"formula": Split(50, 25, 25)}
MET = {**GOAL, "cash": 50000, "happiness": 25, "fame": 25}


def new(players=2, **options):
    return breakroom.new("careers", players, 7, options)


def test_formulas_are_written_in_secret_and_must_add_up():
    match = new(points=60)
    assert match.waiting == (0, 1)
    assert match.moves(0)[:3] == [
        SetFormula(30, 15, 15),
        SetFormula(24, 24, 12),
        SetFormula(30, 12, 18),
    ]
    refused(match, SetFormula(20, 20, 21), "adding up to 60")
    refused(match, SetFormula(-1, 31, 30), "0 or more")
    play(match, SetFormula(0, 43, 17), SetFormula(20, 20, 20))
    assert match.view(0).players[0].lacking == Split(0, 43, 17)
    assert match.view(1).players[0].formula is None
    assert "43" not in story(match, 1)


def test_the_highest_die_starts_and_ties_throw_again():
    match = stage("careers", 3, lambda _: None, dice=[2, 5, 5, 1, 3], options={"formula": "common"})
    assert match.waiting == (2,)
    assert play(match, DeclareBankruptcy()).waiting == (0,)


@pytest.mark.parametrize(
    ("sheet", "wins"),
    [
        (MET, True),
        ({**GOAL, "cash": 49900, "happiness": 40, "fame": 30}, False),
        ({**MET, "loans": [0, 100]}, False),
    ],
)
def test_winning_takes_all_three_parts_at_the_end_of_a_turn(sheet, wins):
    match = table(sheet, dice=[1, 3])
    assert match.result is None
    assert (play(match, Throw()).result is not None) == wins


def test_the_mover_is_checked_first_and_others_can_win_on_any_turn():
    assert play(table(MET, MET, dice=[1, 3]), Throw()).result.winners == (0,)
    match = table({}, {**MET, "cash": 49000}, dice=[1, 3])
    play(match, Offer(1, (Lot("cash", 1000),)), Accept(), Throw())
    assert (match.result.winners, match.result.scores) == ((1,), (1, 100))
    assert match.view(0).players[1].formula == GOAL["formula"]


def test_an_imagined_formula_has_not_been_met():
    match = table({}, {"cash": 60000, "happiness": 60, "fame": 30})
    for seed in range(20):
        rival = state_of(match.imagine(0, seed)).players[1]
        assert not formulas.is_met(rival.points, rival.formula)


def test_a_common_formula_is_a_preset_or_agreed_and_is_public():
    view = new(formula="common", common_preset="50/20/30", points=200).view(None)
    assert {sheet.formula for sheet in view.players} == {Split(100, 40, 60)}
    view = new(formula="common", common_cash=10, common_happiness=0, common_fame=90).view(None)
    assert view.players[1].formula == Split(10, 0, 90)


def test_a_random_formula_draws_cash_then_fame():
    assert formulas.drawn(200, Chance(b"", script=[163, 13])) == Split(164, 22, 14)
    assert formulas.drawn(200, Chance(b"", script=[199])) == Split(200, 0, 0)
    assert len({p.formula for p in state_of(new(6, formula="random")).players}) > 1
    assert new(formula="random").view(0).players[1].formula is None
    assert (
        len({p.formula for p in new(6, formula="random_shared").view(None).players} - {None}) == 1
    )


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"points": 5001}, "1 to 5,000"),
        ({"minutes": 30, "formula": "common"}, "no Success Formula"),
        ({"common_cash": 100}, "to be 'common'"),
        ({"formula": "common", "common_cash": 100}, "must all be set"),
        ({"checkpoints": True}, "200 points or more"),
    ],
)
def test_options_that_cannot_go_together(options, why):
    with pytest.raises(ValueError, match=why):
        new(**options)


@pytest.mark.parametrize("points", [1, 60])
def test_random_play_finds_a_winner(points):
    match, rng = new(3, points=points), Random(7)
    while match.result is None:
        match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))
    assert match.result.scores[match.result.winners[0]] == points


CLOCK = {"minutes": 30}


def test_opening_cards_are_dealt_only_in_a_timed_game_and_can_be_played_at_once():
    def counts(match):
        return {(p.opportunity_cards, p.experience_cards) for p in match.view(None).players}

    match = new(**CLOCK)
    assert counts(match) == {(1, 2)}
    assert any(isinstance(move, PlayExperience) for move in match.moves(match.waiting[0]))
    assert counts(new(**CLOCK, opening_cards=False)) == counts(new(formula="common")) == {(0, 0)}


def test_the_clock_starts_at_the_first_throw():
    match = table({}, dice=[1, 3], options=CLOCK)
    assert GAME.clock(world_of(match)) is None
    assert GAME.clock(world_of(play(match, Throw()))) == Clock(0, 1800)
    with pytest.raises(IllegalMove, match="no clock"):
        new().time_up()


def test_time_stops_play_at_once_before_a_throw_and_counts_whole_thousands():
    match = table({"cash": 120700, "happiness": 14, "fame": 9}, {"loans": [1500, 0]}, options=CLOCK)
    play(match, Offer(1, take=(Lot("cash", 100),))).time_up()
    assert (match.result.winners, match.result.scores) == ((0,), (143, 0))


def test_a_move_begun_is_finished():
    match = play(
        table({"square": 4, "happiness": 1}, {"cash": 1000}, dice=[1, 1], options=CLOCK), Throw()
    )
    match.time_up()
    assert (asked(match), match.view(0).timing.time_is_up) == ((0, "Shopping"), True)
    assert play(match, Pass()).result.scores == (2, 1)


def test_only_the_tied_leaders_can_win_in_overtime_which_repeats():
    match = table({}, {}, {"cash": 0, "square": "google-13"}, dice=[1, 3, 3, 3, 1], options=CLOCK)
    match.time_up()
    assert GAME.clock(world_of(match)) == Clock(1, 300)
    match.time_up()
    assert (match.view(0).timing.contenders, GAME.clock(world_of(match))) == ((0, 1), Clock(2, 300))
    play(match, Throw(), Throw(), Throw()).time_up()
    assert (match.result.winners, match.result.scores) == ((1,), (2, 4, 20))


def test_timed_rounds_need_no_clock_and_their_overtime_is_one_round():
    match = table({}, {"square": 10}, dice=[1, 3, 1, 2, 1, 1, 1], options={"timed_rounds": 1})
    assert play(match, Throw(), Throw()).view(0).timing.overtime == 1
    assert play(match, Enter("fmc", 1000)).result is None
    assert play(match, Throw()).result.winners == (0,)


def test_time_can_run_out_at_any_decision():
    match, rng = new(3, timed_rounds=25), Random(1)
    while match.result is None:
        twin = match.copy()
        twin.time_up()
        turn = twin.view(None).turn
        while twin.result is None and twin.view(None).timing.time_is_up:
            assert twin.view(None).turn == turn
            twin.play(twin.waiting[0], rng.choice(twin.moves(twin.waiting[0])))
        assert twin.result or twin.view(None).timing.overtime
        assert state_of(twin.copy()) == state_of(twin)
        match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))


def test_doubles_give_another_turn_and_the_third_means_unemployment_unmoved():
    match = table({}, dice=[2, 2, 2, 2, 1, 1], options={"doubles": True})
    assert play(match, Throw(), Throw()).waiting == (0,)
    play(match, Throw())
    assert (ann(match).square, len(hand(ann(match), "opportunity")), match.waiting) == (
        "21",
        1,
        (1,),
    )


def test_a_called_double_or_one_that_releases_gives_no_turn():
    match = table({"cards": ["wild-two"]}, options={"doubles": True})
    assert play(match, PlayExperience("wild-two", (2, 2))).waiting == (1,)
    match = table({"square": 21, "held": True}, dice=[2, 2], options={"doubles": True})
    assert play(match, Throw()).waiting == (1,)


@pytest.mark.parametrize(
    ("paydays", "rule", "salary"), [(9, True, 14000), (8, True, 12000), (9, False, 12000)]
)
def test_the_annual_raise_follows_every_tenth_pay(paydays, rule, salary):
    sheet = {"square": 40, "salary": 12000, "paydays": paydays}
    player = ann(play(table(sheet, dice=[1, 2], options={"annual_raise": rule}), Throw()))
    assert (player.cash, player.salary) == (14000, salary)


@pytest.mark.parametrize(
    ("start", "end"),
    [(2, "40"), ("fmc-7", "fmc-3"), ("fmc-2", "4"), ("pfizer-14", "pfizer-10"), (5, "1")],
)
def test_a_backward_card_collects_no_salary_and_stops_at_an_entrance(start, end):
    match = table({"square": start, "cards": ["back-4"]}, options={"backward_cards": True})
    play(match, PlayExperience("back-4"))
    assert (ann(match).square, ann(match).cash, ann(match).trips) == (end, 2000, {})
    assert match.view(0).experience_pile.cards == 55


def test_a_checkpoint_goes_to_the_first_there_and_is_only_an_honour():
    match = table(
        {"fame": 98}, {"fame": 99}, dice=[1, 3], options={"points": 200, "checkpoints": True}
    )
    idle(play(match, Throw()))
    assert [(mark.points, mark.seat) for mark in match.view(None).checkpoints] == [
        (100, 0),
        (200, None),
    ]
    assert match.result is None
    marks = new(points=1000, checkpoints=True).view(None).checkpoints
    assert [mark.points for mark in marks] == [250, 500, 750, 1000]

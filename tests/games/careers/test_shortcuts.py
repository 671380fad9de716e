"""The tables and flags that make play quick must agree with the rules that they stand in for."""

from random import Random

import pytest

import breakroom
from breakroom.games.careers import (
    Accept,
    DeclareBankruptcy,
    Lot,
    Offer,
    Pay,
    PlayOpportunity,
    Repay,
    Throw,
    plays,
)
from breakroom.games.careers.board import Split
from breakroom.games.careers.throws import LeaveHold, TakeTurn
from tests.games.careers.kit import BOARD
from tests.games.careers.table import play, table
from tests.staging import world_of


@pytest.mark.parametrize("options", [{}, {"edition": "london"}, {"board": BOARD}])
def test_a_card_is_listed_exactly_when_no_rule_forbids_it(options):
    match, rng, verdicts = breakroom.new("careers", 3, 1, options), Random(1), set()
    while match.result is None:
        world, seat = world_of(match), match.waiting[0]
        moves = match.moves(seat)
        if isinstance(world.question, TakeTurn | LeaveHold):
            usable = world.state.players[seat].hands["opportunity"].usable
            held = [move for move in world.pack.jump_of if move.card in usable]
            for move in held:
                allowed = plays.why_not_opportunity(world, world.state.turn, move) is None
                assert (move in moves) == allowed
                verdicts.add(allowed)
            assert all(move in held for move in moves if isinstance(move, PlayOpportunity))
        match.play(seat, rng.choice(moves))
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("ann", "bo", "moves"),
    [
        ({}, {}, [Offer(1, (Lot("cash", 1000),)), Accept(), Throw()]),
        ({"loans": [0, 1000]}, {}, [Repay(1, 1000), Throw()]),
        ({"square": 9, "held": True}, {"bought_licence": True}, [Pay(1000, 1), Throw()]),
        ({}, {"cash": 3000, "loans": [1000, 0]}, [DeclareBankruptcy()]),
    ],
)
def test_a_rival_wins_by_what_the_mover_brings_them(ann, bo, moves):
    def well_under_way(state):
        state.rivals_gained = False

    sheets = {"square": 3, **ann}, {"formula": Split(3, 0, 0), **bo}
    match = play(table(*sheets, dice=[2, 3], arrange=well_under_way), *moves)
    assert match.result.winners == (1,)

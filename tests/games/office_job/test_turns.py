import pytest

import breakroom
from breakroom import IllegalMove
from breakroom.engine import prompts
from breakroom.games.office_job import GAME, Delegate, EndTurn, Keep, Perk, Play, Swap
from tests.games.office_job.table import (
    ANN,
    BO,
    C_SUITE,
    CY,
    DISASTER,
    EMAIL,
    ENTRY_LEVEL,
    HOLIDAY,
    JOB,
    KEYNOTE,
    MANAGER,
    SHIP,
    VAGUE,
    hand,
    in_play,
    office,
    points,
    ranks,
    turn,
)
from tests.staging import NAMES, story, world_of


@pytest.mark.parametrize(
    ("players", "long_game", "deck", "pile"),
    [(4, False, 10, 40), (5, False, 10, 25), (4, True, 15, 20)],
)
def test_the_deal(players, long_game, deck, pile):
    view = breakroom.new("office-job", players, 1, {"long_game": long_game}).view(None)
    drew = [seat == view.first for seat in range(players)]
    assert [(p.hand, p.deck) for p in view.players] == [(5 + d, deck - d) for d in drew]
    assert {(p.points, p.rank) for p in view.players} == {(0, ENTRY_LEVEL)}
    assert view.pile == pile


def test_any_seat_may_start():
    assert {breakroom.new("office-job", 4, seed).waiting for seed in range(30)} == {
        (0,),
        (1,),
        (2,),
        (3,),
    }


def test_the_long_game_is_not_for_five():
    with pytest.raises(ValueError, match="takes 2 to 4 players, not 5"):
        breakroom.new("office-job", 5, options={"long_game": True})


def test_the_long_game_asks_more_of_each_rank():
    match = office(
        (4, 4), {ANN: [SHIP] * 9}, {ANN: [SHIP] * 9}, skilled=[ANN], options={"long_game": True}
    )
    seen = []
    for _ in range(6):
        turn(match, ANN, SHIP)
        seen.append((points(match)[ANN], ranks(match)[ANN]))
        turn(match, BO)
    assert seen == [(6, 1), (8, 2), (10, 2), (12, 2), (14, 2), (16, 3)]


def test_four_decks_of_ten_last_forty_turns():
    match = office((0,) * 4, decks=dict.fromkeys(range(4), [JOB] * 10))
    for played in range(40):
        assert match.result is None
        turn(match, played % 4)
    assert match.result.winners == (0, 1, 2, 3)


def test_the_draw_may_be_swapped_once_and_the_replacement_is_kept():
    match = office(decks={ANN: [DISASTER, JOB]}, pile=[SHIP, EMAIL], keep=False)
    assert match.moves(ANN) == [Keep(), Swap()]
    with pytest.raises(IllegalMove, match="First keep or swap"):
        match.play(ANN, Play(JOB))
    match.play(ANN, Swap())
    assert (hand(match, ANN)[-1], match.view(BO).discards) == (SHIP, (DISASTER,))
    assert match.moves(ANN) == [Play(JOB), Play(SHIP)]


def test_an_empty_pile_is_rebuilt_from_the_discards_with_the_swapped_card_among_them():
    match = office(decks={ANN: [DISASTER, JOB]}, pile=[], keep=False)
    match.play(ANN, Swap())
    assert (hand(match, ANN)[-1], match.view(BO).discards) == (DISASTER, ())
    assert "shuffled to make a new pile" in story(match)


def test_a_draw_is_skipped_when_pile_and_discards_are_both_empty():
    match = office(hands={ANN: ["Work the Water Cooler"]}, pile=[])
    turn(match, ANN, "Work the Water Cooler")
    assert (points(match)[ANN], hand(match, ANN)) == (1, [JOB])


def test_a_card_must_be_played_even_if_it_hurts():
    match = office((6, 0, 0), {ANN: []}, {ANN: [DISASTER, JOB]})
    with pytest.raises(IllegalMove, match="must play a card"):
        match.play(ANN, EndTurn())
    turn(match, ANN, DISASTER)
    assert points(match)[ANN] == 4


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Play(SHIP), "not in your hand"),
        (Play(JOB, BO), "takes no target"),
        (Play(EMAIL), "needs a target: any player but you"),
        (Play(EMAIL, ANN), "any player but you"),
        (Play(EMAIL, 3), "needs a target"),
        (Delegate(JOB, CY), "only to a player of lower rank"),
        (Delegate(EMAIL, BO, BO), "any player but the delegate"),
        (Perk(), "for the C-Suite"),
    ],
)
def test_a_refusal_names_the_rule(move, why):
    match = office((6, 0, 5), {ANN: [EMAIL]})
    with pytest.raises(IllegalMove, match=why):
        match.play(ANN, move)


def test_a_card_lies_in_play_until_its_players_next_turn_starts():
    match = office(hands={ANN: [SHIP]})
    turn(match, ANN, SHIP)
    turn(match, BO)
    assert in_play(match, ANN) == [SHIP]
    turn(match, CY)
    assert (in_play(match, ANN), match.view(None).discards) == ([], (SHIP,))


def test_a_second_skill_drawn_goes_on_the_pile_for_the_next_player_to_swap_for():
    match = office(decks={ANN: [KEYNOTE, JOB]}, skilled=[ANN], keep=False)
    assert match.moves(ANN) == [Play(JOB)]
    assert match.view(CY).shown == (KEYNOTE,)
    turn(match, ANN)
    assert len(hand(match, ANN)) == 3
    match.play(BO, Swap())
    assert hand(match, BO)[-1] == KEYNOTE
    assert match.view(CY).players[BO].known == (KEYNOTE,)


def test_a_skill_on_top_of_the_pile_blocks_the_draws_of_those_who_have_one():
    match = office(
        hands={ANN: ["Work the Water Cooler"]}, skilled=[ANN], pile=[KEYNOTE, JOB], keep=False
    )
    match.play(ANN, Swap())
    turn(match, ANN, "Work the Water Cooler")
    assert (hand(match, ANN), match.view(None).shown) == ([], (KEYNOTE,))


def test_a_second_skill_played_does_nothing_and_does_not_stay():
    match = office((3, 3), {ANN: [KEYNOTE]}, skilled=[ANN])
    turn(match, ANN, KEYNOTE, BO)
    assert points(match) == [3, 3]
    turn(match, BO)
    assert in_play(match, ANN) == [VAGUE]


def test_the_hand_goes_when_the_deck_runs_out_but_abilities_go_on():
    match = office((10, 0), decks={ANN: [JOB]}, skilled=[ANN])
    turn(match, ANN)
    assert hand(match, ANN) == []
    turn(match, BO)
    assert match.moves(ANN) == [EndTurn(), Perk(), Perk(BO)]


def test_a_player_with_nothing_left_to_do_is_not_asked():
    match = office((0, 0), decks={ANN: [JOB]})
    turn(match, ANN)
    turn(match, BO)
    assert match.waiting == (BO,)


def test_a_deck_milled_away_leaves_one_more_turn_with_the_hand():
    match = office((0, 0), {ANN: ["Fire Drill"], BO: [SHIP, JOB]}, {BO: [JOB]})
    turn(match, ANN, "Fire Drill")
    assert match.moves(BO) == [Play(SHIP), Play(JOB)]
    turn(match, BO, SHIP)
    assert hand(match, BO) == []


def test_the_game_ends_when_the_last_deck_does_even_if_turns_are_unequal():
    match = office(decks={ANN: [JOB] * 2, BO: [JOB], CY: [JOB]})
    for seat in (ANN, BO, CY, ANN):
        turn(match, seat)
    assert (match.result.winners, match.result.scores) == ((ANN,), (2, 1, 1))


def test_a_temporary_rank_counts_at_the_end_and_points_break_the_tie():
    match = office((12, 10, 7), {CY: [HOLIDAY]}, {ANN: [], BO: [], CY: [JOB]}, [BO], first=CY)
    match.play(CY, Play(HOLIDAY))
    match.play(CY, Perk())
    match.play(CY, EndTurn())
    assert (points(match), ranks(match)) == ([12, 10, 8], [MANAGER, C_SUITE, C_SUITE])
    assert match.result.winners == (BO,)
    card = GAME.scorecard(world_of(match), prompts.voice_of(match, NAMES))
    assert card.rows[CY] == ("Cy", "C-Suite (by a card)", "8", "No")


def test_the_end_is_scored_before_the_last_turns_cards_expire():
    cards = "Print Your Own Business Cards"
    match = office((0, 3), {ANN: [cards]}, {ANN: [JOB] * 2, BO: [JOB]})
    turn(match, ANN, cards)
    turn(match, BO)
    turn(match, ANN)
    assert (match.result.winners, match.result.reason) == ((ANN,), "the highest rank")


def test_the_terminal_draws_the_ladder_and_says_when_cards_expire():
    match = office((4, 11, 7), {ANN: [HOLIDAY]}, skilled=[BO])
    turn(match, ANN, HOLIDAY)
    ladder, _, lasting, cards = GAME.sketch(match.view(ANN), prompts.voice_of(match, NAMES))
    assert [row[::2] for row in ladder.rows[::2]] == [
        ("C-Suite", "Bo 11"),
        ("Manager", "Cy 7, Ann 4*"),
        ("Entry-Level", ""),
    ]
    assert lasting.rows == (("Ann", HOLIDAY, "You are 1 rank higher.", "next turn starts"),)
    assert (cards.rows, cards.note) == (((JOB, "Gain 1 point."),), "")


def test_the_terminal_says_whom_a_lasting_card_is_aimed_at_and_that_it_is_a_cheat():
    match = office(hands={ANN: ["Browse the Printer Tray"]})
    turn(match, ANN, "Browse the Printer Tray", BO)
    lasting = GAME.sketch(match.view(ANN), prompts.voice_of(match, NAMES))[2]
    assert lasting.rows[0][1] == "Browse the Printer Tray (cheat), on Bo"

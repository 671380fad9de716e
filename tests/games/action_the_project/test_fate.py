"""The Fate variant."""

import pytest

from breakroom.games.action_the_project import DeclareTrial, LeaveIt, WorkOvertime
from tests.games.action_the_project.table import (
    ANN,
    BO,
    MINUS,
    PLUS,
    ZERO,
    gains,
    pass_on,
    play_round,
    reveal,
    stake,
    table,
    win,
)


def test_there_is_no_fate_in_the_standard_game():
    match = table(22)
    play_round(match, "ssoo")
    assert match.view(None).debriefs[0].fate == ()


@pytest.mark.parametrize(
    ("card", "actions", "votes", "paid"),
    [
        (PLUS, "ssoo", (3, 2), [13, 13, 0, 0]),
        (ZERO, "ssoo", (2, 2), [0, 0, 13, 13]),
        (MINUS, "ssoa", (2, 2), [0, 0, 26, 0]),
    ],
)
def test_fate_votes_but_takes_no_share(card, actions, votes, paid):
    match = table(26, draws=[ANN, card], fate=True)
    assert match.view(ANN).fate == ()
    reveal(match, actions)
    assert match.moves(ANN) == [LeaveIt(), WorkOvertime("prestige"), WorkOvertime("money")]
    match.play(ANN, LeaveIt())
    pass_on(match, "trial")
    debrief = match.view(None).debriefs[0]
    assert (debrief.support, debrief.oppose) == votes
    assert gains(match) == (paid, paid)


def test_overtime_replaces_the_card_and_sends_the_forfeit_to_the_bank():
    match = table(26, draws=[ANN, MINUS, ZERO], fate=True)
    reveal(match, "ssoa")
    match.play(ANN, WorkOvertime("prestige"))
    assert match.view(None).debriefs[0].fate == (-1, 0)
    assert gains(match) == ([13, 13, 0, 0], [0, 13, 0, 0])


def test_the_second_card_stands_and_comes_before_the_auction_for_a_trial():
    match = table(26, draws=[ANN, MINUS, MINUS], fate=True)
    reveal(match, "sooo")
    match.play(ANN, WorkOvertime("money"))
    assert (match.view(None).fate, stake(match)) == ((-1, -1), "trial")
    pass_on(match, "trial")
    assert gains(match) == ([0, 8, 8, 8], [2, 8, 8, 8])


def test_the_second_card_comes_from_the_other_five():
    second = []
    for position in range(5):
        match = table(26, draws=[ANN, PLUS, position], fate=True)
        reveal(match, "oooo")
        match.play(ANN, WorkOvertime("money"))
        second.append(match.view(None).fate[1])
    assert second == [1, 0, 0, -1, -1]


def test_a_forfeit_takes_carried_amounts_and_leftovers_but_not_politics_prestige():
    def carry(state):
        state.carried = 10

    match = table(4, draws=[ANN, PLUS, ZERO], fate=True, also=carry)
    reveal(match, "psss")
    match.play(ANN, WorkOvertime("prestige"))
    assert gains(match) == ([8, 2, 2, 2], [4, 2, 2, 2])


def test_after_a_trial_the_forfeit_lapses_and_all_six_cards_are_back():
    match = table(22, 10, draws=[ANN, MINUS, MINUS, ANN, 5], fate=True)
    reveal(match, "ssoo")
    match.play(ANN, WorkOvertime("money"))
    win(match, BO)
    match.play(BO, DeclareTrial())
    reveal(match, "ssss")
    match.play(ANN, LeaveIt())
    assert [(d.fate, d.forfeit) for d in match.view(None).debriefs] == [
        ((-1, -1), None),
        ((-1,), None),
    ]
    assert gains(match)[0] == [17, 5, 5, 5]

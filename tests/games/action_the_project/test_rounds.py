"""Setting up, voting, dividing the pile and ending."""

from itertools import product

import pytest

import breakroom
from breakroom import IllegalMove, catalog
from breakroom.engine import prompts
from breakroom.games.action_the_project import GAME as RULES
from breakroom.games.action_the_project import Pass, Place
from breakroom.games.action_the_project.payout import divide
from breakroom.games.action_the_project.state import ACTIONS
from tests.games.action_the_project.table import (
    ANN,
    BO,
    CY,
    DI,
    GAME,
    gains,
    lay,
    money,
    pass_on,
    play_round,
    prestige,
    reveal,
    stake,
    table,
)
from tests.staging import NAMES, state_of, story, world_of

PRIMES = [n for n in range(2, 98) if all(n % d for d in range(2, n))]


def test_project_cards_are_the_doubled_primes():
    values = [project.value for project in catalog.standard_pack(RULES).projects]
    assert values == [2 * prime for prime in PRIMES]


@pytest.mark.parametrize(("players", "highest"), [(2, 26), (3, 46), (4, 74), (5, 94), (6, 122)])
def test_setup_scales_with_the_players(players, highest):
    match = breakroom.new(GAME, players, 1)
    state = state_of(match)
    assert money(match) == [100 * players] * players
    assert prestige(match) == [players] * players
    assert (len(state.stack) + 1, len(state.boxed)) == (2 * players, players)
    deck = sorted([state.project, *state.stack, *state.boxed])
    assert deck == [2 * prime for prime in PRIMES if 2 * prime <= highest]


def test_the_start_player_and_the_boxed_cards_are_random():
    matches = [breakroom.new(GAME, 3, seed) for seed in range(40)]
    assert all(match.waiting == (state_of(match).first,) for match in matches)
    assert {match.waiting for match in matches} == {(ANN,), (BO,), (CY,)}
    assert len({card for match in matches for card in state_of(match).boxed}) == 9


@pytest.mark.parametrize("players", [2, 4, 6])
def test_each_project_in_the_stack_is_played_once(players):
    match = breakroom.new(GAME, players, 3)
    state = state_of(match)
    stack = [state.project, *reversed(state.stack)]
    for _ in stack:
        assert match.result is None
        play_round(match, "s" * players)
    assert [debrief.project for debrief in match.view(None).debriefs] == stack
    assert match.result.scores == tuple(money(match))


def test_anyone_may_lead_and_may_lead_again():
    match = breakroom.new(GAME, 2, 0)
    leaders = set()
    for seed in range(20):
        twin = match.imagine(ANN, seed)
        play_round(twin, "ss")
        play_round(twin, "ss")
        leaders.add(tuple(debrief.leader for debrief in twin.view(None).debriefs))
    assert leaders == set(product((ANN, BO), repeat=2))


@pytest.mark.parametrize(
    ("project", "actions", "outcome", "paid"),
    [
        pytest.param(22, "ssso", "success", [12, 5, 5, 0], id="the leader takes the odd one"),
        pytest.param(22, "sssa", "success", [11, 5, 5, 1], id="an abstainer takes it first"),
        pytest.param(38, "ssoo", "failure", [0, 0, 19, 19], id="a tie fails"),
        pytest.param(26, "soooa", "failure", [0, 8, 8, 8, 2], id="opposers leave a remainder"),
        pytest.param(34, "ooss", "failure", [0, 34, 0, 0], id="the leader is no opposer"),
        pytest.param(22, "osss", "success", [13, 3, 3, 3], id="an opposing leader keeps half"),
        pytest.param(22, "asoa", "failure", [0, 0, 22, 0], id="the leader has no free vote"),
        pytest.param(22, "assa", "success", [11, 5, 5, 1], id="the leader is no abstainer"),
        pytest.param(22, "aaaa", "failure", [1, 7, 7, 7], id="no votes at all fails"),
    ],
)
def test_the_pile_pays_money_and_prestige_alike(project, actions, outcome, paid):
    match = table(project, players=len(actions))
    play_round(match, actions)
    assert match.view(None).debriefs[0].outcome == outcome
    assert gains(match) == (paid, paid)


@pytest.mark.parametrize(
    ("project", "actions", "dollars", "influence"),
    [
        (26, "sooop", [2, 8, 8, 8, 0], [2, 8, 8, 8, 5]),
        (14, "saap", [8, 3, 3, 0], [8, 3, 3, 4]),
        (22, "psso", [12, 5, 5, 0], [16, 5, 5, 0]),
        (22, "pppp", [22, 0, 0, 0], [26, 4, 4, 4]),
    ],
)
def test_politics_earns_the_starting_prestige_and_no_share(project, actions, dollars, influence):
    match = table(project, players=len(actions))
    play_round(match, actions)
    assert gains(match) == (dollars, influence)


def test_every_division_hands_out_the_whole_pile_and_nothing_to_the_losing_side():
    for actions, success, pile in product(product(ACTIONS, repeat=4), (True, False), (4, 22, 75)):
        shares = divide(pile, ANN, actions, success)
        assert sum(s.money for s in shares) == sum(s.prestige for s in shares) == pile
        paid = {actions[share.seat] for share in shares if share.seat != ANN}
        assert paid <= {"support" if success else "oppose", "abstain"}


def test_actions_are_laid_in_any_order_and_are_final():
    match = table(22, draws=[CY])
    pass_on(match, "project", "leader")
    assert match.waiting == (CY, DI, ANN, BO)
    match.play(BO, Place("oppose"))
    assert match.waiting == (CY, DI, ANN)
    with pytest.raises(IllegalMove):
        match.play(BO, Place("support"))


def test_all_four_actions_come_back_each_round():
    match = table(22)
    play_round(match, "sspa")
    pass_on(match, "project", "leader")
    assert not any(player.placed for player in match.view(None).players)
    assert all(match.moves(seat) == [Place(action) for action in ACTIONS] for seat in range(4))


def test_a_success_is_paid_with_no_auction_for_a_trial():
    match = table(22)
    reveal(match, "ssso")
    assert (match.view(None).round, stake(match)) == (2, "project")


def test_the_log_says_who_got_what_and_why():
    match = table(22)
    play_round(match, "sssa")
    assert (
        "The project succeeds: 3 for, 0 against.\n"
        "Ann gets $11 and 11 prestige as leader."
        " Bo and Cy each get $5 and 5 prestige for supporting."
        " Di gets $1 and 1 prestige from the leftovers, for abstaining."
    ) in story(match)


def ending(purses, last_led):
    """A last round in which Di leads and takes all of a pile of 4, ending on these purses."""

    def led(state):
        for player, round_led in zip(state.players, last_led, strict=False):
            player.last_led = round_led

    before = [(m - 4 * (s == DI), p - 4 - 4 * (s == DI)) for s, (m, p) in enumerate(purses)]
    match = table(4, draws=[DI], purses=before, last=True, also=led)
    play_round(match, "pppp")
    assert list(zip(money(match), prestige(match), strict=True)) == purses
    return match


@pytest.mark.parametrize(
    ("purses", "last_led", "winners", "reason"),
    [
        ([(471, 4), (470, 12), (470, 12), (430, 60)], [0, 5, 7], (ANN,), "the most money"),
        ([(470, 9), (470, 13), (470, 12), (430, 60)], [0, 5, 7], (BO,), "the most prestige"),
        ([(470, 9), (470, 12), (470, 12), (430, 60)], [0, 5, 7], (CY,), "led most recently"),
        ([(470, 9), (470, 12), (470, 12), (470, 12)], [0, 5, 7], (DI,), "led most recently"),
        ([(470, 9), (470, 12), (470, 12), (430, 60)], [7, 0, 0], (BO, CY), "ever led"),
    ],
)
def test_money_wins_then_prestige_then_the_latest_leader(purses, last_led, winners, reason):
    result = ending(purses, last_led).result
    assert result.winners == winners
    assert result.reason.endswith(reason)


def test_the_scorecard_adds_up_from_the_start():
    match = ending([(470, 9), (470, 12), (470, 12), (430, 60)], [0, 5, 7])
    card = RULES.scorecard(world_of(match), prompts.voice_of(match, NAMES))
    assert card.rows[ANN] == ("Ann", "$400", "+$70", "+$0", "$470", "9", "Never")
    assert card.rows[DI] == ("Di", "$400", "+$30", "+$0", "$430", "60", "Round 8")


@pytest.mark.parametrize("order", [order.id for order in RULES.orders])
def test_a_standing_order_passes_in_auctions_and_never_lays_an_action(order):
    match = table(22)
    assert RULES.obey(world_of(match), ANN, order) == Pass()
    lay(match, "")
    assert RULES.obey(world_of(match), ANN, order) is None

from breakroom.games.human_resources import (
    Arrange,
    GoHome,
    Hire,
    Lay,
    Lift,
    Meet,
    Take,
    WorkOvertime,
)
from tests.games.human_resources.table import (
    ANN,
    BO,
    DARK,
    LIGHT,
    hand_of,
    lay,
    open_projects,
    play,
    scores,
    table,
)
from tests.staging import state_of, story

HOT_DESK, CORNER, HELP_DESK = "dark Hot Desk", "dark Corner Office", "dark Help Desk"
BACKER, OVERTIME = "dark Crowdfunding Project", "light Overtime"


def test_crowdfunding_scores_what_the_rival_forms_and_pays_them():
    hand = ["dark Exchange", "dark Move"]
    match = table(projects=[BACKER, CORNER], rival_hand=hand, turn=BO, promos=True)
    play(match, Hire("dark Exchange"), Lay("dark Move"), Lift((0, 1)))
    assert (scores(match), open_projects(match)) == ([2, 1], [])


def test_each_crowdfunding_claims_the_best_project_and_the_rivals_own_still_score():
    def formed(*backers):
        theirs = [*backers, CORNER, HELP_DESK]
        match = table("DLD/D.D/LL", projects=["light Hot Desk"], rival_projects=theirs, promos=True)
        return scores(lay(match, DARK, (1, 1)))

    assert formed() == [1, 0]
    assert formed(BACKER) == [2, 4]
    assert formed(BACKER, "light Crowdfunding Project") == [3, 6]


def test_crowdfunding_is_idle_on_its_owners_turn():
    match = lay(table(projects=[BACKER, HOT_DESK], promos=True), DARK, (0, 2))
    assert (scores(match), open_projects(match)) == ([1, 0], [BACKER])


def completing(*others, **position):
    match = table(hand=[DARK, *others], projects=[HOT_DESK], promos=True, **position)
    return lay(match, DARK, (0, 2))


def test_overtime_is_discarded_for_one_draw_and_another_turn():
    match = play(completing(OVERTIME, LIGHT, top=["dark Move"]), WorkOvertime(OVERTIME))
    assert (match.waiting, hand_of(match)) == ((ANN,), ["dark Move", LIGHT])
    assert state_of(match).discards == [OVERTIME]
    assert lay(match, LIGHT, (0, 3)).waiting == (BO,)


def test_overtime_may_be_kept():
    match = play(completing(OVERTIME), GoHome())
    assert (match.waiting, OVERTIME in hand_of(match)) == ((BO,), True)


def test_the_last_card_ends_the_game_before_the_overtime_turn():
    assert play(completing(OVERTIME, deck=1), WorkOvertime(OVERTIME)).result.winners == (ANN,)


def test_whoever_could_hold_overtime_is_asked_and_nobody_else():
    assert completing(LIGHT).moves(ANN) == [GoHome()]
    assert completing(LIGHT, discards=[OVERTIME]).waiting == (BO,)
    assert completing().waiting == (BO,)


def test_a_quota_earns_no_overtime():
    match = table(hand=["light Most Improved", OVERTIME], rival_scored=[CORNER], promos=True)
    assert play(match, Meet("light Most Improved")).waiting == (BO,)


def test_an_overtime_found_by_the_completing_exchange_comes_too_late():
    hand = ["dark Exchange", DARK, LIGHT]
    match = table("DLL", hand=hand, projects=[HOT_DESK], faces={(0, 2): OVERTIME}, promos=True)
    play(match, Hire("dark Exchange"), Lay(DARK), Lift((0, 2)))
    assert match.moves(ANN) == [GoHome()]
    assert OVERTIME in hand_of(play(match, GoHome()))


def test_acquisitions_buys_a_project_that_must_then_be_formed_anew():
    vp = "dark VP of Acquisitions"
    match = table("DLD/LD.", hand=[vp], rival_projects=[HOT_DESK, CORNER], promos=True)
    play(match, Hire(vp), Take(HOT_DESK))
    assert (scores(match), open_projects(match)) == ([0, 3], [HOT_DESK])
    assert (open_projects(match, BO), state_of(match).discards) == ([CORNER], [])


def test_operations_reorders_the_top_four_in_secret_and_draws_the_first():
    vp, top = "dark VP of Operations", ["dark Move", "light Swap", "dark Shift", "light Remove"]
    match = play(table(hand=[vp], top=top, promos=True), Hire(vp))
    assert len(match.moves(ANN)) == 24
    play(match, Arrange(tuple(reversed(top))))
    assert hand_of(match) == ["light Remove"]
    assert [card.id for card in match.view(ANN).peeked] == top[2::-1]
    assert (match.view(BO).peeked, "Shift" in story(match, BO)) == ((), False)
    assert state_of(match.imagine(ANN, 1)).deck[-3:] == top[:3]


def test_operations_reorders_what_is_left_of_a_short_deck():
    vp = "dark VP of Operations"
    assert len(play(table(hand=[vp], deck=2, promos=True), Hire(vp)).moves(ANN)) == 2
    assert play(table(hand=[vp], deck=1, promos=True), Hire(vp)).result

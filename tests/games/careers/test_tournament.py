import pytest

import breakroom
from breakroom.games.careers import (
    Badge,
    Bump,
    Enter,
    LayOff,
    Pass,
    PlayOpportunity,
    Reorganise,
    ReportTo,
    Retire,
    Stab,
    Throw,
    UsePass,
    outcomes,
)
from breakroom.games.careers.board import Split
from breakroom.games.careers.events import LaidOff, Qualified, Reorganised, UsedPass
from tests.games.careers.table import ann, asked, bo, hand, idle, play, refused, table
from tests.staging import state_of, story

LEVELS = ("entry", "senior", "manager", "director", "vp", "c-level")
IN_UNEMPLOYMENT = {"square": 21, "held": True}
BOT = {"square": 5, "formula": Split(40, 30, 30)}


def staff(*posts):
    """Each post is a level at Amazon, or a level and another specialty."""
    fields = ("level", "specialty")
    return {"characters": [dict(zip(fields, post.split(), strict=False)) for post in posts]}


def test_the_same_level_makes_peers_and_the_same_company_a_chain_of_command():
    options = staff("manager", "senior", "manager law", "vp law", "entry marketing")
    view = breakroom.new("careers", 5, 1, options).view(None)
    assert [(each.peers, each.subordinates, each.superiors) for each in view.staff] == [
        ((2,), (1,), ()),
        ((), (), (0,)),
        ((0,), (), (3,)),
        ((), (2,), ()),
        ((), (), ()),
    ]
    assert [each.boss for each in view.staff] == [None, 0, 3, None, None]
    assert (view.staff[3].level_name, view.staff[3].company) == ("Partner", "lister")


def test_a_player_with_several_superiors_picks_a_boss():
    match = breakroom.new("careers", 3, 1, staff("entry", "vp", "manager"))
    assert match.moves(0) == [ReportTo(1), ReportTo(2)]
    play(match, ReportTo(2))
    assert [each.boss for each in match.view(0).staff] == [2, None, 1]
    assert "Bo plays as VP at Amazon." in story(match)
    assert "Ann reports to Cy." in story(match)


def test_each_level_has_its_layoffs_reorg_and_pass():
    view = breakroom.new("careers", 6, 1, staff(*LEVELS)).view(None)
    assert [(each.layoffs, each.reorgs, each.passes) for each in view.staff] == [
        (0, 0, 0),
        (0, 0, 1),
        (1, 0, 1),
        (2, 0, 1),
        (3, 1, 1),
        (4, 1, 1),
    ]


def test_a_manager_backstabs_a_peer_or_subordinate_but_not_a_director_or_a_stranger():
    former = {"trips": {"amazon": 1}, "happiness": 20}
    options = staff("manager", "director", "manager law", "senior", "senior law", "entry")
    match = table({"square": "amazon-8"}, *[former] * 4, {}, dice=[1], options=options)
    assert play(match, Throw()).moves(0) == [Pass(), Stab(2), Stab(3)]
    refused(match, Stab(1), "peer or subordinate")
    assert state_of(play(match, Stab(3))).players[3].happiness == 8


def test_a_manager_bumps_a_peer_or_superior_but_not_a_subordinate_or_a_stranger():
    options = staff("manager", "director", "manager law", "senior", "director law")
    match = play(table({}, *[{"square": 5}] * 4, dice=[2, 3], options=options), Throw())
    assert [move for move in match.moves(0) if isinstance(move, Bump)] == [Bump(1), Bump(2)]
    refused(match, Bump(3), "only a peer or a superior")
    assert bo(play(match, Bump(1))).square == "21"


def test_nobody_is_asked_about_a_bump_that_rank_forbids():
    match = table({}, {"square": 5}, dice=[2, 3], options=staff("senior", "entry"))
    assert asked(play(match, Throw())) == (1, "TakeTurn")


def test_a_layoff_is_the_move_and_costs_its_victim_a_turn_before_the_usual_way_out():
    options = staff("manager", "senior")
    match = table({"square": 5}, {"square": "fmc-3"}, dice=[1, 2, 3, 5], options=options)
    play(match, LayOff(1))
    assert (ann(match).square, bo(match).square, bo(match).cash) == ("5", "21", 2000)
    assert asked(match) == (0, "TakeTurn")
    assert "Bo sits this turn out." in story(match)
    refused(match, LayOff(1), "no layoff left")
    play(match, Throw(), Throw())
    assert (bo(match).square, bo(match).held, bo(match).trips) == ("21", True, {})


def test_a_director_lays_off_twice_and_one_at_a_time():
    match = play(table({}, {}, {}, options=staff("director", "entry", "entry")), LayOff(1))
    assert [player.square for player in state_of(match).players] == ["0", "21", "39"]
    play(match, breakroom.games.careers.DeclareBankruptcy(), LayOff(2))
    assert match.view(0).staff[0].layoffs == 0


@pytest.mark.parametrize(
    ("posts", "sheet", "move", "why"),
    [
        (("senior", "entry"), {}, LayOff(1), "level of Manager or above"),
        (("manager", "manager"), {}, LayOff(1), "no subordinate"),
        (("manager", "entry law", "entry"), {}, LayOff(1), "only a subordinate"),
        (("manager", "entry"), {}, LayOff(9), "only a subordinate"),
        (("vp", "entry"), {"square": 9, "held": True}, LayOff(1), "held in Hospital"),
        (("vp", "entry"), IN_UNEMPLOYMENT, Reorganise(), "held in Unemployment"),
        (("director", "entry"), {}, Reorganise(), "level of VP or above"),
        (("entry", "entry"), IN_UNEMPLOYMENT, UsePass(), "level of Senior or above"),
        (("senior", "entry"), {"square": 9, "held": True}, UsePass(), "not held in Unemployment"),
    ],
)
def test_a_power_out_of_place_is_refused_with_the_rule(posts, sheet, move, why):
    match = table(sheet, *[{}] * (len(posts) - 1), options=staff(*posts))
    assert move not in match.moves(0)
    refused(match, move, why)


@pytest.mark.parametrize("move", [LayOff(1), Reorganise(), UsePass()])
def test_standard_play_has_no_powers(move):
    refused(table(IN_UNEMPLOYMENT), move, "for tournament play")


def test_a_reorg_takes_subordinates_experience_and_sends_them_back_to_qualify_again():
    cards = ["exp-1", "exp-2", "payday"]
    match = table(
        {"square": "fmc-2", "cards": ["exp-3"]},
        {"square": "university-5", "cards": cards},
        {"square": 7, "cards": cards},
        {"square": "google-4", "cards": cards},
        options=staff("vp", "entry", "director", "entry law"),
    )
    players = state_of(play(match, Reorganise())).players
    assert [player.square for player in players] == ["fmc-2", "7", "7", "google-4"]
    assert [hand(player) for player in players] == [["exp-3"], [], [], ["exp-1", "exp-2"]]
    assert (hand(bo(match), "opportunity"), bo(match).cash) == (["payday"], 2000)
    assert Enter("university", 500) in match.moves(1)
    assert match.view(0).staff[0].reorgs == 0


def test_the_pass_frees_once_and_leaves_the_move_to_make():
    sheet = IN_UNEMPLOYMENT | {"cards": ["payday", "extra-turn"]}
    match = play(table(sheet, options=staff("senior", "entry")), UsePass())
    assert (ann(match).held, ann(match).cash, match.view(0).staff[0].passes) == (False, 2000, 0)
    refused(match, PlayOpportunity("extra-turn"), "first in a turn")
    refused(match, UsePass(), "used your pass")
    assert ann(play(match, PlayOpportunity("payday"))).square == "0"


def test_the_pass_does_not_restore_the_turn_lost_to_a_layoff():
    match = table({}, dice=[2, 3], options=staff("manager", "senior"))
    assert asked(play(match, LayOff(1))) == (0, "TakeTurn")
    assert UsePass() in play(match, Throw()).moves(1)


@pytest.mark.parametrize("level", LEVELS)
def test_retiring_takes_a_vp_as_well_as_the_usual_record(level):
    options, senior_enough = staff(level, "entry law"), level in ("vp", "c-level")
    match = table({"square": "fmc-12", "trips": {"fmc": 2}}, dice=[1], options=options)
    idle(play(match, Throw()))
    assert (Retire() in match.moves(0)) == senior_enough
    assert match.view(0).players[0].may_retire == senior_enough
    assert (Qualified(0, "retirement") in match.log(0)) == senior_enough
    refused(table({}, options=options), Retire(), "3 trips" if senior_enough else "VP or above")


def test_outcomes_give_each_seat_its_points_and_record():
    winner = {"formula": Split(2, 5, 0), "happiness": 9, "fame": 3, "degrees": {"law": 1}}
    debtor = {"loans": [5000, 0], "happiness": 1, "trips": {"fmc": 2}}
    match = table(winner, debtor, dice=[2, 3], options={"points": 7} | staff("entry", "entry"))
    with pytest.raises(ValueError, match="finished"):
        outcomes(match)
    first, second = outcomes(play(match, Throw()))
    assert (first.won, first.points, first.total, first.degrees) == (True, 14, 7, {"law": 1})
    assert (second.won, second.points, second.cash, second.trips) == (False, 0, -3, {"fmc": 2})


def test_a_timed_outcome_is_measured_against_the_winner():
    match = table({"fame": 10}, {"fame": 4}, options={"minutes": 30})
    match.time_up()
    assert [(each.points, each.total, each.timed) for each in outcomes(match)] == [
        (12, 12, True),
        (6, 12, True),
    ]


@pytest.mark.parametrize(
    ("characters", "fault"),
    [
        ([{}], "1 character for 2 players"),
        ([{}, {"specialty": "Law"}], "seat 1: 'Law' is not a programme. Did you mean 'law'"),
        ([{}, {"specialty": "law", "side_interest": "law"}], "must differ"),
        ([{"name": "Rhonda"}, {"name": "rhonda"}], "'rhonda' twice"),
        ([{"name": "a\x1b[2J"}, {}], "control characters"),
        ([{}, {"level": "intern"}], "intern"),
        ([{}, {"rank": "vp"}], "rank"),
    ],
)
def test_bad_characters_are_refused_with_the_cause(characters, fault):
    with pytest.raises(ValueError, match=fault):
        breakroom.new("careers", 2, options={"characters": characters})


def test_characters_may_be_badges_or_dicts_and_survive_a_save():
    characters = [Badge("law", "vp", "Rhonda"), {"name": "Gristle"}]
    match = breakroom.load(breakroom.new("careers", 2, 1, {"characters": characters}).save())
    assert [each.badge for each in match.view(0).staff] == [characters[0], Badge(name="Gristle")]


def test_the_bot_lays_off_a_subordinate_near_the_end_of_a_path_and_close_to_winning():
    rival = {"square": "google-11", "happiness": 45, "fame": 45, "salary": 6000}
    match = table(BOT, {}, rival, options=staff("manager", "entry", "entry"))
    assert breakroom.bot("normal", 1).choose(match.seat(0)) == LayOff(2)


def test_the_bot_keeps_its_layoff_while_it_would_do_little_harm():
    match = table(BOT, {}, {}, options=staff("manager", "entry", "entry"))
    assert breakroom.bot("normal", 1).choose(match.seat(0)) == Throw()


def test_bots_use_every_power_and_finish():
    used = set()
    for seed in range(3):
        options = {"points": 60, "round_limit": 300} | staff("c-level", "director", "senior")
        match, bot = breakroom.new("careers", 3, seed, options), breakroom.bot("normal", seed)
        while match.result is None:
            play(match, bot.choose(match.seat(match.waiting[0])))
        assert match.result.winners
        used |= {type(event) for event in match.log(None)}
    assert used >= {LaidOff, Reorganised, UsedPass}

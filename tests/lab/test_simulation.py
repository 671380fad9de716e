import pytest

import breakroom
from breakroom import lab
from breakroom.engine.match import runner_of
from breakroom.lab.matches import Outcome, play_match
from breakroom.lab.report import Rounds, Tally, wilson

GAME = "action-the-project"


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_tally_splits_shared_wins_and_counts_cut_off_matches():
    tally = Tally(lab.plan(GAME, ["easy", "normal"], 4, seed=0))
    tally.add(Outcome((0,), (1,), 3, "rich"))
    tally.add(Outcome((0, 1), (1, 0), 4, "tie"))
    tally.add(Outcome((), (), 500, "the round limit was reached"))
    tally.add(Outcome((0,), (0,), 7, "rich"))
    report = tally.report()
    assert (report.games, report.finished) == (4, 3)
    assert [(bot.level, bot.win_share) for bot in report.bots] == [
        ("easy", 0.625),
        ("normal", 0.125),
    ]
    assert [seat.wins for seat in report.seats] == [1.5, 1.5]
    assert report.rounds == Rounds(5.5, 3, 500)
    assert next(iter(report.endings.items())) == ("rich", 2)


def test_bots_rotate_and_winners_are_placed_by_bot_and_by_turn_order():
    plan, firsts = lab.plan(GAME, ["normal", "random", "easy"], 6, seed=0), set()
    for number in range(plan.games):
        seated = [*plan.levels[-(number % 3) :], *plan.levels][:3]
        match = breakroom.new(GAME, 3, seed=number)
        first = runner_of(match).world.state.first
        bots = [breakroom.bot(level, number * 3 + seat) for seat, level in enumerate(seated)]
        assert match.waiting == (first,)
        while match.waiting:
            seat = match.waiting[0]
            match.play(seat, bots[seat].choose(match.seat(seat)))
        outcome = play_match(plan, number)
        assert [plan.levels[at] for at in outcome.bots] == [seated[s] for s in match.result.winners]
        assert tuple((first + at) % 3 for at in outcome.seats) == match.result.winners
        firsts.add(first)
    assert len(firsts) > 1


def test_the_round_limit_is_500_unless_it_is_set():
    assert lab.plan(GAME, ["easy"] * 2, 1, 0).options == {"round_limit": 500}
    report = lab.simulate(lab.plan(GAME, ["easy"] * 2, 3, 0, {"round_limit": 1}))
    assert (report.games, report.finished) == (3, 0)
    assert [bot.win_share for bot in report.bots] == [0, 0]


def test_neighbouring_seeds_share_no_match():
    one, two = (lab.plan(GAME, ["easy"] * 2, 50, seed) for seed in (1, 2))
    assert not {*map(one.match_seed, range(50))} & {*map(two.match_seed, range(50))}


def test_a_real_clock_cannot_be_simulated():
    with pytest.raises(ValueError, match="real clock, which cannot be simulated"):
        lab.plan("careers", ["normal"] * 2, 1, 0, {"minutes": 5})


@pytest.mark.parametrize("game", breakroom.games())
def test_every_game_can_be_simulated(game):
    levels = ["normal"] * breakroom.catalog.find(game).min_players
    report = lab.simulate(lab.plan(game, levels, 2, 0, {"round_limit": 10}))
    assert sum(report.endings.values()) == 2
    assert sum(bot.wins for bot in report.bots) == sum(seat.wins for seat in report.seats)

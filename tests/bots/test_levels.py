import pytest

import breakroom
from breakroom.bots import LEVELS, search
from breakroom.engine.match import runner_of
from breakroom.games.action_the_project import Pass, Place
from tests.terminal.toy import Take, start_toy

GAME = "action-the-project"


def played(game, level, seed, decisions):
    rules = breakroom.catalog.find(game)
    match, bot, moves = (
        breakroom.new(game, rules.min_players, seed=1),
        breakroom.bot(level, seed),
        [],
    )
    while match.waiting and len(moves) < decisions:
        seat = match.waiting[0]
        moves.append(bot.choose(match.seat(seat)))
        match.play(seat, moves[-1])
    return moves


def at_the_vote(seed=1):
    match = breakroom.new(GAME, 3, seed=seed)
    while not isinstance(match.moves(match.waiting[0])[0], Place):
        match.play(match.waiting[0], Pass())
    return match


@pytest.fixture
def playouts(monkeypatch):
    """The (move, seed) of every playout that is run."""
    seen, real = [], search.playout

    def watched(seat, move, seed):
        seen.append((move, seed))
        return real(seat, move, seed)

    monkeypatch.setattr(search, "playout", watched)
    return seen


@pytest.mark.parametrize("game", breakroom.games())
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert:18"])
def test_every_level_plays_legally_and_the_same_for_a_seed(game, level):
    assert played(game, level, 5, 15) == played(game, level, 5, 15)


def test_seeds_differ_and_easy_strays_from_normal():
    assert played(GAME, "random", 1, 30) != played(GAME, "random", 2, 30)
    seat = start_toy(stones=7).seat(0)
    choices = [breakroom.bot("easy", seed).choose(seat) for seed in range(100)]
    assert 70 < choices.count(Take(1)) < 95


@pytest.mark.parametrize(
    ("level", "seed", "message"),
    [
        ("norml", None, "Did you mean 'normal'"),
        (None, None, "The levels are: random, easy, normal, expert"),
        ("easy:3", None, "Unknown bot level"),
        *[(f"expert:{n}", None, "from 1 to 1,000,000") for n in ("", 0, -4, "x", 1.5, 10**6 + 1)],
        ("normal", "7", "seed must be a whole number"),
        ("normal", 1.5, "seed must be a whole number"),
    ],
)
def test_a_bad_level_or_seed_is_named(level, seed, message):
    with pytest.raises(ValueError, match=message):
        breakroom.bot(level, seed)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_needs_a_seat_that_is_waited_for(level):
    match = start_toy()
    with pytest.raises(ValueError, match="Seat 1 has no move"):
        breakroom.bot(level).choose(match.seat(1))
    with pytest.raises(ValueError, match=r"such as match.seat\(0\)"):
        breakroom.bot(level).choose(match)


@pytest.mark.parametrize("level", ["expert", "expert:60"])
def test_expert_finds_the_win_that_normal_misses(level):
    seat = start_toy(stones=2).seat(0)
    assert breakroom.bot("normal").choose(seat) == Take(1)
    assert breakroom.bot(level, 0).choose(seat) == Take(2)


def test_expert_keeps_to_normal_when_nothing_is_better():
    # Against a rival who always takes one, taking one or three from three both win.
    assert breakroom.bot("expert:200", 0).choose(start_toy(stones=3).seat(0)) == Take(1)


@pytest.mark.parametrize("limit", [1, 7, 16, 25, 50])
def test_expert_stays_within_its_playouts(playouts, limit):
    breakroom.bot(f"expert:{limit}", 0).choose(at_the_vote().seat(0))
    assert len(playouts) <= limit
    assert bool(playouts) == (limit >= 16)


def test_expert_tries_every_candidate_in_the_same_imagined_match(playouts):
    match = at_the_vote()
    before = match.save()
    breakroom.bot("expert:40", 0).choose(match.seat(0))
    assert {move for move, seed in playouts if seed == playouts[0][1]} == set(match.moves(0))
    assert match.save() == before


def test_expert_does_not_search_a_forced_move(playouts):
    assert breakroom.bot("expert").choose(start_toy(stones=1).seat(0)) == Take(1)
    assert playouts == []


def test_playouts_cannot_see_a_sealed_action():
    values = set()
    for action in ("support", "oppose", "politics"):
        match = at_the_vote()
        match.play(1, Place(action))
        assert runner_of(match).world.state.players[1].action == action
        values.add(tuple(search.playout(match.seat(0), Place("support"), s) for s in range(3)))
    assert len(values) == 1

import pytest
from pettingzoo.test import api_test, seed_test

import breakroom
from breakroom.adapters.pettingzoo import env

# PettingZoo advises against observations that hold a mask, for all games but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not|space for)")


@pytest.mark.parametrize("game", breakroom.games())
def test_pettingzoos_own_tests_pass(game):
    api_test(env(game), num_cycles=300)
    seed_test(lambda: env(game), num_cycles=100)


def finish(table, seed):
    table.reset(seed=seed)
    ends = {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated)
            table.step(None)
        else:
            table.step(seen["action_mask"].argmax())
    return ends


def test_the_winner_gains_what_the_others_lose():
    table = env("office-job", players=4)
    ends = finish(table, 3)
    (winner,) = table.match.result.winners
    assert ends.pop(f"player_{winner}") == (0.75, True, False)
    assert list(ends.values()) == [(-0.25, True, False)] * 3


def test_the_round_limit_truncates():
    ends = finish(env("careers", players=2, options={"round_limit": 2}), 0)
    assert list(ends.values()) == [(0, False, True)] * 2


def test_a_seed_gives_the_librarys_match_and_an_illegal_action_changes_nothing():
    table = env("human-resources", render_mode="ansi")
    table.reset(seed=7)
    with pytest.raises(breakroom.IllegalMove, match="mask"):
        table.step(table.last()[0]["action_mask"].argmin())
    twin = breakroom.new("human-resources", 2, 7, {"round_limit": 100})
    assert table.match.save() == twin.save()
    assert "office" in table.render().lower()

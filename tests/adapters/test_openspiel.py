import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import breakroom
import breakroom.adapters.openspiel

NAMES = [f"breakroom_{game.replace('-', '_')}" for game in breakroom.games()]


def dealt(game, decisions=0):
    state, rng = game.new_initial_state(), Random(1)
    for _ in range(4 + decisions):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_own_test_passes_with_serialization(name):
    game = pyspiel.load_game(name, {"round_limit": 8})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_the_ismcts_bot_plays(name):
    game, rng = (
        pyspiel.load_game(name, {"players": 3 - ("human" in name), "round_limit": 2}),
        np.random.RandomState(0),
    )
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot, state = ismcts.ISMCTSBot(game, evaluator, 1.4, 8, random_state=rng), dealt(game)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert state.match.result.reason == "the round limit was reached"


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_state_differs_but_looks_the_same(name):
    state = dealt(pyspiel.load_game(name), 12)
    seat = state.current_player()
    other = state.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(0.0, 1.0))
    assert str(other) != str(state)
    assert other.information_state_string(seat) == state.information_state_string(seat)
    assert other.observation_tensor(seat) == state.observation_tensor(seat)
    assert other.legal_actions() == state.legal_actions()


def test_parameters_are_the_games_options_and_the_chance_nodes_pick_the_seed():
    state = pyspiel.load_game("breakroom_careers(players=2,points=60)").new_initial_state()
    for byte in (0, 0, 1, 2):
        state.apply_action(byte)
    options = {"points": 60, "round_limit": 100}
    assert state.match.save() == breakroom.new("careers", 2, 258, options).save()


def test_a_match_a_state_and_a_game_can_be_pickled():
    state = dealt(pyspiel.load_game("breakroom_office_job"), 9)
    assert pickle.loads(pickle.dumps(state.match)).save() == state.match.save()
    assert str(pickle.loads(pickle.dumps(state))) == str(state)
    assert str(dealt(pickle.loads(pickle.dumps(state.get_game())), 9)) == str(state)

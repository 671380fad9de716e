"""Sets up positions for tests of rules."""

import msgspec

import breakroom
from breakroom.engine import Match, prompts
from breakroom.engine.inputs import Checkpoint
from breakroom.engine.match import runner_of
from breakroom.engine.runner import Runner
from breakroom.engine.trail import Trail

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def stage(game, players, arrange, *, dice=(), options=None, seed=1, pack=None):
    """A match whose first flow starts from the state as `arrange(state)` leaves it."""
    runner = runner_of(breakroom.new(game, players, seed, options, pack))
    state = runner.game.state_decoder.decode(runner.checkpoint.state)
    state.chance.script = list(dice)
    arrange(state)
    checkpoint = Checkpoint(msgspec.msgpack.encode(state), 0, 0, (0,) * players)
    return Match(Runner(runner.setup, checkpoint, Trail(), Trail()))


def world_of(match):
    return runner_of(match).world


def state_of(match):
    """The live state, to read. Arrange with `stage`: a copy or save would lose later edits."""
    return world_of(match).state


def story(match, seat=None):
    """The seat's log as one text, with the players named Ann, Bo, Cy and so on."""
    return "\n".join(line.text for line in prompts.lines(match, seat, NAMES) if line.text)

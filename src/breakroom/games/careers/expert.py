"""What the `expert` bot weighs, and how its imagined matches are played on."""

from random import Random

from breakroom.engine import Move, Seat

from . import bot
from . import questions as q
from .appraisal import Appraisal
from .formulas import progress
from .moves import THROW, Bump
from .state import World
from .temper import SHREWD
from .throws import LeaveHold, TakeTurn, ThrowForAmount, ThrowToMove

# With no more points than this to find, one good square may win the match.
HOME_STRETCH = 10
MOST_RIVALS = 3
_MOVEMENT = (TakeTurn, ThrowToMove, LeaveHold, q.Linger)
_SPENDING = (q.Shopping, q.Gambling, q.Insure, ThrowForAmount)
# Leaves each turn of a playout its own stretch of the dice.
_DICE_A_TURN = 1 << 32


def candidates(seat: Seat, rng: Random) -> list[Move]:
    """The shrewd choice, with rivals where a few turns of play can tell them apart."""
    usual, question, moves = bot.advise(seat, rng, SHREWD), seat.question(), seat.moves()
    rivals: list[Move] = []
    if isinstance(question, q.Backstabbing):
        rivals = moves
    elif isinstance(question, q.Bumping):
        # Bargaining is no rival, since a playout would count on a person paying what a bot pays.
        rivals = [move for move in moves if isinstance(move, Bump)]
    elif len(moves) > 1 and isinstance(question, _MOVEMENT + _SPENDING):
        mind = Appraisal(seat.glance(), seat.pack, SHREWD)
        if mind.lacking <= HOME_STRETCH or mind.turns_left < 1:
            moving = isinstance(question, _MOVEMENT)
            rivals = bot.ranked(mind, question, moves) if moving else moves[::-1]
    return [usual, *[move for move in rivals if move != usual][:MOST_RIVALS]]


def play_on(world: World, seat: Seat, rng: Random) -> Move:
    state, player = world.state, world.state.players[seat.number]
    if type(world.question) is TakeTurn:
        # A flow is a whole round, so the search's own common dice start too seldom.
        world.chance.count = max(world.chance.count, state.passes * _DICE_A_TURN)
        formula = player.formula
        if formula and progress(player.points, formula) + HOME_STRETCH < sum(formula.parts):
            return THROW
    return bot.advise(seat, rng)

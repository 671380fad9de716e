"""Each player's chance of winning, from the work that is left to do."""

from math import exp

from ..board import ADVANCED_SQUARES
from ..components import Estate, Pack
from ..resources import BASICS, INTERMEDIATES, Cards, after
from ..state import World
from ..victory import Target, targets

# Work, in Advanced cards. The weights and the spread are a conditional logit fitted to the winners
# of 1,549 short matches of four bots, with a part held at 3.3 inputs so that making one is a gain.
_BASIC_SQUARE, _FACTORY = 0.29, 1.73
_INPUT, _PART, _SAVED = 0.13, 0.44, 0.52
_SPREAD, _SPREAD_BY_WORK = 0.24, 0.91
# The Intermediates that buy a factory, and the most Power that is any help.
_SET, _MOST_POWER = 3, 6


def prospects(world: World) -> list[float]:
    pack, state, works = world.pack, world.state, []
    goals = targets(pack, world.options, world.players)
    for seat, player in enumerate(state.players):
        squares = state.squares(seat)
        sales = [pack.resale(s)[0] for s in squares if pack.sites[s].kind in ADVANCED_SQUARES]
        hand, lacks = after(player.hand, (), sales), pack.standing(squares).lacks["upper"]
        works.append(min(_work(pack, hand, lacks, goal) for goal in goals))
    least = min(works)
    odds = [exp((least - work) / (_SPREAD + _SPREAD_BY_WORK * max(least, 0))) for work in works]
    return [chance / sum(odds) for chance in odds]


def _work(pack: Pack, hand: Cards, lacks: Estate, goal: Target) -> float:
    """The squares and cards that are missing, less what the hand holds towards them."""
    sets = [min(hand[r] - at, _SET) for r in INTERMEDIATES for at in (0, _SET) if hand[r] > at]
    saved = sum(sorted(sets, reverse=True)[: lacks.intermediate])
    unsaved = sum(hand[r] for r in INTERMEDIATES) - saved
    missing = parts = 0
    needs = dict.fromkeys(hand, 0)
    for card, count in goal.cards.items():
        short, part = max(count - hand[card], 0), pack.key_parts[card]
        held = min(hand[part], short, unsaved - parts)
        missing, parts = missing + short, parts + held
        for made, batches in ((card, short), (part, short - held)):
            for resource, each in pack.parts[made].items():
                needs[resource] += each * batches
    to_save = _SET * lacks.intermediate - saved
    inputs = min(
        sum(hand[r] for r in BASICS), sum(min(hand[r], needs[r]) for r in BASICS) + 2 * to_save
    )
    inputs += min(hand["power"], 2 * missing - parts + to_save, _MOST_POWER)
    climb = _BASIC_SQUARE * lacks.basic + _FACTORY * lacks.intermediate
    return climb + missing - _SAVED * saved - _PART * parts - _INPUT * inputs

"""Each seat's chance of winning, for a search that stops early."""

from math import exp
from operator import mul

from .appraisal import appraise
from .state import LENGTHS, World

# The weight of each of `_assets`, by the most turns that anyone has left. They are a logistic fit
# to who won among four normal bots with the standard deck.
WEIGHTS = (
    (0.47, 1.34, 1.14, -0.11, 0.04, 0.11, 0.08, 0.23, 0.1),
    (0.37, 0.08, 0.71, -0.03, 0.18, 0.12, 0.0, 0.12, 0.18),
    (0.3, -0.05, 0.54, 0.02, 0.13, 0.11, 0.02, 0.1, 0.21),
    (0.22, -0.11, 0.4, -0.16, 0.11, 0.11, 0.04, 0.08, 0.19),
    (0.17, -0.11, 0.32, -0.19, 0.07, 0.11, 0.07, 0.07, 0.12),
    (0.1, 0.01, 0.24, -0.14, 0.01, 0.09, 0.05, 0.05, 0.06),
)


def prospects(world: World) -> list[float]:
    stage, assets = _position(world)
    strengths = [sum(map(mul, WEIGHTS[stage], held)) for held in assets]
    strongest = max(strengths)
    odds = [exp(strength - strongest) for strength in strengths]
    total = sum(odds)
    return [chance / total for chance in odds]


def _position(world: World) -> tuple[int, list[tuple[float, ...]]]:
    state = world.state
    turns = [len(player.deck) for player in state.players]
    turns[state.turn] += bool(state.players[state.turn].hand) and not state.played
    stage = min(max(*turns, 1), 6) - 1
    return stage, [_assets(world, seat, left) for seat, left in enumerate(turns)]


def _assets(world: World, seat: int, turns: int) -> tuple[float, ...]:
    player, cards = world.state.players[seat], appraise(world.pack)
    hand = player.hand if turns else []
    plays = sorted([cards.played[card] for card in hand if card not in cards.finishers])
    chores = sorted([cards.delegated[card] for card in hand])
    skilled = player.skilled or not cards.keys.isdisjoint(hand)
    finish = player.points + turns - LENGTHS[world.options.long_game].c_suite
    return (
        player.points + player.effects.get("income", 0) * (turns > 0),
        player.rank,
        turns,
        skilled,
        skilled * min(max(finish, -3), 3),
        sum(plays[-min(turns, 3) :]),
        sum(chores[-min(turns, 2) :]),
        sum([cards.played[card] for card in hand if card in cards.finishers]),
        "shield" in player.effects,
    )

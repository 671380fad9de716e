"""Each player's chance of winning, as a logistic model of a few features of the position."""

from math import exp, sqrt

from ..cards import quota_met
from ..state import World
from .position import keep, likely, side, threats

# Points that one unit of each feature is worth, in the order of `features`.
WEIGHTS = (1.0, 0.9, 0.2, 0.5, 0.7, 0.7, 0.5, 0.6, 0.3)
_SPREAD = (0.4, 0.6)


def features(world: World, seat: int) -> list[float]:
    state, cards = world.state, world.pack.cards
    player, floor, deck = state.players[seat], state.floor, len(state.deck)
    moving = seat == state.turn
    hand = [cards[card] for card in player.hand]
    projects = [cards[card] for card in player.projects]
    mine = side(floor, projects) if moving or deck > 1 else []
    best, second = threats(mine, [card.back for card in hand])
    scored, rival_scored = len(player.scored), len(state.players[1 - seat].scored)
    due = [c.points for c in hand if c.condition and quota_met(c, hand, scored, rival_scored)]
    powers, within_reach = {card.power for card in hand}, 0
    for points, lead in mine:
        recoloured = any(lead.recolour) and not powers.isdisjoint(("swap", "exchange"))
        paired = lead.partners and "play_two" in powers and len(hand) > 2
        if recoloured or paired:
            within_reach = max(within_reach, points)
    return [
        sum(cards[card].points for card in player.scored),
        best if moving else 0.0,
        0.0 if moving else best,
        second,
        sum(likely(floor, card, deck) for card in projects),
        sum(keep(floor, card, deck) for card in hand),
        within_reach,
        max(due, default=0) if moving or deck > 1 else 0,
        moving,
    ]


def spread(deck: int) -> float:
    """The lead, in points, that makes the odds e to 1."""
    return _SPREAD[0] + _SPREAD[1] * sqrt(deck)


def prospects(world: World) -> tuple[float, float]:
    if (result := world.state.result) and result.winners:
        first = (0 in result.winners) / len(result.winners)
    else:
        pairs = zip(WEIGHTS, features(world, 0), features(world, 1), strict=True)
        lead = sum(weight * (ours - theirs) for weight, ours, theirs in pairs)
        first = 1 / (1 + exp(min(-lead / spread(len(world.state.deck)), 50)))
    return first, 1 - first

"""Each player's chance of winning, from the points that each is likely to end with."""

from math import exp, sqrt

from ..cards import quota_met
from ..state import World
from .position import keep, likely, side, threats, time_left

# What share of their points come in, for the player to move and for the other. The figures are
# set by eye from a least-squares fit to matches between normal bots.
_BEST_THREAT, _SECOND_THREAT = (0.6, 0.15), (0.1, 0.3)
_RECOLOURED, _PAIRED, _QUOTA_DUE = (0.45, 0.33), (0.2, 0.1), (0.56, 0.5)
_THE_MOVE, _CARD_IN_HAND = 0.6, 0.9
# With one card in the deck, a lead of this many points makes the odds e to 1.
_SPREAD = 1.1


def _outlook(world: World, seat: int) -> float:
    """The points that the seat has, and those that its cards are likely to add."""
    state, cards = world.state, world.pack.cards
    player, floor, deck = state.players[seat], state.floor, len(state.deck)
    hand = [cards[card] for card in player.hand]
    projects = [cards[card] for card in player.projects]
    waits = seat != state.turn
    worth: float = sum(cards[card].points for card in player.scored)
    if waits and deck < 2:
        return worth
    mine, powers = side(floor, projects), {card.power for card in hand}
    best, second = threats(mine, [card.back for card in hand])
    scored, rival_scored = len(player.scored), len(state.players[1 - seat].scored)
    due = [c.points for c in hand if c.condition and quota_met(c, hand, scored, rival_scored)]
    worth += _BEST_THREAT[waits] * best + _SECOND_THREAT[waits] * second
    worth += _QUOTA_DUE[waits] * max(due, default=0)
    unready = [(points, lead) for points, lead in mine if not lead.finishers]
    if "swap" in powers or "exchange" in powers:
        worth += _RECOLOURED[waits] * max([p for p, lead in unready if any(lead.recolour)] or [0])
    if "play_two" in powers and len(hand) > 2:
        worth += _PAIRED[waits] * max([p for p, lead in unready if lead.partners] or [0])
    worth += sum([likely(floor, card, deck) for card in projects])
    worth += sum([keep(floor, card, deck) for card in hand])
    return worth + (_CARD_IN_HAND * len(hand) + _THE_MOVE * (not waits)) * time_left(deck)


def prospects(world: World) -> tuple[float, float]:
    if (result := world.state.result) and result.winners:
        first = (0 in result.winners) / len(result.winners)
    else:
        lead = (_outlook(world, 0) - _outlook(world, 1)) / (_SPREAD * sqrt(len(world.state.deck)))
        first = 1 / (1 + exp(min(-lead, 50)))
    return first, 1 - first

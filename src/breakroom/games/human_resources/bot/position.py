"""What the bot knows as it moves, and what things are worth to it, in points."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from ..cards import COLOURS, Card, Colour, quota_met
from ..floor import Floor
from ..view import View
from .leads import Leads, Need, leads

Side: TypeAlias = list[tuple[int, Leads]]

# What share of its points an open project is likely to bring, by how many cubicles it lacks.
_LIKELY = (0.0, 0.42, 0.38, 0.33, 0.27, 0.22)
_IN_HAND = 0.55
_QUOTA_KEPT, _QUOTA_DUE = 0.15, 0.45
# What share of their points the best threat and the second best bring.
_DANGER, _PROMISE = (0.85, 0.3), (0.22, 0.6)
_WITHOUT_THE_COLOUR = 0.3
_KEEP: dict[str | None, float] = {
    "move": 0.6,
    "swap": 1.3,
    "shift": 0.9,
    "exchange": 1.3,
    "play_two": 0.6,
    "take_discard": 1.2,
    "draw_extra": 0.8,
    "remove": 0.9,
    "pick_up": 0.2,
    "crowdfunding": 0.3,
    "overtime": 1.0,
    "acquisitions": 0.3,
    "operations": 0.2,
}
_UNKNOWN = {back: Card("", "", back, "project") for back in COLOURS}
_floor_of = lru_cache(maxsize=64)(Floor.of)


def side(floor: Floor, projects: Sequence[Card]) -> Side:
    return [(card.points, leads(floor, card.pattern)) for card in projects if card.pattern]


def threats(projects: Side, backs: Collection[Colour], laid: Need = -2) -> tuple[float, float]:
    """What the best two cells would score, once the cubicle `laid` is down."""
    cell = laid >> 1
    points_by_need: dict[Need, int] = {}
    for points, lead in projects:
        more = lead.partners.get(laid)
        for need in lead.finishers.union(more) if more else lead.finishers:
            if need >> 1 != cell:
                points_by_need[need] = points_by_need.get(need, 0) + points
    if not points_by_need:
        return 0.0, 0.0
    best = second = 0.0
    best_cell = -1
    for need, points in points_by_need.items():
        worth = points if COLOURS[need & 1] in backs else points * _WITHOUT_THE_COLOUR
        if need >> 1 == best_cell:
            best = max(best, worth)
        elif worth > best:
            best, second, best_cell = worth, best, need >> 1
        elif worth > second:
            second = worth
    return best, second


def promise(mine: Side, backs: Collection[Colour], deck: int, laid: Need = -2) -> float:
    """What our threats are worth with the rival to move. The best is blocked; the next scores."""
    best, second = threats(mine, backs, laid) if deck > 2 else (0, 0)
    return _PROMISE[0] * best + _PROMISE[1] * second


def danger(theirs: Side, backs: Collection[Colour], deck: int, laid: Need = -2) -> float:
    best, second = threats(theirs, backs, laid) if deck > 1 else (0, 0)
    return _DANGER[0] * best + _DANGER[1] * second


def time_left(deck: int) -> float:
    """How much plans for later turns count: nothing on a player's last turn."""
    return min(max(deck - 2, 0) / 10, 1.0)


def likely(floor: Floor, project: Card, deck: int) -> float:
    if not project.pattern:
        return time_left(deck)
    return project.points * _LIKELY[leads(floor, project.pattern).nearest] * time_left(deck)


def keep(floor: Floor, card: Card, deck: int) -> float:
    """What the card is worth if it stays in the hand."""
    if card.pattern:
        return likely(floor, card, deck) * _IN_HAND
    worth = card.points * _QUOTA_KEPT if card.condition else _KEEP[card.power]
    return worth * time_left(deck)


class Position(Struct, frozen=True):
    floor: Floor
    hand: tuple[Card, ...]
    projects: tuple[Card, ...]
    rival_projects: tuple[Card, ...]
    rival_backs: frozenset[Colour]
    scored: int
    rival_scored: int
    lead: int
    deck: int
    top: Colour
    discards: tuple[Card, ...]

    @classmethod
    def of(cls, view: View, seat: int) -> "Position":
        player, rival = view.players[seat], view.players[1 - seat]
        return cls(
            _floor_of(view.dark, view.light),
            view.hand,
            player.projects,
            rival.projects,
            frozenset(rival.backs),
            len(player.scored),
            len(rival.scored),
            player.score - rival.score,
            view.deck,
            view.top or "dark",
            view.discards,
        )

    def others(self, card: Card | None) -> tuple[Card, ...]:
        return tuple([other for other in self.hand if other is not card])

    def next_backs(self, played: Card | None) -> frozenset[Colour]:
        return frozenset([self.top, *[card.back for card in self.hand if card is not played]])

    def standing(self, played: Card | None) -> float:
        mine, theirs = side(self.floor, self.projects), side(self.floor, self.rival_projects)
        backs, deck = self.next_backs(played), self.deck
        return promise(mine, backs, deck) - danger(theirs, self.rival_backs, deck)

    def cost(self, played: Card, gained: int = 0) -> float:
        """What playing the card gives up, less the quotas that the hand will then meet."""
        cost = keep(self.floor, played, self.deck)
        for quota in self.hand:
            if quota.condition and quota is not played and self.deck > 2:
                hand = [*self.others(played), *[_UNKNOWN[self.top]] * (1 + gained)]
                if quota_met(quota, hand, self.scored, self.rival_scored):
                    cost -= quota.points * _QUOTA_DUE
                elif quota.condition == "hand_at_least":
                    cost -= quota.points * _QUOTA_KEPT * gained
        return cost

    def backed(self) -> bool:
        """Whether forming one of the rival's patterns would score it for them."""
        return any(card.power == "crowdfunding" for card in self.rival_projects)

"""What the bot knows as it moves, and what things are worth to it, in points."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from ..cards import COLOURS, Card, Colour, quota_met
from ..floor import Floor
from ..view import View
from .leads import Leads, Need, leads

Side: TypeAlias = list[tuple[int, Leads]]

# What share of its points an open project is likely to bring, by how many cubicles it lacks.
_LIKELY = (0.0, 0.34, 0.3, 0.2, 0.12, 0.06)
_IN_HAND = 0.6
_QUOTA_KEPT, _QUOTA_DUE = 0.2, 0.6
# A rival scores their best threat at once. Ours is blocked, so the second best is what counts.
_DANGER, _PROMISE = (0.85, 0.3), (0.22, 0.6)
_WITHOUT_THE_COLOUR = 0.3
_KEEP: dict[str | None, float] = {
    "move": 1.9,
    "swap": 1.7,
    "shift": 1.7,
    "exchange": 1.7,
    "play_two": 1.9,
    "take_discard": 1.0,
    "draw_extra": 0.4,
    "remove": 0.4,
    "pick_up": 0.5,
    "crowdfunding": 0.3,
    "overtime": 1.0,
    "acquisitions": 0.3,
    "operations": 0.2,
}
_UNKNOWN = {back: Card("", "", back, "project") for back in COLOURS}


def side(floor: Floor, projects: Sequence[Card]) -> Side:
    return [(card.points, leads(floor, card.pattern)) for card in projects if card.pattern]


def threats(projects: Side, backs: Sequence[Colour], laid: Need = -2) -> tuple[float, float]:
    """What the best two cells would score, once the cubicle `laid` is down."""
    cell, points_by_need = laid >> 1, dict[Need, int]()
    for points, lead in projects:
        more = lead.partners.get(laid)
        for need in lead.finishers.union(more) if more else lead.finishers:
            if need >> 1 != cell:
                points_by_need[need] = points_by_need.get(need, 0) + points
    if not points_by_need:
        return 0.0, 0.0
    by_cell = {-1: 0.0}
    for need, points in points_by_need.items():
        worth = points if COLOURS[need & 1] in backs else points * _WITHOUT_THE_COLOUR
        if worth > by_cell.get(need >> 1, 0):
            by_cell[need >> 1] = worth
    second, best = sorted([0.0, *by_cell.values()])[-2:]
    return best, second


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
    rival_backs: tuple[Colour, ...]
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
            Floor.of(view.dark, view.light),
            view.hand,
            player.projects,
            rival.projects,
            rival.backs,
            len(player.scored),
            len(rival.scored),
            player.score - rival.score,
            view.deck,
            view.top or "dark",
            view.discards,
        )

    def others(self, card: Card | None) -> tuple[Card, ...]:
        return tuple([other for other in self.hand if other is not card])

    def next_backs(self, played: Card | None) -> list[Colour]:
        return [card.back for card in self.hand if card is not played] + [self.top]

    def balance(self, mine: Side, theirs: Side, backs: Sequence[Colour], laid: Need = -2) -> float:
        """Our threats less the rival's, with the rival to move."""
        worth = 0.0
        if theirs and self.deck > 1:
            best, second = threats(theirs, self.rival_backs, laid)
            worth -= _DANGER[0] * best + _DANGER[1] * second
        if mine and self.deck > 2:
            best, second = threats(mine, backs, laid)
            worth += _PROMISE[0] * best + _PROMISE[1] * second
        return worth

    def standing(self, played: Card | None) -> float:
        mine, theirs = side(self.floor, self.projects), side(self.floor, self.rival_projects)
        return self.balance(mine, theirs, self.next_backs(played))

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

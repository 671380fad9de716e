"""The best use of a card as a cubicle, project or quota, alone or in a Play Two."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from breakroom.engine import Move

from ..cards import COLOURS, Card, quota_met
from ..moves import Lay, Meet, Open, Place
from .cells import best_cell
from .leads import Need, leads
from .position import Position, likely, side

_PAIRS_TRIED = 2


class Plan(Struct, frozen=True):
    worth: float
    steps: tuple[Move, ...]


def best(plans: Iterator[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.worth)


def place(position: Position, need: Need) -> Place:
    return Place(position.floor.frame.cell(need >> 1))


def _cheapest(position: Position, cards: tuple[Card, ...]) -> Iterator[Card]:
    """The card of each colour that is most easily spared."""
    for colour in COLOURS:
        if alike := [card for card in cards if card.back == colour]:
            yield min(alike, key=position.cost) if alike[1:] else alike[0]


def _due(position: Position, card: Card) -> bool:
    return card.kind == "quota" and quota_met(
        card, position.hand, position.scored, position.rival_scored
    )


def plain_plans(position: Position) -> Iterator[Plan]:
    for card in _cheapest(position, position.hand):
        worth, need = best_cell(position, card)
        yield Plan(worth - position.cost(card), (Lay(card.id), place(position, need)))
    for card in position.hand:
        if card.kind == "project":
            opened = replace(position, projects=(*position.projects, card))
            worth = opened.standing(card) + likely(position.floor, card, position.deck)
            yield Plan(worth - position.cost(card), (Open(card.id),))
        elif _due(position, card):
            worth = card.points + position.standing(card)
            yield Plan(worth - position.cost(card), (Meet(card.id),))


def _then(after: Position, worth: float, *steps: Move) -> Plan:
    return Plan(worth + best(plain_plans(after)).worth, steps)


def first_cubicles(position: Position, card: Card) -> Iterator[Plan]:
    """The card as the first of two: where it does most alone, and where it sets up the second."""
    floor, rest = position.floor, position.others(card)
    backs, spots = [other.back for other in rest], floor.spots()
    setups: dict[Need, int] = {}
    for points, lead in side(floor, position.projects):
        for need, finishers in lead.partners.items():
            layable = COLOURS[need & 1] == card.back and spots >> (need >> 1) & 1
            if layable and any(COLOURS[finisher & 1] in backs for finisher in finishers):
                setups[need] = setups.get(need, 0) + points
    needs = sorted(setups, key=lambda need: (-setups[need], need))[:_PAIRS_TRIED]
    for need in dict.fromkeys([*needs, best_cell(position, card)[1]]):
        done = [p for p in position.projects if need in leads(floor, p.pattern).finishers]
        after = replace(
            position,
            floor=floor.laid(1 << (need >> 1), card.back).reframed(),
            hand=rest,
            projects=tuple(project for project in position.projects if project not in done),
            scored=position.scored + len(done),
        )
        worth = sum(project.points for project in done) - position.cost(card)
        yield _then(after, worth, Lay(card.id), place(position, need))


def first_of_two(position: Position) -> Iterator[Plan]:
    """Each promising first card of a Play Two, valued with the best second."""
    # The first card may be what brings a quota's condition about.
    spare = tuple(card for card in position.hand if card.kind != "quota") or position.hand
    for card in _cheapest(position, spare):
        yield from first_cubicles(position, card)
    for card in position.hand:
        after = replace(position, hand=position.others(card))
        if card.pattern and leads(position.floor, card.pattern).nearest <= 2:
            after = replace(after, projects=(*position.projects, card))
            yield _then(after, 0.0, Open(card.id))
        elif _due(position, card):
            yield _then(replace(after, scored=position.scored + 1), card.points, Meet(card.id))


def could_score_with_two(position: Position) -> bool:
    """A quick look, to spare the full one on most turns."""
    floor = position.floor
    return (
        any(card.condition for card in position.hand)
        or any(lead.nearest <= 2 for _, lead in side(floor, position.projects))
        or any(lead.finishers for _, lead in side(floor, position.hand + position.rival_projects))
    )

"""The best use of a card as a cubicle, project or quota, alone or in a Play Two."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from breakroom.engine import Move

from ..cards import COLOURS, Card, quota_met
from ..floor import indices
from ..moves import Lay, Meet, Open, Place
from .leads import Need, leads
from .position import Position, likely, side

# What a cubicle is worth, for each point of a project, if it is the last that the pattern lacks,
# or the second, third or fourth from last. A cubicle of the other colour spoils part of that.
_OURS, _HELD, _THEIRS = (0, 0.03, 0.09, 0.04), (-0.1, 0.1, 0.05, 0.02), (0, -0.06, -0.05, -0.02)
_SPOILS = 0.6
_PAIRS_TRIED = 2


class Plan(Struct, frozen=True):
    worth: float
    steps: tuple[Move, ...]


def best(plans: Iterator[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.worth)


def _progress(position: Position, card: Card) -> dict[Need, float]:
    """What the card does on each cell for patterns that it does not yet decide."""
    floor, light = position.floor, card.back == "light"
    spots = floor.spots()
    worth = dict.fromkeys([2 * at + light for at in indices(spots)], 0.0)
    if position.deck < 4:
        return worth
    for projects, (last, second, third, fourth) in (
        (position.projects, _OURS),
        (position.others(card), _HELD),
        (position.rival_projects, _THEIRS),
    ):
        for points, lead in side(floor, projects):
            for needs, share in ((lead.finishers, last), (lead.partners, second)):
                for need in needs:
                    if need in worth:
                        worth[need] += points * share
                    elif need ^ 1 in worth:
                        worth[need ^ 1] -= points * share * _SPOILS
            masks, share = (lead.third, third) if lead.nearest < 4 else (lead.fourth, fourth)
            for at in indices(masks[light] & spots):
                worth[2 * at + light] += points * share
            for at in indices(masks[not light] & ~masks[light] & spots):
                worth[2 * at + light] -= points * share * _SPOILS
    return worth


def best_cell(position: Position, card: Card) -> tuple[float, Need]:
    floor, backs = position.floor, position.next_backs(card)
    mine, theirs = side(floor, position.projects), side(floor, position.rival_projects)
    deciding: set[Need] = set()
    for _, lead in mine + theirs:
        deciding.update(lead.finishers, [need ^ 1 for need in lead.finishers], lead.partners)
    worth, quiet = _progress(position, card), position.balance(mine, theirs, backs)
    backed = position.backed()
    for need in worth:
        if need not in deciding:
            worth[need] += quiet
            continue
        left = [project for project in mine if need not in project[1].finishers]
        if len(left) < len(mine):
            worth[need] += sum(points for points, lead in mine if need in lead.finishers)
        if backed:
            gifts = [points - 1 for points, lead in theirs if need in lead.finishers]
            worth[need] -= max(gifts, default=0)
        worth[need] += position.balance(left, theirs, backs, need)
    chosen = max(worth, key=worth.__getitem__)
    return worth[chosen], chosen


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

"""What a cubicle is worth on each free cell. A search meets the same floor many times over."""

from functools import lru_cache

from ..cards import Card, Colour
from ..floor import Floor, indices
from .leads import Need, leads
from .position import Position, Side, danger, promise, side

# What a cubicle is worth, for each point of a project, if it is the last that the pattern lacks,
# or the second, third or fourth from last. A cubicle of the other colour spoils part of that.
_OURS, _HELD, _THEIRS = (0, 0.03, 0.09, 0.04), (-0.1, 0.1, 0.05, 0.02), (0, -0.06, -0.05, -0.02)
_SPOILS = 0.6
# With fewer cards than this in the deck, only threats matter.
_TIME_TO_BUILD = 4


@lru_cache(maxsize=512)
def _progress(
    floor: Floor, pattern: str, light: bool, shares: tuple[float, ...]
) -> list[tuple[Need, float]]:
    """What a cubicle does for a pattern, on each cell where it does anything."""
    lead, spots, (last, second, third, fourth) = leads(floor, pattern), floor.spots(), shares
    found = [
        (need, share) if need & 1 == light else (need ^ 1, -share * _SPOILS)
        for needs, share in ((lead.finishers, last), (lead.partners, second))
        for need in needs
        if share and spots >> (need >> 1) & 1
    ]
    masks, share = (lead.third, third) if lead.nearest < 4 else (lead.fourth, fourth)
    found += [(2 * at + light, share) for at in indices(masks[light] & spots)]
    spoilt = indices(masks[not light] & ~masks[light] & spots)
    return found + [(2 * at + light, -share * _SPOILS) for at in spoilt]


def _add_progress(
    worth: dict[Need, float],
    floor: Floor,
    projects: tuple[Card, ...],
    light: bool,
    shares: tuple[float, ...],
) -> None:
    for card in projects:
        for need, share in _progress(floor, card.pattern, light, shares) if card.pattern else ():
            worth[need] += card.points * share


def _deciding(projects: Side) -> set[Need]:
    """The cubicles that change this side's threats."""
    needs: set[Need] = set()
    for _, lead in projects:
        needs.update(lead.finishers, [need ^ 1 for need in lead.finishers], lead.partners)
    return needs


@lru_cache(maxsize=128)
def _for_open_projects(
    floor: Floor,
    light: bool,
    projects: tuple[Card, ...],
    rival_projects: tuple[Card, ...],
    backs: frozenset[Colour],
    rival_backs: frozenset[Colour],
    deck: int,
) -> dict[Need, float]:
    mine, theirs = side(floor, projects), side(floor, rival_projects)
    hope, fear = promise(mine, backs, deck), danger(theirs, rival_backs, deck)
    worth = dict.fromkeys([2 * at + light for at in indices(floor.spots())], hope - fear)
    for need in _deciding(mine) & worth.keys():
        left = [project for project in mine if need not in project[1].finishers]
        worth[need] += promise(left, backs, deck, need) - hope
        if len(left) < len(mine):
            worth[need] += sum(points for points, lead in mine if need in lead.finishers)
    backed = any(card.power == "crowdfunding" for card in rival_projects)
    for need in _deciding(theirs) & worth.keys():
        worth[need] -= danger(theirs, rival_backs, deck, need) - fear
        if backed:
            gifts = [points - 1 for points, lead in theirs if need in lead.finishers]
            worth[need] -= max(gifts, default=0)
    if deck >= _TIME_TO_BUILD:
        _add_progress(worth, floor, projects, light, _OURS)
        _add_progress(worth, floor, rival_projects, light, _THEIRS)
    return worth


def cell_worths(position: Position, card: Card) -> dict[Need, float]:
    floor, light, deck = position.floor, card.back == "light", position.deck
    worth = _for_open_projects(
        floor,
        light,
        position.projects,
        position.rival_projects,
        position.next_backs(card),
        position.rival_backs,
        min(deck, _TIME_TO_BUILD),
    ).copy()
    if deck >= _TIME_TO_BUILD:
        _add_progress(worth, floor, position.others(card), light, _HELD)
    return worth


def best_cell(position: Position, card: Card) -> tuple[float, Need]:
    worth = cell_worths(position, card)
    chosen = max(worth, key=worth.__getitem__)
    return worth[chosen], chosen

"""The arithmetic of debts and prizes: what counts, what is cheapest, and what can be raised."""

from collections.abc import Iterable, Mapping
from operator import itemgetter

from breakroom.engine import Lot

from .components import Pack
from .resources import (
    ADVANCED,
    BASICS,
    INTERMEDIATES,
    TIERS,
    Amount,
    Cards,
    Lots,
    Resource,
    as_lots,
)
from .state import Debt

# Counts of Basic, Intermediate and Advanced cards.
Shape = tuple[int, int, int]

_HELD = [itemgetter(*tier) for tier in TIERS]


def shape_of(cards: Mapping[Resource, int]) -> Shape:
    basics, intermediates, advanced = [sum([cards.get(r, 0) for r in tier]) for tier in TIERS]
    return basics, intermediates, advanced


def shapes(amount: Amount, hand: Cards | None = None) -> list[Shape]:
    """The forms that a debt may take from this hand, highest first. With no hand, a prize's."""
    basics, intermediates, advanced = (
        [sum(held(hand)) for held in _HELD] if hand else (amount.worth,) * 3
    )
    found: list[Shape] = []
    for top in range(min(amount.advanced, advanced), -1, -1):
        wanted = amount.intermediates + 2 * (amount.advanced - top)
        for middle in range(min(wanted, intermediates), -1, -1):
            found.append((amount.basics + 2 * (wanted - middle), middle, top))
    return [shape for shape in found[: 1 if amount.strict else None] if shape[0] <= basics]


def spare(hand: Cards, tier: tuple[Resource, ...]) -> list[Resource]:
    """The kinds held, the least missed first: the biggest pile, but the smallest Advanced one.

    Equal piles keep the tier's order, in which the scarce Basics come last.
    """
    held = hand.__getitem__
    kinds = [*filter(held, tier)]
    if len(kinds) > 1:
        kinds.sort(key=held, reverse=tier is not ADVANCED)
    return kinds


def _fill(hand: Cards, shape: Shape, first: Resource | None) -> Lots:
    paid: list[Lot] = []
    for tier, count in zip(TIERS, shape, strict=True):
        if not count:
            continue
        if first in tier and first and hand[first] >= count:
            paid.append(Lot(first, count))
            continue
        left = {r: hand[r] for r in tier}
        for _ in range(count):
            left[first if first and left.get(first) else spare(left, tier)[0]] -= 1
        paid += [Lot(r, hand[r] - left[r]) for r in tier if left[r] < hand[r]]
    return tuple(paid)


def ways_to_pay(debt: Debt, hand: Cards) -> list[Lots]:
    """The cheapest payment, then the one that leans on each kind. Empty if the hand cannot pay."""
    if debt.resource:
        enough = hand[debt.resource] >= debt.amount.basics
        return [as_lots({debt.resource: debt.amount.basics})] if enough else []
    if debt.amount.worth == 1:
        return [(Lot(kind),) for kind in spare(hand, BASICS)]
    ways: list[Lots] = []
    # Basics come first, since an Intermediate took Power to make.
    for shape in reversed(shapes(debt.amount, hand)):
        kinds = [r for tier, n in zip(TIERS, shape, strict=True) if n for r in spare(hand, tier)]
        if sum(shape) == 1:
            ways += [(Lot(kind),) for kind in kinds]
        else:
            ways += [_fill(hand, shape, first) for first in (None, *kinds)]
    return list(dict.fromkeys(ways))


def can_pay(debt: Debt, hand: Cards) -> bool:
    if debt.resource:
        return hand[debt.resource] >= debt.amount.basics
    return bool(shapes(debt.amount, hand))


def can_raise(pack: Pack, debt: Debt, hand: Cards, squares: Iterable[str]) -> bool:
    """Whether selling and converting everything would cover the debt."""
    cards = hand.copy()
    for price in map(pack.price, squares):
        cards[price.resource] += price.resale
    for resource in (*ADVANCED, *INTERMEDIATES):
        for part, count in pack.parts[resource].items():
            cards[part] += count * cards[resource]
    rate = pack.market_rates["middle"] if debt.resource else 1
    return sum(cards[r] // (1 if r == debt.resource else rate) for r in BASICS) >= debt.amount.worth

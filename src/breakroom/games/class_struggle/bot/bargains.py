"""The expert's haggling: it asks for all that it expects the other side to pay."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf

from msgspec import Struct

from breakroom.engine import Lot, Move, Terms
from breakroom.engine.offers import Counter, Decline, Offer

from ..board import BASIC_SQUARES
from ..resources import WORTH, Cards, Lots, Resource, after, as_cards, as_lots, lacking, squares_in
from . import deals
from .values import Interests, Outlook

_OFFERS_A_TURN = 2
_WORTH_ASKING = 0.5
_WORTH_COUNTERING = 0.3
_MOST_CARDS = 10
# How much of a rival's gain counts as the expert's loss, in its own offers and in theirs.
_ENVY, _GRUDGE = 0.2, 0.1


class _Need(Struct, frozen=True):
    """What some cards are worth to a rival's landing, and the cost of the use that they allow."""

    gain: float = 0
    cost: Cards = {}


def _purses(
    giver: Interests, taker: Interests, kinds: Iterable[Resource], budget: float, keep: Cards
) -> Iterator[Lots]:
    """Ever larger handfuls of the cards that do the taker most good for what the giver loses."""
    spare = {r: count for r in kinds if (count := giver.hand[r] - keep.get(r, 0)) > 0}
    moved = dict.fromkeys(spare, 0)
    for _ in range(_MOST_CARDS):
        best = None
        for resource, count in moved.items():
            loss = giver.nth(resource, giver.hand[resource] - count - 1)
            if count < spare[resource] and loss < budget:
                ratio = taker.nth(resource, taker.hand[resource] + count) / loss
                if best is None or ratio > best[0]:
                    best = ratio, resource, loss
        if best is None:
            return
        moved[best[1]] += 1
        budget -= best[2]
        yield as_lots(moved)


def _top_price(me: Interests, theirs: Outlook, goods: Lots, need: _Need) -> Lots | None:
    """The most that the rival should pay for these goods, if that is a gain."""
    rival, sold = theirs.me, as_cards(goods)
    budget = rival.gain((), goods) + need.gain - deals.WORTH_TAKING
    kinds = [resource for resource in rival.hand if resource not in sold]
    for price in reversed(list(_purses(rival, me, kinds, budget, need.cost))):
        if me.gain(goods, price) <= 0:
            break
        if deals.margin(rival, theirs.of(me.seat), price, goods) + need.gain >= 0:
            return price
    return None


def _agreeable(mine: Outlook, theirs: Outlook, give: Lots, take: Lots, need: _Need) -> bool:
    return (
        sum(as_cards(take).values()) <= theirs.me.player.size
        and deals.acceptable(theirs, mine.seat, take, give, need.gain)
        and deals.acceptable(mine, theirs.seat, give, take)
    )


def _wares(me: Interests, rival: Interests) -> Iterator[Lots]:
    """A few cheap cards, one dear one, or a square that the rival needs in order to rise."""
    held = [resource for resource, count in me.hand.items() if count]
    cheap = _purses(me, rival, [r for r in held if WORTH[r] < 2], inf, {})
    yield from islice(cheap, 4)
    yield from ((Lot(resource),) for resource in held if WORTH[resource] >= 2)
    if rival.wanted.basic and len(rival.player.squares) < me.pack.flags:
        pairs = zip(me.player.squares, me.kinds, strict=True)
        yield from islice(((Lot(s),) for s, kind in pairs if kind in BASIC_SQUARES), 1)


def _terms(me: Interests, theirs: Outlook) -> Iterator[tuple[Lots, Lots]]:
    """What to give and take: wares at their top price, and dear things at their lowest."""
    for goods in _wares(me, theirs.me):
        if price := _top_price(me, theirs, goods, _Need()):
            yield goods, price
    for goods in deals.wishes(me, theirs.me):
        dear = squares_in(goods) or any(WORTH[r] >= 2 for r in as_cards(goods))
        if dear and (price := deals.least_price(me, theirs.me, goods)):
            yield price, goods


def propose(outlook: Outlook) -> Offer | None:
    """The best offer to make before rolling. It troubles nobody more often than any bot would."""
    me, found = outlook.me, []
    if me.player.offers_made >= _OFFERS_A_TURN:
        return None
    for seat in deals.approachable(outlook, urgent=False):
        theirs = Outlook(outlook.view, outlook.pack, seat)
        for give, take in _terms(me, theirs):
            gain = me.gain(give, take) - _ENVY * theirs.me.gain(take, give)
            if gain >= _WORTH_ASKING:
                found.append((gain, theirs, give, take))
    for _, theirs, give, take in sorted(found, key=lambda deal: -deal[0]):
        if _agreeable(outlook, theirs, give, take, _Need()):
            return Offer(theirs.seat, give, take)
    return None


def _need(theirs: Outlook, goods: Lots) -> _Need:
    """Going by where the rival stands, since its own list of uses is not for others to see."""
    view, pack, rival = theirs.view, theirs.pack, theirs.me
    here, helped = rival.player.square, after(rival.hand, (), goods)
    best, anyway = _Need(), 0.0
    for square in (here, *pack.stops[here].beside) if view.dice else ():
        if industry := pack.industries.get(square):
            ways = industry.if_owned if square in view.owners else industry.if_free
            for way in ways[rival.player.rank]:
                gain, cost = rival.gain(way.cost, way.gain), dict(way.needs)
                if not lacking(rival.hand, cost):
                    anyway = max(anyway, gain)
                elif gain > best.gain and not lacking(helped, cost):
                    best = _Need(gain, cost)
    return _Need(max(best.gain - anyway, 0), best.cost)


def haggle(outlook: Outlook, terms: Terms) -> Move | None:
    """A better answer than the usual one to an active rival who has asked for cards."""
    me, view, goods = outlook.me, outlook.view, terms.take
    opened = terms.by == view.active and view.players[terms.by].offers_made
    if not opened or not goods or view.debt or squares_in(terms.give + goods):
        return None
    if deals.wins(outlook, goods, terms.give):
        return None
    theirs = Outlook(view, outlook.pack, terms.by)
    need, answer, price = _need(theirs, goods), None, terms.give
    top = _top_price(me, theirs, goods, need)
    better = top and me.gain(goods, top) > me.gain(goods, price) + _WORTH_COUNTERING
    if top and better and _agreeable(outlook, theirs, goods, top, need):
        answer, price = Counter(goods, top), top
    gain = me.gain(goods, price)
    return Decline() if 0 < gain < _GRUDGE * (theirs.me.gain(price, goods) + need.gain) else answer

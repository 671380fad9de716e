"""Exchanging and liquidating with the bank, at a Market or to raise a debt."""

from bisect import bisect_left
from functools import lru_cache
from operator import itemgetter

from breakroom.engine import Choice, Form, IllegalMove, Lot, Number
from breakroom.engine.text import listing

from .events import Change, Exchanged, Liquidated
from .ledger import check_held, post
from .moves import Exchange, Liquidate
from .payments import spare
from .resources import ADVANCED, BASICS, INTERMEDIATES, Cards, as_lots, plainly, title
from .state import World

_basics, _goods = itemgetter(*BASICS), itemgetter(*INTERMEDIATES, *ADVANCED)


def exchanges(hand: Cards, rate: int) -> tuple[Exchange, ...]:
    """Every single exchange, from the biggest pile to the smallest first."""
    piles = _basics(hand)
    sizes = sorted(piles)
    if sizes[-1] < rate:
        return ()
    place, (oil, steel, uranium, metal) = sizes.index, piles
    places = place(oil), place(steel), place(uranium), place(metal)
    return _exchanges(places, bisect_left(sizes, rate), rate)


@lru_cache(maxsize=4096)
def _exchanges(places: tuple[int, ...], too_small: int, rate: int) -> tuple[Exchange, ...]:
    """`places` ranks the piles by size, and the first `too_small` cannot pay the rate."""
    place = dict(zip(BASICS, places, strict=True)).__getitem__
    piles = [give for give in sorted(BASICS, key=place, reverse=True) if place(give) >= too_small]
    wanted = sorted(BASICS, key=place)
    return tuple([Exchange(give, get, rate) for give in piles for get in wanted if get != give])


def can_deal(hand: Cards, rate: int) -> bool:
    return any(_goods(hand)) or max(_basics(hand)) >= rate


def check_deal(hand: Cards, move: Exchange | Liquidate, rate: int) -> None:
    if move.count < 1:
        raise IllegalMove("The amount must be at least 1.")
    if isinstance(move, Liquidate):
        if move.resource not in INTERMEDIATES + ADVANCED:
            raise IllegalMove("Only Intermediate and Advanced cards can be liquidated.")
        check_held(hand, {move.resource: move.count})
        return
    if move.give not in BASICS or move.get not in BASICS or move.give == move.get:
        kinds = listing(map(title, BASICS))
        raise IllegalMove(f"A Market exchanges one Basic for another: {kinds}.")
    if move.rate != rate:
        raise IllegalMove(f"The rate here is {rate} for 1.")
    check_held(hand, {move.give: rate * move.count})


@lru_cache(maxsize=1024)
def _exchanged(seat: int, move: Exchange) -> Exchanged:
    got, paid = Lot(move.get, move.count), Lot(move.give, move.rate * move.count)
    return Exchanged((Change(seat, (got,), (paid,)),))


def deal(world: World, seat: int, move: Exchange | Liquidate) -> None:
    if isinstance(move, Exchange):
        post(world, _exchanged(seat, move))
    else:
        parts = as_lots(world.pack.parts[move.resource], move.count)
        post(world, Liquidated((Change(seat, parts, (Lot(move.resource, move.count),)),)))


def market_forms(world: World, hand: Cards, rate: int) -> list[Form]:
    forms = []
    if swaps := exchanges(hand, rate):
        piles = dict.fromkeys(swap.give for swap in swaps)
        fields = (
            Choice("give", f"Pay, {rate} for 1", tuple((r, title(r)) for r in piles)),
            Choice("get", "Get", tuple((r, title(r)) for r in BASICS)),
            Number("count", "How many to get", 1, hand[swaps[0].give] // rate),
        )
        forms.append(Form("Exchange", swaps[0], fields))
    if goods := spare(hand, INTERMEDIATES) + spare(hand, ADVANCED):
        parts = world.pack.parts
        kinds = tuple((r, f"{title(r)}: {plainly(as_lots(parts[r]))} each") for r in goods)
        count = Number("count", "How many", 1, max(hand[r] for r in goods))
        kind = Choice("resource", "Card", kinds)
        forms.append(Form("Liquidate", Liquidate(goods[0]), (kind, count)))
    return forms

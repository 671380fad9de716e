"""A last trade before bankruptcy."""

from collections.abc import Iterator

from breakroom.engine import Lot
from breakroom.engine.offers import Offer

from ..desk import squares_after
from ..payments import can_pay, can_raise
from ..resources import BASICS, Cards, Lots, after, as_lots
from .deals import dangerous, margin
from .values import Interests, Outlook


def rescue(outlook: Outlook) -> Offer | None:
    """The cheapest offer that would cover the debt and should suit a rival."""
    me, view = outlook.me, outlook.view
    # The first offer ignores the usual silence. After it, nobody is asked twice in a round.
    rivals = [
        seat
        for seat in view.partners
        if not me.player.offers_made or view.players[seat].last_approached < view.round
    ]
    offers = [
        Offer(rival, give, take)
        for rival in rivals
        for give in _pledges(me, outlook.of(rival))
        if (take := _relief(outlook, outlook.of(rival), give))
        and margin(outlook.of(rival), me, take, give) >= 0
        and not dangerous(outlook, rival, give, take)
    ]
    return max(offers, key=lambda offer: me.gain(offer.give, offer.take), default=None)


def _pledges(me: Interests, rival: Interests) -> Iterator[Lots]:
    """What is worth more to a rival than to the bank: Power, and one square."""
    power, squares = me.hand["power"], me.player.squares
    # With nothing left over, bankruptcy would be no worse.
    most = power if squares or me.player.kept else power - 1
    for count in range(1, most + 1):
        yield (Lot("power", count),)
    if len(rival.player.squares) < me.pack.flags:
        for square, kind in zip(squares, me.kinds, strict=True):
            if kind != "debt_trap":
                yield (Lot(square),)
                if power:
                    yield (Lot(square), Lot("power", power))


def _relief(outlook: Outlook, rival: Interests, give: Lots) -> Lots | None:
    """The rival's Basics that let the hand pay or, failing that, let the debt be raised."""
    me, debt = outlook.me, outlook.view.debt
    assert debt is not None
    taken: Cards = dict.fromkeys([debt.resource] if debt.resource else BASICS, 0)
    hand = after(me.hand, give, ())
    while not can_pay(debt, hand) and sum(taken.values()) < rival.player.size:
        left = {r: rival.hand[r] - count for r, count in taken.items() if rival.hand[r] > count}
        if not left:
            break
        cheapest = min(left, key=lambda r: rival.nth(r, left[r] - 1))
        taken[cheapest] += 1
        hand[cheapest] += 1
    covered = can_raise(outlook.pack, debt, hand, squares_after(me.player.squares, give, ()))
    return as_lots(taken) if covered else None

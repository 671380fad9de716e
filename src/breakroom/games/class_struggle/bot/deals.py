"""Judging offers, and finding ones that suit both sides."""

from collections.abc import Iterator
from random import Random

from breakroom.engine import Lot, Move, Terms
from breakroom.engine.offers import Accept, Counter, Decline, Offer

from ..board import BASIC_SQUARES, INTERMEDIATE_SQUARES
from ..desk import squares_after
from ..landing import Use
from ..payments import can_raise
from ..resources import (
    BASICS,
    RANKS,
    RESOURCES,
    Cards,
    Lots,
    after,
    as_cards,
    as_lots,
    lacking,
    squares_in,
)
from .values import Interests, Outlook

# The least gain, in Basics, for which a bot says yes, and for which it asks.
WORTH_TAKING = 0.2
_WORTH_ASKING = 0.6
# A bot wants at least this share of what the other side gains.
_FAIR_SHARE = 0.2
_LONGEST_SILENCE = 32
_MOST_CARDS = 8


def wins(outlook: Outlook, lost: Lots, gained: Lots) -> bool:
    # While a debt is open, the card or struggle behind it may yet take the win away.
    return outlook.view.debt is None and outlook.me.shortfall(lost, gained) == (0, 0)


def dangerous(outlook: Outlook, rival: int, gets: Lots, gives: Lots) -> bool:
    """Whether the deal could leave the rival within one landing of the win."""
    other = outlook.of(rival)
    squares, cards = other.shortfall(gives, gets)
    if squares + cards != 2:
        return squares + cards < 2
    # One landing can buy two squares, and a batch at one's own factory is two cards.
    sites, owned = outlook.pack.sites, squares_after(other.player.squares, gives, gets)
    factory = any(sites[square].kind in other.goal.cards for square in owned)
    return not cards or (factory and not squares)


def margin(me: Interests, other: Interests, lost: Lots, gained: Lots) -> float:
    """By how much a deal beats the least that `me` would take."""
    return me.gain(lost, gained) - max(WORTH_TAKING, _FAIR_SHARE * other.gain(gained, lost))


def acceptable(outlook: Outlook, rival: int, lost: Lots, gained: Lots, extra: float = 0) -> bool:
    me = outlook.me
    if wins(outlook, lost, gained):
        return True
    if dangerous(outlook, rival, lost, gained):
        return False
    if margin(me, outlook.of(rival), lost, gained) + extra < 0:
        return False
    if all(lot.item in BASICS or lot.item == "power" for lot in lost + gained):
        return True
    # A deal can change what things are worth. Unless it also looks good from the far side, the
    # rival could undo it at a profit, again and again.
    later = outlook.after(rival, lost, gained).me
    falls = RANKS.index(later.player.rank) < RANKS.index(me.player.rank)
    return not falls and later.gain(gained, lost) < extra


def answer(outlook: Outlook, terms: Terms, can_accept: bool, may_counter: bool) -> Move:
    me, view = outlook.me, outlook.view
    if not can_accept:
        return Decline()
    in_debt = view.debt is not None and view.debt.seat == outlook.seat
    # Terms that a debtor can accept cover the debt, so they are worth any cards and one square.
    saves = in_debt and _ruined(outlook) and len(squares_in(terms.take)) <= 1
    if saves and not dangerous(outlook, terms.by, terms.take, terms.give):
        return Accept()
    hands = (after(me.hand, terms.take, terms.give), me.hand)
    later, now = (0 if in_debt else _best_use(me, view.uses, hand) for hand in hands)
    if acceptable(outlook, terms.by, terms.take, terms.give, later - now):
        return Accept()
    # Only a rival who opened the haggling is countered, with the price of what they asked for.
    first = view.players[terms.by].offers_made and not me.player.offers_made
    if may_counter and first and terms.take and not view.debt and not squares_in(terms.give):
        price = least_price(outlook.of(terms.by), me, terms.take)
        if price and _fits(outlook, terms.by, terms.take, price):
            return Counter(terms.take, price)
    return Decline()


def _fits(outlook: Outlook, rival: int, lost: Lots, gained: Lots) -> bool:
    """Whether to put these terms: they are good for the bot, and the rival could own them."""
    pack, squares = outlook.pack, squares_in(lost)
    if any(pack.sites[square].kind == "debt_trap" for square in squares):
        return False
    room = len(outlook.view.players[rival].squares) + len(squares) <= pack.flags
    small = sum(lot.count for lot in gained) <= outlook.view.players[rival].size
    return room and small and acceptable(outlook, rival, lost, gained)


def _ruined(outlook: Outlook) -> bool:
    """Whether the seat's open debt is more than it can raise."""
    debt, me = outlook.view.debt, outlook.me
    return debt is not None and not can_raise(outlook.pack, debt, me.hand, me.player.squares)


def _best_use(me: Interests, uses: tuple[Use, ...], hand: Cards) -> float:
    """The worth of the best use of this landing that the hand could afford."""
    open_uses = [use for use in uses if use.missing or not use.blocked]
    affordable = [use for use in open_uses if not lacking(hand, as_cards(use.cost))]
    return max([0, *(me.gain(use.cost, use.gain) for use in affordable)])


def least_price(
    buyer: Interests, seller: Interests, goods: Lots, keep: Cards | None = None
) -> Lots | None:
    """The cards that the buyer misses least, and that would satisfy the seller."""
    wanted, keep = as_cards(goods), keep or {}
    spare = {r: n - keep.get(r, 0) for r, n in buyer.hand.items() if n and r not in wanted}
    paid = dict.fromkeys(spare, 0)
    cost, worth = -seller.gain(goods, ()), buyer.gain((), goods)
    for _ in range(_MOST_CARDS):
        owing = cost + max(WORTH_TAKING, _FAIR_SHARE * worth) + 0.01
        if owing <= 0:
            return as_lots(paid)
        best = None
        for resource, count in paid.items():
            if count < spare[resource]:
                good = seller.nth(resource, seller.hand[resource] + count)
                loss = buyer.nth(resource, buyer.hand[resource] - count - 1)
                if best is None or min(good, owing) / loss > best[0]:
                    best = min(good, owing) / loss, resource, good, loss
        if best is None:
            return None
        paid[best[1]] += 1
        cost, worth = cost - best[2], worth - best[3]
    return None


def wishes(me: Interests, other: Interests) -> Iterator[Lots]:
    """What the other player has that is worth most to `me` beyond its worth to them."""
    edges = {
        r: me.nth(r, me.hand[r]) - other.nth(r, other.hand[r] - 1)
        for r in RESOURCES
        if other.hand[r]
    }
    for resource in sorted(edges, key=edges.__getitem__)[-2:]:
        if edges[resource] > 0.3:
            yield (Lot(resource),)
            if (count := min(other.hand[resource], 3)) > 1:
                yield (Lot(resource, count),)
    if len(me.player.squares) >= me.pack.flags:
        return
    beyond = me.pack.requirements["upper"].short_of(other.player.estate)
    for kinds, needed, surplus in (
        (BASIC_SQUARES, me.wanted.basic, beyond.basic),
        (INTERMEDIATE_SQUARES, me.wanted.intermediate, beyond.intermediate),
    ):
        if needed and surplus:
            pairs = zip(other.player.squares, other.kinds, strict=True)
            yield (Lot(next(square for square, kind in pairs if kind in kinds)),)


def approachable(outlook: Outlook, urgent: bool) -> list[int]:
    """Nobody hears more than one offer a round, and each refusal doubles the quiet after it."""
    view, seats = outlook.view, []
    for seat in view.partners:
        player = view.players[seat]
        quiet = min(2 ** min(player.declined, 10) * (1 if urgent else 2), _LONGEST_SILENCE)
        if view.round >= player.last_approached + quiet:
            seats.append(seat)
    return seats


def _best(outlook: Outlook, wanted: list[tuple[int, Lots, Use | None]]) -> Offer | None:
    me, best, most = outlook.me, None, _WORTH_ASKING
    for rival, goods, use in wanted:
        other = outlook.of(rival)
        price = least_price(me, other, goods, as_cards(use.cost) if use else None)
        if not price:
            continue
        extra = me.gain(use.cost, use.gain) if use else 0
        gain = me.gain(price, goods) + extra
        # On the brink of a win, the bot asks only those whose last answer was yes.
        wary = other.player.declined and dangerous(outlook, outlook.seat, goods, price)
        if gain <= most or wary:
            continue
        if acceptable(outlook, rival, price, goods, extra):
            best, most = Offer(rival, price, goods), gain
    return best


def propose(outlook: Outlook, rng: Random) -> Offer | None:
    """An offer to make before rolling."""
    seats = [] if outlook.me.player.offers_made else approachable(outlook, urgent=False)
    seats = rng.sample(seats, min(len(seats), 2))
    wanted = ((seat, wishes(outlook.me, outlook.of(seat))) for seat in seats)
    return _best(outlook, [(seat, goods, None) for seat, some in wanted for goods in some])


def procure(outlook: Outlook, use: Use) -> Offer | None:
    """An offer for the cards that this landing lacks."""
    players, missing = outlook.view.players, as_cards(use.missing)
    seats = approachable(outlook, urgent=True) if outlook.me.player.offers_made < 2 else []
    holders = [
        seat
        for seat in seats
        if players[seat].size >= sum(missing.values())
        and not lacking(players[seat].counted, missing)
    ]
    return _best(outlook, [(seat, use.missing, use) for seat in holders])


def quote(outlook: Outlook, seller: int, square: str) -> Lots | None:
    """A price to name for a square that is offered to the table."""
    goods = (Lot(square),)
    price = least_price(outlook.me, outlook.of(seller), goods)
    if price and acceptable(outlook, seller, price, goods):
        return price
    return None

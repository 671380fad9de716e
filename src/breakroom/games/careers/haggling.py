"""How the bot values offers. It buys low and sells high, so no run of deals can drain it."""

from collections.abc import Sequence

from breakroom.engine import Lot, Move
from breakroom.engine.offers import Offer

from . import effects as fx
from .appraisal import Appraisal
from .board import Board
from .dealings import MOST_OFFERS
from .view import Sheet, View

# What the bot pays for a card, and asks for one, in money.
BIDS = {"opportunity": 300, "experience": 700, "wild": 1500}
ASKS = {"opportunity": 2500, "experience": 3000, "wild": 6000}
# It buys no cards beyond this many of a deck.
FULL_HAND = 4
# A rival with this share of the points in hand may be one deal from winning.
DANGER = 0.8
# With fewer turns than this to go, the bot needs what it has.
LAST_TURNS = 5
# What an unfinished trip is worth to the player on it, in money.
TRIP = 4000


def _grade(board: Board, item: str) -> str:
    card = board.experiences.get(item)
    return "wild" if card and card.wild else board.deck_of.get(item, item)


def bid(board: Board, buyer: Sheet, lots: Sequence[Lot]) -> int:
    """The most that these are worth to the bot. A loan is worth nothing: it has to go back."""
    room = {"opportunity": buyer.opportunity_cards, "experience": buyer.experience_cards}
    worth = 0
    for lot in lots:
        if lot.item == "cash":
            worth += lot.count
        elif lot.item == "policy":
            worth += lot.count * board.surrender_value
        elif lot.item != "loan":
            deck = board.deck_of.get(lot.item, lot.item)
            wanted = max(min(lot.count, FULL_HAND - room[deck]), 0)
            room[deck] += wanted
            worth += wanted * BIDS[_grade(board, lot.item)]
    return worth


def ask(view: View, board: Board, rival: Sheet, lots: Sequence[Lot]) -> int:
    """The least that the bot takes for these. A loan counts as gone: nothing enforces it."""
    assert view.seat is not None
    salary = max(rival.salary, view.players[view.seat].salary)

    def price(item: str) -> int:
        if item in fx.DECKS:
            # A blind pick may take the best card in the hand.
            hand = view.opportunity if item == "opportunity" else view.experience
            return max((price(held.card) for held in hand), default=0)
        if item in board.deck_of:
            card = board.opportunities.get(item)
            pays = card and card.action in (fx.GoTo(), fx.GoTo(int(board.payday)))
            free = card and isinstance(card.action, fx.Join) and card.action.expenses_paid
            extra = 2 * salary if pays else max(view.fees.values()) if free else salary // 4
            return ASKS[_grade(board, item)] + extra
        return board.premium + 1000 if item == "policy" else 1

    return sum(lot.count * price(lot.item) for lot in lots)


def _net_cash(incoming: Sequence[Lot], outgoing: Sequence[Lot]) -> int:
    gained = sum(lot.count for lot in incoming if lot.item == "cash")
    return gained - sum(lot.count for lot in outgoing if lot.item in ("cash", "loan"))


def is_threat(view: View, rival: Sheet) -> bool:
    if view.points is None:
        return sum(rival.points.parts) >= max(sum(sheet.points.parts) for sheet in view.players)
    return sum(rival.points.parts) >= DANGER * view.points


def accepts(mind: Appraisal) -> bool:
    """Whether the open offer, made to the bot in someone else's turn, is a good deal."""
    view, me, terms = mind.view, mind.me, mind.view.offer
    assert terms is not None
    rival = view.players[terms.by]
    if not terms.take:
        return any(lot.item != "loan" for lot in terms.give)
    if is_threat(view, rival) or mind.turns_left < LAST_TURNS:
        return False
    cash = _net_cash(terms.give, terms.take)
    if cash < 0 and me.cash + cash < max(me.salary, 4 * fx.POINT):
        return False
    # Cash beyond the formula is no reason to part with a card or a policy.
    if cash > 0 and mind.gaps["cash"] <= 0 and any(lot.item != "cash" for lot in terms.take):
        return False
    return bid(mind.board, me, terms.give) > ask(view, mind.board, rival, terms.take)


def bump_harm(board: Board, victim: Sheet) -> int:
    return min(victim.salary, 5 * fx.POINT) + TRIP * (victim.square in board.path_of)


def bump_price(view: View, board: Board, victim: Sheet) -> int:
    """What sparing a player is worth: hurting one rival matters less when there are many."""
    return fx.share(bump_harm(board, victim), 75 if len(view.players) == 2 else 50)


def raise_cash(view: View, board: Board, short: int) -> Move | None:
    """The next offer to try when a debt is beyond the bot's cash: its cards, then a loan."""
    assert view.seat is not None
    others = [seat for seat in range(len(view.players)) if seat != view.seat]
    rich = sorted(others, key=lambda seat: -view.players[seat].cash)
    lenders = [seat for seat in rich if view.players[seat].cash >= short]
    cards = [held.card for held in view.experience + view.opportunity for _ in range(held.count)]
    offers = []
    for seat in lenders:
        for size in range(1, len(cards) + 1):
            lots = tuple(
                Lot(card, cards[:size].count(card)) for card in dict.fromkeys(cards[:size])
            )
            if bid(board, view.players[seat], lots) > short:
                offers.append(Offer(seat, lots, (Lot("cash", short),)))
                break
    offers = offers[:2] + [Offer(seat, (), (Lot("loan", short),)) for seat in lenders[:1]]
    made = MOST_OFFERS - view.offers_left
    return offers[made] if made < len(offers) else None

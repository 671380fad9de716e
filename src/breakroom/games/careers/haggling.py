"""How the bot values offers. It buys low and sells high, so no run of deals can drain it."""

from collections.abc import Sequence
from typing import get_args

from breakroom.engine import Lot, Move
from breakroom.engine.offers import Offer

from . import effects as fx
from .appraisal import Appraisal
from .board import Board, ExperienceCard, Way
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
# What one unit of each gain is worth, in money. A raise pays on a few Paydays.
IN_MONEY = {"cash": 1, "salary": 3, "happiness": fx.POINT, "fame": fx.POINT}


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


def _prize(board: Board, rival: Sheet, square: str) -> int:
    """What landing on a square would bring the rival, in money, at best."""
    prize = 0
    for effect in board.squares[square].effects:
        match effect:
            case fx.Gain():
                gain = sum(IN_MONEY[what] * amount for what, amount in effect.parts)
                prize += gain * (6 * effect.dice or 1) * (1 + rival.double_happiness)
            case fx.Payday():
                prize += (effect.salaries - 1) * rival.salary
            case fx.Advance():
                prize += _prize(board, rival, board.route(square, effect.steps).squares[-1])
    return prize


def _windfall(board: Board, rival: Sheet, card: ExperienceCard) -> int:
    """The best prize that the card reaches from where the rival stands: it can be used at once."""
    start, prizes = rival.square, [0]
    for way in get_args(Way):
        if board.leads(start, way):
            dice = board.dice(start, way)
            calls = fx.totals(dice) if dice in card.wild else [card.steps] * bool(card.steps)
            prizes += [_prize(board, rival, board.route(start, n, way).squares[-1]) for n in calls]
    return max(prizes)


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
            windfall = 0 if card else _windfall(board, rival, board.experiences[item])
            return max(ASKS[_grade(board, item)] + extra, windfall)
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
    # Borrowed cash would be the rival's, safe from their bad squares and exposed to the bot's.
    if any(lot.item == "loan" for lot in terms.give):
        return False
    if not terms.take:
        return True
    if is_threat(view, rival) or mind.turns_left < LAST_TURNS:
        return False
    cash = _net_cash(terms.give, terms.take)
    # In a timed game cash is score, and the rival may know better how little time is left.
    if cash < 0 and (view.timing or me.cash + cash < max(me.salary, 4 * fx.POINT)):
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
    cards.sort(key=lambda card: _grade(board, card) == "wild")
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

"""The bot's answer to each question."""

from collections.abc import Sequence
from math import erf, sqrt
from random import Random

from breakroom.engine import Lot, Move, Seat
from breakroom.engine.offers import Accept, Decline

from .. import components as effects
from ..auction import Bidding, ChooseLot
from ..cards import Ballot
from ..debts import ChooseLoan, Settle
from ..desk import ConsiderTrade
from ..gambles import ChooseStake, ChooseVictim
from ..landing import Act, Use
from ..moves import (
    Attack,
    Bid,
    Borrow,
    EndTurn,
    Exchange,
    GoBankrupt,
    Liquidate,
    NamePrice,
    Pass,
    Pay,
    PutUp,
    Resolve,
    Rob,
    SellTo,
    Take,
    Vote,
    Work,
)
from ..payments import shapes
from ..prizes import ChoosePrize
from ..resources import BASICS, STAKES, TIERS, Amount, Cards, Lots, Rank, as_cards, as_lots
from ..struggles import ChooseEnemy, dice_each
from ..tender import AskPrices, ChooseBuyer
from ..turn import StartTurn
from . import deals
from .rescue import rescue
from .values import Interests, Outlook


def advise(seat: Seat, rng: Random) -> Move:
    moves, question = seat.moves(), seat.question()
    broke = isinstance(moves[0], GoBankrupt)
    if len(moves) == 1 and not broke and not isinstance(question, StartTurn | Act | AskPrices):
        return moves[0]
    return choose(question, moves, Outlook(seat.view(), seat.pack, seat.number), rng)


def choose(question: object, moves: list[Move], outlook: Outlook, rng: Random) -> Move:
    """The best answer by this outlook's values."""
    view, me = outlook.view, outlook.me
    match question:
        case StartTurn():
            return deals.propose(outlook, rng) or moves[0]
        case Act():
            return _act(outlook, moves)
        case ConsiderTrade(may_counter=may_counter):
            assert view.offer is not None
            return deals.answer(outlook, view.offer, Accept() in moves, may_counter)
        case ChoosePrize(amount=amount):
            return _prize(me, amount)
        case Ballot(card=card):
            return Vote(sum(_favour(outlook, e) for e in outlook.pack.cards[card].effects) > 0)
        case AskPrices():
            assert view.tender is not None
            price = deals.quote(outlook, view.tender.seller, view.tender.square)
            return NamePrice(price) if price else Pass()
        case Bidding():
            return moves[0] if _appeal(outlook, moves[0]) > 0 else Pass()
        case Settle() if isinstance(moves[0], GoBankrupt):
            return rescue(outlook) or moves[0]
        case Settle() if isinstance(moves[0], Pay):
            return max(moves, key=lambda move: _appeal(outlook, move))
        case ChooseLoan() | ChooseLot() | ChooseEnemy() | ChooseVictim() | ChooseBuyer():
            return max(moves, key=lambda move: _appeal(outlook, move))
    # The cheapest step towards a debt, the cheapest stake and playing a kept card are listed first.
    return moves[0]


def slips(seat: Seat) -> Sequence[Move]:
    """Missed chances and poor picks, but never a deal that gives things away."""
    moves = seat.moves()
    match seat.question():
        case ConsiderTrade():
            return [Decline()]
        case AskPrices() | ChooseBuyer():
            return [Pass()]
        case Settle() if not isinstance(moves[0], Pay):
            return moves[:1]
        case ChooseStake():
            return moves[:3]
        case Act():
            return [move for move in moves if isinstance(move, Work | Resolve | EndTurn)]
    return moves


def _appeal(outlook: Outlook, move: Move) -> float:
    me, view = outlook.me, outlook.view
    match move:
        case Pay(cards):
            return me.gain(cards, ())
        case Borrow(resource, waive):
            # A loan is easiest to repay in what one's own squares yield.
            yields = sum(kind == resource for kind in me.kinds)
            return me.gain((), (Lot(resource, outlook.pack.loan),)) + yields / 2 + 9 * waive
        case Bid(resource, count):
            assert view.auction is not None
            return me.gain((Lot(resource, count),), (Lot(view.auction.square),))
        case PutUp(square):
            resource = outlook.pack.price(square).resource
            rivals = [p for p in view.players if p is not me.player and p.rank != "lower"]
            return me.hand[resource] - max((p.counted[resource] for p in rivals), default=0)
        case Attack(rank):
            return _battle(outlook, me.player.rank, rank)
        case Rob(seat):
            victim = view.players[seat]
            loot = sum(me.nth(r, me.hand[r]) * n for r, n in victim.counted.items()) / victim.size
            return loot / (1 + 4 * any(_guards(outlook, card) for card in victim.kept))
        case SellTo(seat, cards):
            assert view.tender is not None
            goods = (Lot(view.tender.square),)
            return me.gain(goods, cards) if deals.acceptable(outlook, seat, goods, cards) else -1
    return 0


def _guards(outlook: Outlook, card: str) -> bool:
    return effects.Keep("guard") in outlook.pack.cards[card].effects


def _act(outlook: Outlook, moves: list[Move]) -> Move:
    me, view = outlook.me, outlook.view
    gains = [(me.gain(use.cost, use.gain), use) for use in view.uses if use.move]
    gains.sort(key=lambda pair: -pair[0])
    best = next(((gain, use) for gain, use in gains if gain > 0 and not use.blocked), None)
    for gain, use in gains:
        if use.missing and gain > (best[0] if best else 0):
            swap = _shop(me, use, gain, view.rate) if view.rate else None
            if step := swap or deals.procure(outlook, use):
                return step
    if best and best[1].move:
        return best[1].move
    deal = max(moves, key=lambda move: _deal_gain(me, move))
    if _deal_gain(me, deal) > 0.05:
        return deal
    if EndTurn() in moves:
        return EndTurn()
    return next(use.move for _, use in gains if use.move and not use.cost and not use.blocked)


def _deal_gain(me: Interests, move: Move) -> float:
    if isinstance(move, Exchange):
        return me.cards({move.give: move.rate}, {move.get: 1})
    if isinstance(move, Liquidate):
        return me.cards({move.resource: 1}, me.pack.parts[move.resource])
    return 0


def _shop(me: Interests, use: Use, gain: float, rate: int) -> Exchange | None:
    """An exchange towards a use, if the Market can supply all that it lacks at a profit."""
    missing, cost = as_cards(use.missing), as_cards(use.cost)
    spare = {r: (me.hand[r] - cost.get(r, 0)) // rate for r in BASICS if r not in missing}
    supply = sum(max(count, 0) for count in spare.values())
    if not missing.keys() <= set(BASICS) or supply < sum(missing.values()):
        return None
    swap = Exchange(max(spare, key=spare.__getitem__), next(iter(missing)), rate)
    return swap if gain + _deal_gain(me, swap) * sum(missing.values()) > 0 else None


def _prize(me: Interests, amount: Amount) -> Take:
    def pick(shape: tuple[int, ...]) -> Lots:
        cards: Cards = {}
        for tier, count in zip(TIERS, shape, strict=True):
            for _ in range(count):
                best = max(tier, key=lambda r: me.nth(r, me.hand[r] + cards.get(r, 0)))
                cards[best] = cards.get(best, 0) + 1
        return as_lots(cards)

    return Take(max(map(pick, shapes(amount)), key=lambda prize: me.gain((), prize)))


def _battle(outlook: Outlook, rank: Rank, enemy: Rank) -> float:
    """What an attack can expect to bring, from a normal curve fitted to the dice."""
    ranks = [player.rank for player in outlook.view.players]
    ours = ranks.count(rank) * dice_each(rank, enemy)
    theirs = ranks.count(enemy) * dice_each(enemy, rank)
    lead, spread = 3.5 * (ours - theirs) - 0.5, sqrt(35 / 12 * (ours + theirs))
    odds = (1 + erf(lead / spread / sqrt(2))) / 2
    # Beating a lower class also slows its climb.
    prize, penalty = (STAKES[side].worth ** 1.7 for side in (enemy, rank))
    return float(odds * (prize + 0.5) - (1 - odds) * penalty)


def _favour(outlook: Outlook, effect: effects.Effect) -> float:
    """How an Upper Class voter likes one effect of a proposal."""
    players, sites = outlook.view.players, outlook.pack.sites
    match effect:
        case effects.Struggle(against):
            return _battle(outlook, "upper", against)
        case effects.Dividend(kinds):
            shares = [sum(sites[s].kind in kinds for s in player.squares) for player in players]
            mine = shares.pop(outlook.seat)
            return mine - max(shares) / 2
        case effects.Levy(amount, who) if who in ("upper", "everyone"):
            return -amount.worth
        case effects.Protect(against):
            ranks = [player.rank for player in players]
            return 3 * (against == "middle" and ranks.count(against) >= 2 * ranks.count("upper"))
    return 0

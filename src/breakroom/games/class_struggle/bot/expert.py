"""What the `expert` bot would do without thinking ahead, and what else it weighs."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from breakroom.engine import Move, Seat
from breakroom.engine.offers import Accept

from ..board import ADVANCED_SQUARES, INTERMEDIATE_SQUARES
from ..cards import Ballot
from ..deal_events import Offered
from ..desk import ConsiderTrade
from ..gambles import ChooseStake
from ..landing import Act
from ..moves import Buy, EndTurn, Produce, Sell, Stake
from ..prizes import ChoosePrize
from ..resources import ADVANCED, after, as_lots
from ..state import World
from ..struggles import ChooseEnemy
from ..turn import StartTurn
from . import bargains
from .choices import advise, choose
from .values import Interests, Outlook

# This many cards from a win, a playout is long enough to judge a landing.
_ENDGAME = 2
# In Basics, as in values.py.
_GOAL_CARD, _PART, _BASIC_STEP = 22.0, 3.0, 1.5
# The share that it trusts of what the normal bot expects from an Intermediate factory.
_FACTORY_INCOME = 0.4
# Land is plentiful if this many Basic squares would be left once everyone had risen.
_SPARE_LAND = 8


class _Ambitions(Interests):
    """The normal bot's values, corrected where that won more matches against it."""

    GOAL_CARD = _GOAL_CARD

    def _basic_step(self) -> float:
        """While land is plentiful, another square costs three cards and little time."""
        view, pack = self.outlook.view, self.pack
        free = sum(square not in view.owners for square in pack.lots[0])
        wanted = sum(p.estate.short_of(pack.requirements["upper"]).basic for p in view.players)
        return _BASIC_STEP if free >= wanted + _SPARE_LAND else super()._basic_step()

    def _income(self, square: str) -> float:
        income, resale = super()._income(square), self.pack.price(square).resale
        if self.pack.sites[square].kind in INTERMEDIATE_SQUARES:
            return resale * _PART + _FACTORY_INCOME * (income - resale)
        return income


class _Foresight(Outlook):
    """Rivals are still taken to value things as the normal bot does."""

    def _study(self, seat: int) -> Interests:
        return _Ambitions(self, seat) if seat == self.seat else Interests(self, seat)


def candidates(seat: Seat, rng: Random) -> Sequence[Move]:
    moves, question = seat.moves(), seat.question()
    outlook = _Foresight(seat.view(), seat.pack, seat.number)
    if isinstance(question, StartTurn | Act) and (sale := _winning_sale(seat, outlook)):
        return [sale]
    if isinstance(question, StartTurn):
        return [bargains.propose(outlook) or moves[0]]
    if isinstance(question, ConsiderTrade) and Accept() in moves and _may_hold_out(seat, question):
        assert outlook.view.offer is not None
        if answer := bargains.haggle(outlook, outlook.view.offer):
            return [answer]
    usual, rivals = choose(question, moves, outlook, rng), list[Move]()
    match question:
        case ChooseStake(most=most):
            rivals = _stakes(outlook.me, most)
        case Ballot() | ChooseEnemy():
            rivals = moves
        case ChoosePrize(amount=amount) if amount.advanced:
            rivals = moves[: len(ADVANCED)]
        case Act() if isinstance(usual, Buy | Produce | EndTurn) and _in_endgame(outlook.me):
            rivals = [move for move in moves if isinstance(move, Buy | Produce | EndTurn)]
    return list(dict.fromkeys([usual, *rivals]))


def _may_hold_out(seat: Seat, question: ConsiderTrade) -> bool:
    """Only over opening terms, since someone who counters back may walk away."""
    return question.may_counter and not isinstance(seat.log()[-2], Offered)


def _in_endgame(me: Interests) -> bool:
    return me.player.rank == "upper" and min(me.player.missing) <= _ENDGAME


def _winning_sale(seat: Seat, outlook: Outlook) -> Sell | None:
    """The bank pays for an Advanced factory in its own cards, which may be the last ones needed."""
    me, resale = outlook.me, outlook.pack.resale
    pairs = zip(me.player.squares, me.kinds, strict=True)
    factories = [square for square, kind in pairs if kind in ADVANCED_SQUARES]
    if not factories or me.player.rank != "upper":
        return None
    hand = after(me.hand, (), [lot for square in factories for lot in resale(square)])
    for target in outlook.view.targets:
        for square in () if target.missing(hand) else factories:
            if target.missing(after(me.hand, (), resale(square))) < target.missing(me.hand):
                return Sell(square) if Sell in map(type, seat.side_moves()) else None
    return None


def _stakes(me: Interests, most: int) -> list[Move]:
    """The dearest cards, in ever larger stakes. The odds are better than even money."""
    cards = [r for r, count in me.hand.items() if r != "power" for _ in range(min(count, most))]
    cards.sort(key=lambda resource: -me.nth(resource, me.hand[resource]))
    counts = sorted({1, min(2, most), most})
    return [Stake(as_lots(Counter(cards[:count]))) for count in counts if cards]


def play_on(world: World, seat: Seat, rng: Random) -> Move:
    """The normal bot, less the offers that it makes when it has only one move."""
    question = world.questions[-1]
    moves = question.moves(world, seat.number)
    return moves[0] if len(moves) == 1 else advise(seat, rng)

"""The `normal` bot, and the slips that make it `easy`. It never buys prestige or gives."""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean

from breakroom.engine import Move, Seat

from .auction import Bidding
from .moves import Bid, DeclareTrial, LeaveIt, Overrule, Pass, Place, Redraw, WorkOvertime
from .outlook import Outlook, outlook_of
from .questions import ChooseAction, ChooseForVictim, Overtime, UsePower
from .state import ACTIONS, Action, Stake
from .view import AuctionView

# An action that trails the best by this part of a fair share is played 1/e times as often.
_MIXING = 0.15
# Every project is played sooner or later, so a redraw wins only this part of the difference.
_TIMING = 0.25
# An unlucky leader has two more auctions to put things right, so this much rides on a redraw.
_LEADERSHIP = 0.15
# How much of a power's worth to pay. The rest allows for being outbid and paying for nothing.
_NERVE = (0.5, 1.0)


def advise(seat: Seat, rng: Random) -> Move:
    question, moves = seat.question(), seat.moves()
    if len(moves) == 1:
        return moves[0]
    view = seat.view()
    outlook = outlook_of(view, seat.pack.fate if seat.options.fate else ())
    if isinstance(question, Bidding):
        return _bid(outlook, view.auction, question, rng)
    if isinstance(question, ChooseAction):
        return Place(_vote(outlook, rng))
    if isinstance(question, ChooseForVictim):
        victim = question.victim
        return Place(
            max(ACTIONS, key=lambda action: outlook.expected(seat.number, (victim, action)))
        )
    if isinstance(question, UsePower):
        return _use(outlook, question.stake)
    return _overtime(outlook, seat.pack.fate)


def candidates(seat: Seat, rng: Random) -> Sequence[Move]:
    """What the expert weighs. A project's worth shows too late for it to judge a redraw."""
    usual, question, moves = advise(seat, rng), seat.question(), seat.moves()
    if isinstance(question, Bidding | UsePower) and question.stake == "project":
        return [usual]
    if isinstance(question, Bidding):
        # Passing, the least bid, and one that puts most rivals off.
        moves = [*moves[:2], *moves[2:][-2:-1]]
    return [usual, *[move for move in moves if move != usual]]


def slips(seat: Seat) -> Sequence[Move]:
    """A careless vote, a missed auction or a small idle bid; never a fortune thrown away."""
    question = seat.question()
    if isinstance(question, Bidding):
        held = seat.view().players[seat.number].purse.prestige
        idle = [Bid(question.least)] if 3 * question.least <= held else []
        return [Pass(), Pass(), Pass(), *idle]
    if isinstance(question, Overtime):
        return [LeaveIt(), WorkOvertime("prestige")]
    return [move for move in seat.moves() if move != LeaveIt()]


def _vote(outlook: Outlook, rng: Random) -> Action:
    worths = [outlook.expected(outlook.me, (outlook.me, action)) for action in ACTIONS]
    scale, best = _MIXING * outlook.unit * outlook.pile / len(outlook.seats), max(worths)
    return rng.choices(ACTIONS, [exp((worth - best) / scale) for worth in worths])[0]


def _use(outlook: Outlook, stake: Stake) -> Move:
    if stake == "action":
        change = _best_change(outlook, outlook.me)
        return Overrule(change[0]) if change else LeaveIt()
    if _gain(outlook, stake, outlook.me) <= 0:
        return LeaveIt()
    return DeclareTrial() if stake == "trial" else Redraw()


def _best_change(outlook: Outlook, seat: int) -> tuple[int, Action] | None:
    """The victim and action that serve the seat best, looking at its two closest rivals."""
    victims = [other for other in outlook.seats if other not in (seat, outlook.view.leader)]
    victims.sort(key=outlook.interests(seat).__getitem__)
    changes = [(victim, action) for victim in victims[:2] for action in ACTIONS]
    return max([None, *changes], key=lambda change: outlook.expected(seat, change))


def _gain(outlook: Outlook, stake: Stake, seat: int) -> float:
    """What a redraw or a trial is worth to the seat, whoever calls for it."""
    view, players = outlook.view, len(outlook.seats)
    if stake == "project":
        # Big projects are best met while ahead in prestige, and put off while behind.
        assert view.project is not None
        held = outlook.prestige[seat]
        rival = max(outlook.prestige[other] for other in outlook.seats if other != seat)
        clout = (held - rival) / (held + rival + players) / (players - 1)
        return _TIMING * clout * outlook.unit * (outlook.to_come / view.stack - view.project)
    # An unknown leader or a later round favours nobody, so either is worth nothing on average.
    if stake == "leader":
        assert view.leader is not None
        # A leader with no share to lose can at least play Politics.
        edge = outlook.leaders_edge * outlook.unit + players * outlook.price
        return -_LEADERSHIP * edge * outlook.interests(seat)[view.leader]
    return -outlook.worth(seat, (_shown(outlook), view.fate[-1] if view.fate else 0), view.forfeit)


def _shown(outlook: Outlook) -> tuple[Action, ...]:
    return tuple(player.action for player in outlook.view.players if player.action)


def _worth_winning(outlook: Outlook, auction: AuctionView) -> float:
    """How much better it is to hold the power than to leave it to the highest bidder."""
    me, stake = outlook.me, auction.stake
    if stake == "action":
        theirs = None if auction.high is None else _best_change(outlook, auction.high)
        return outlook.expected(me, _best_change(outlook, me)) - outlook.expected(me, theirs)
    gain = _gain(outlook, stake, me)
    # Whoever opens wants a change; a later bidder may only be blocking one.
    alone = sum(map(bool, auction.bids)) == 1
    used = auction.high is not None and (alone or _gain(outlook, stake, auction.high) > 0)
    return max(-gain if used else gain, 0)


def _bid(outlook: Outlook, auction: AuctionView, question: Bidding, rng: Random) -> Move:
    view, me, stake = outlook.view, outlook.me, question.stake
    # Before the actions are laid, prestige can still be spent on this round's pile.
    early = stake in ("project", "leader")
    price = outlook.price_with(outlook.to_come + outlook.pile * early)
    # The limit is on the whole bid, so that prestige already sunk never lures it higher.
    limit = int(_worth_winning(outlook, auction) / price * rng.uniform(*_NERVE))
    limit = min(limit, outlook.prestige[me])
    if limit < question.least:
        return Pass()

    def counts(seat: int) -> int:
        return 2 if stake == "trial" and view.players[seat].action == "politics" else 1

    bidders = [
        seat
        for seat, bid in enumerate(auction.bids)
        if bid and seat != me and seat not in auction.dropped
    ]
    if not bidders:
        return Bid(question.least)
    # Matching all that a rival holds is enough, since they would have to go higher.
    unbeatable = -(-max(outlook.prestige[seat] * counts(seat) for seat in bidders) // counts(me))
    # Large steps keep an auction short.
    return Bid(max(question.least, min(unbeatable, (question.least + limit + 1) // 2)))


def _overtime(outlook: Outlook, fate_cards: Sequence[int]) -> Move:
    me, actions, shown = outlook.me, _shown(outlook), outlook.view.fate[0]
    others = list(fate_cards)
    others.remove(shown)
    redrawn = fmean(outlook.worth(me, (actions, card), "prestige") for card in others)
    better = redrawn > outlook.worth(me, (actions, shown)) + 1e-9
    return WorkOvertime("prestige") if better else LeaveIt()

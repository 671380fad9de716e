"""The `normal` bot: it picks the answer that its appraisal values most."""

from collections.abc import Sequence
from random import Random

from breakroom.engine import Lot, Move, Seat
from breakroom.engine.offers import Accept, Decline

from . import effects as fx
from . import formulas, haggling, politics
from . import moves as m
from . import questions as q
from .appraisal import CAREER_DEGREE, Appraisal
from .desk import ConsiderOffer
from .rivalry import Pleading
from .rules import way_of
from .temper import NORMAL, Temper
from .throws import LeaveHold, TakeTurn, ThrowForAmount, ThrowToMove
from .tournament import ChooseBoss
from .valuation import ODDS
from .view import Sheet


def advise(seat: Seat, rng: Random, temper: Temper = NORMAL) -> Move:
    question, moves = seat.question(), seat.moves()
    if isinstance(question, formulas.ChooseFormula):
        shares = [rng.randint(*bounds) for bounds in temper.shares]
        return m.SetFormula(*formulas.scaled(question.points, shares).parts)
    if isinstance(question, ChooseBoss):
        return rng.choice(moves)
    sides = seat.side_moves() if isinstance(question, TakeTurn) else ()
    dealings = any(isinstance(side, m.Repay | m.SellPolicy) for side in sides)
    if len(moves) == 1 and not dealings and not isinstance(question, q.Debt):
        return moves[0]
    mind = Appraisal(seat.glance(), seat.pack, temper)
    match question:
        case TakeTurn() if repayment := _repayment(mind):
            return repayment
        case TakeTurn() if _cashes_in(mind):
            return m.SellPolicy()
        case TakeTurn() | ThrowToMove() | LeaveHold() | q.Linger():
            return ranked(mind, question, moves)[0]
        case ThrowForAmount():
            return max(moves, key=lambda move: _calling(mind, question, move))
        case q.Shopping():
            return _shop(mind, question)
        case q.Gambling():
            casino = mind.board.squares[mind.me.square].effect(fx.Casino)
            return m.Gamble() if casino and mind.gamble(casino) > 0 else m.Pass()
        case q.ChooseDegree():
            # A badge does not say which degrees earlier matches gave, so each gets its chance.
            ambition = rng.choice(mind.to_study) if mind.to_study else None
            return max(moves, key=lambda move: _degree(mind, move, ambition))
        case q.GiveUpCard():
            return min(moves, key=lambda move: _keepsake(mind, move))
        case q.Insure():
            return _insure(mind, question, moves)
        case q.Debt():
            return _settle(mind, question, moves)
        case q.Backstabbing():
            return _backstab(mind, question)
        case q.Bumping():
            return _bump(mind, question)
        case Pleading():
            return _plead(mind, question)
    return Accept() if _accepts(mind) else Decline()


def ranked(mind: Appraisal, question: object, moves: Sequence[Move]) -> list[Move]:
    """The answers to a question of how to move, the best first."""
    return sorted(moves, key=lambda move: -_moving(mind, question, move))


def slips(seat: Seat) -> Sequence[Move]:
    """Any answer but one that gives things away or goes bankrupt needlessly."""
    moves, question = seat.moves(), seat.question()
    if isinstance(question, ConsiderOffer):
        return [Decline()]
    if isinstance(question, Pleading):
        return [m.Pass()]
    return moves[:1] if isinstance(question, q.Debt) else moves


def _repayment(mind: Appraisal) -> Move | None:
    me = mind.me
    affordable = [loan for loan in me.loans if me.cash - loan.amount >= me.salary]
    return m.Repay(affordable[0].lender, affordable[0].amount) if affordable else None


def _cashes_in(mind: Appraisal) -> bool:
    """Whether to sell a policy: when its price completes the formula, or at the final count."""
    me, timing = mind.me, mind.view.timing
    if timing:
        return bool(me.policies and (timing.rounds_left == 1 or timing.overtime))
    proceeds = me.policies * mind.board.surrender_value / fx.POINT
    return 0 < mind.lacking == mind.gaps["cash"] <= proceeds


def _keepsake(mind: Appraisal, move: Move) -> float:
    assert isinstance(move, m.PlayExperience | m.Discard)
    return mind.keepsake(move.card)


def _reserve(mind: Appraisal, move: m.PlayOpportunity) -> float:
    """What is lost by parting with an Opportunity card."""
    temper, action = mind.temper, type(mind.board.opportunities[move.card].action)
    kinds: dict[type, float] = {
        fx.Join: temper.join,
        fx.GoTo: temper.go_to,
        fx.Nearest: temper.nearest,
    }
    return mind.opportunity * (temper.golden if move.to else kinds.get(action, 1.0))


def _staying(mind: Appraisal, steps: int) -> float:
    board = mind.board
    resort = board.squares[mind.me.square].effect(fx.Resort)
    if resort is None or not 0 < steps <= resort.most:
        return float("-inf")
    stay = mind.worth("happiness", resort.happiness)
    return stay + max(stay - mind.pace, 0) + mind.lap(board.resort)


def _stepping(mind: Appraisal, steps: int) -> float:
    return max(mind.arrival(mind.board.route(mind.me.square, steps)), _staying(mind, steps))


def _moving(mind: Appraisal, question: object, move: Move) -> float:
    board, me = mind.board, mind.me
    way = question.way if isinstance(question, ThrowToMove) else way_of(move)
    paying = way == "enter" and isinstance(question, TakeTurn)
    worth = mind.spend(mind.view.fees[board.entrances[me.square].id]) if paying else 0.0
    match move:
        case m.PlayOpportunity():
            return _opportunity(mind, move) - _reserve(mind, move)
        case m.PlayExperience():
            steps = board.experiences[move.card].steps or sum(move.faces)
            if move.way == "ahead":
                return _stepping(mind, steps) - _keepsake(mind, move)
            route = board.route(me.square, steps, move.way)
            return worth + mind.arrival(route) - _keepsake(mind, move)
        case m.Retire():
            return mind.arrival(board.jump(me.square, board.resort))
        case m.Pay():
            return mind.spend(move.amount) + mind.throw(me.square, "ahead")
        case m.UsePass():
            return mind.throw(me.square, "ahead")
        case m.LayOff():
            return politics.layoff(mind, move.seat)
        case m.Reorganise():
            return politics.reorg(mind)
        case m.MoveOn() | m.Stay():
            assert isinstance(question, LeaveHold | q.Linger)
            if isinstance(move, m.Stay):
                return _staying(mind, question.steps)
            return mind.arrival(board.route(me.square, question.steps))
    if me.held:
        hold = board.holds[me.square]
        odds = mind.freeing_throws(hold) / 36
        stuck = mind.lap(me.square) + mind.confinement(hold.place)
        return odds * mind.throw(me.square, way) + (1 - odds) * stuck
    if me.square == board.resort:
        return sum(odds * _stepping(mind, total) for total, odds in ODDS[2])
    return worth + mind.throw(me.square, way)


def _opportunity(mind: Appraisal, move: m.PlayOpportunity) -> float:
    board, me = mind.board, mind.me
    action = board.opportunities[move.card].action
    match action:
        case fx.ExtraTurn():
            return mind.throw(me.square, "ahead") + mind.pace + mind.opportunity
        case fx.GetOut():
            return mind.throw(me.square, "ahead") + mind.opportunity
        case fx.Favors():
            return mind.favors(action.deck) + mind.outlook(me.square)
    route = board.spots[me.square].route(board.jump_of[move])
    assert route is not None
    square, salary = route.squares[-1], mind.wage * route.passes_payday
    if path := board.entrances.get(square):
        free = isinstance(action, fx.Join) and action.expenses_paid
        worth = salary + mind.trip(path, 0 if free else mind.view.fees[path.id])
        if isinstance(action, fx.Join) and action.double_happiness:
            hearts = sum(gain.happiness for each in path.squares if (gain := each.effect(fx.Gain)))
            worth += mind.worth("happiness", hearts / 3)
        return worth
    shop, casino = board.squares[square].effect(fx.Shop), board.squares[square].effect(fx.Casino)
    if shop and shop.compels:
        return salary + mind.lap(square) + max(mind.purchase(shop, n) for n in mind.purchases(shop))
    if casino:
        return salary + mind.lap(square) + mind.gamble(casino)
    return mind.arrival(route) + mind.pace * (action == fx.Nearest("opportunity"))


def _calling(mind: Appraisal, question: ThrowForAmount, move: Move) -> float:
    def outcome(total: int) -> float:
        amount = question.amounts[total - question.dice]
        amount = amount * 7 // 2 if total in question.times_a_die else amount
        if amount < 0:
            return mind.insured(mind.bill(-amount))
        return mind.worth(question.what, amount)

    if isinstance(move, m.PlayExperience):
        return outcome(sum(move.faces)) - _keepsake(mind, move)
    return sum(odds * outcome(total) for total, odds in ODDS[question.dice])


def _shop(mind: Appraisal, question: q.Shopping) -> Move:
    shop = mind.board.squares[question.square].effect(fx.Shop)
    assert shop is not None
    count = max(mind.purchases(shop), key=lambda count: mind.purchase(shop, count))
    worth_it = question.compelled or mind.purchase(shop, count) > mind.window_shopping(shop)
    return m.Buy(question.square, count) if worth_it else m.Pass()


def _degree(mind: Appraisal, move: Move, ambition: str | None) -> float:
    assert isinstance(move, m.Graduate)
    held = mind.me.degrees.get(move.programme, 0)
    worth = mind.worth("salary", mind.board.degrees[held].salary)
    worth += CAREER_DEGREE * (move.programme == ambition)
    for path in mind.board.paths:
        if path.programme == move.programme and (fee := mind.view.fees[path.id]):
            gain = mind.trip(path, 0) - mind.pace - mind.lap(str(path.entrance))
            worth += min(fee / fx.POINT, gain) / (path.degrees - held) ** 2
    return worth


def _insure(mind: Appraisal, question: q.Insure, moves: Sequence[Move]) -> Move:
    amount, board = question.amount, mind.board
    if question.what == "cash":
        loss = mind.bill(amount) if amount <= mind.me.cash else float("-inf")
    else:
        loss = mind.worth(question.what, -amount)
    policy, premium = mind.policy(spare=1), mind.spend(board.premium)
    values: dict[Move, float] = {m.Pass(): loss, m.Claim(): -policy, m.Claim(renew=True): premium}
    return max(moves, key=values.__getitem__)


def _bumped(mind: Appraisal) -> float:
    """The worth of being sent to Unemployment from here."""
    there = mind.lap(mind.board.places["unemployment"])
    return mind.confinement("unemployment") + there - mind.outlook(mind.me.square)


def _settle(mind: Appraisal, question: q.Debt, moves: Sequence[Move]) -> Move:
    short = question.amount - mind.me.cash
    if question.or_unemployment:
        return (
            moves[0] if short <= 0 and mind.spend(question.amount) > _bumped(mind) else m.Resign()
        )
    if m.SellPolicy() in moves:
        return m.SellPolicy()
    worth_saving = mind.ruin() < mind.worth("cash", -question.amount)
    offer = haggling.raise_cash(mind.view, mind.board, short) if worth_saving else None
    return offer or m.DeclareBankruptcy()


def _standing(sheet: Sheet) -> int:
    return sum(sheet.points.parts)


def _backstab(mind: Appraisal, question: q.Backstabbing) -> Move:
    view, stab = mind.view, mind.board.squares[mind.me.square].effect(fx.Backstab)
    assert stab is not None

    def gain(seat: int) -> float:
        rival = view.players[seat]
        harm = min(rival.happiness, stab.harm) + haggling.bump_harm(mind.board, rival) / fx.POINT
        return harm if haggling.is_threat(view, rival) else harm / (len(view.players) - 1)

    victim = max(question.victims, key=gain)
    cost = mind.worth("happiness", -min(stab.cost, mind.me.happiness))
    return m.Stab(victim) if gain(victim) + cost > 0 else m.Pass()


def _bump(mind: Appraisal, question: q.Bumping) -> Move:
    view = mind.view
    victim = max(question.victims, key=lambda seat: _standing(view.players[seat]))
    rival = view.players[victim]
    can_pay = rival.cash >= haggling.bump_price(view, mind.board, rival)
    if victim in question.may_plead and can_pay and not haggling.is_threat(view, rival):
        return m.Bargain(victim)
    return m.Bump(victim)


def _plead(mind: Appraisal, question: Pleading) -> Move:
    view = mind.view
    price = haggling.bump_price(view, mind.board, mind.me)
    worth_it = 0 < price <= mind.me.cash and mind.spend(price) > _bumped(mind)
    if worth_it and not haggling.is_threat(view, view.players[question.to]):
        return m.Plead((Lot("cash", price),))
    return m.Pass()


def _accepts(mind: Appraisal) -> bool:
    view, terms = mind.view, mind.view.offer
    assert terms is not None
    if view.turn != view.seat:
        return haggling.accepts(mind)
    price = haggling.bump_price(view, mind.board, view.players[terms.by])
    return haggling.bid(mind.board, mind.me, terms.give) >= price

"""What assets and squares are worth to one player, in points toward what that player lacks."""

from collections.abc import Sequence
from functools import cache

from . import effects as fx
from .edition import Pack
from .prospects import ROUNDS_ON_A_CLOCK, TURNS_A_LAP
from .temper import Temper
from .view import View

PARTS = ("cash", "happiness", "fame")
# Happiness or Fame beyond the formula.
SPARE_POINT = 0.05
# How likely an empty purse is to end in bankruptcy, and how strongly the largest need is favoured.
RISK, FOCUS = 0.2, 0.8
ODDS = {
    1: [(n, 1 / 6) for n in fx.totals(1)],
    2: [(n, (6 - abs(n - 7)) / 36) for n in fx.totals(2)],
}
_MEAN = (1.0, 3.5, 7.0)


class Valuation:
    """Values are relative: only differences between two choices of one decision mean anything."""

    def __init__(self, view: View, board: Pack, temper: Temper) -> None:
        assert view.seat is not None
        self.view, self.board, self.me = view, board, view.players[view.seat]
        me, self.temper = self.me, temper
        self.surplus = dict.fromkeys(PARTS, SPARE_POINT) | {"cash": temper.spare_cash}
        self.held = {"cash": me.cash / fx.POINT, "happiness": me.happiness, "fame": me.fame}
        if me.formula:
            owed = sum(loan.amount for loan in me.loans) / fx.POINT
            goals = (me.formula.cash + owed, me.formula.happiness, me.formula.fame)
            self.gaps = {w: goal - self.held[w] for w, goal in zip(PARTS, goals, strict=True)}
            needs = {what: max(gap, 0) for what, gap in self.gaps.items()}
            self.lacking = sum(needs.values())
            whole = self.lacking or 1
            urgency = 1 + temper.narrowing * sum(not need for need in needs.values())
            self.weights = {
                what: urgency * (1 + FOCUS * (need / whole - 1 / 3)) for what, need in needs.items()
            }
            self.turns_left = 2 + self.lacking / temper.points_a_turn
        else:
            self.gaps = dict.fromkeys(PARTS, 1e9)
            self.lacking, self.weights = 3e9, dict.fromkeys(PARTS, 1.0)
            left = view.timing.rounds_left if view.timing else None
            self.turns_left = ROUNDS_ON_A_CLOCK if left is None else left - 1
        self.wage = self.worth("cash", me.salary)
        self.pace = temper.turn + min(self.wage, 20) / TURNS_A_LAP
        # Cards lose their worth when there are more of them than turns to play them in.
        turns = self.turns_left
        self.experience = temper.experience * min(1, turns / (4 + 3 * me.experience_cards))
        self.opportunity = temper.opportunity * min(1, turns / (4 + 3 * me.opportunity_cards))
        self._ruin: float | None = None
        self._squares: dict[str, float] = {}

    def worth(self, what: str, amount: float) -> float:
        """The worth of gaining, or with a negative amount losing, some of an asset."""
        if what == "salary":
            pay = amount * self.turns_left / TURNS_A_LAP
            return self.temper.pay_rise * (self.worth("cash", pay) if pay > 0 else pay / fx.POINT)
        points = amount / fx.POINT if what == "cash" else amount
        gap = self.gaps[what]
        left = gap - points
        wanted = (gap if gap > 0 else 0) - (left if left > 0 else 0)
        worth = wanted * self.weights[what] + (points - wanted) * self.surplus[what]
        return worth + self.temper.victory if 0 < self.lacking <= wanted + 1e-6 else worth

    def ruin(self) -> float:
        """The worth of going bankrupt."""
        if self._ruin is not None:
            return self._ruin
        me, board = self.me, self.board
        lost = self.worth("happiness", -me.happiness) + self.worth("fame", -me.fame)
        lost += self.worth("cash", board.starting_cash - me.cash)
        lost += self.worth("salary", min(board.starting_salary - me.salary, 0))
        cards = me.experience_cards * self.experience + me.opportunity_cards * self.opportunity
        self._ruin = lost - cards - self.pace - self.temper.dread
        return self._ruin

    def insured(self, worth: float) -> float:
        return max(worth, self.worth("cash", -self.board.premium)) if self.me.policies else worth

    def bill(self, amount: int, income: int = 0) -> float:
        means = self.me.cash + income + self.me.policies * self.board.surrender_value
        return self.worth("cash", -amount) if amount <= means else self.ruin()

    def spend(self, amount: int) -> float:
        """The worth of a payment by choice, counting the risk of meeting a bill with too little."""
        if not amount or self.me.policies:
            return self.worth("cash", -amount)
        reserve = max(self.me.salary, 4 * fx.POINT)
        exposed = max(reserve - self.me.cash + amount, 0) - max(reserve - self.me.cash, 0)
        risk = RISK * exposed / reserve * min(self.ruin(), 0) if exposed else 0
        return self.worth("cash", -amount) + risk

    def confinement(self, place: fx.Place) -> float:
        if place == "hospital" and self.me.pharmacist:
            return 0.0
        hold = self.board.holds[self.board.places[place]]
        fee = fx.share(self.me.salary, hold.fee_percent)
        waiting = -self.pace * (36 / self.freeing_throws(hold) - 1)
        return max(waiting, self.worth("cash", -fee)) if fee <= self.me.cash else waiting

    @staticmethod
    @cache
    def freeing_throws(hold: fx.Hold) -> int:
        doubles = sum(2 * face not in hold.totals for face in range(1, 7)) * hold.doubles
        return doubles + sum(6 - abs(total - 7) for total in set(hold.totals))

    def policy(self, spare: int = 0) -> float:
        """The worth of one more policy, or with `spare` 1 of the last held: resale and cover."""
        me = self.me
        at_stake = -min(self.worth(what, -getattr(me, what)) for what in PARTS)
        cover = at_stake * min(self.turns_left, 30) / 150 / (1 + 4 * (me.policies - spare))
        return -self.worth("cash", -self.board.surrender_value) * 0.8 + cover * self.temper.cover

    def purchase(self, shop: fx.Shop, count: int) -> float:
        if shop.ware == "experience":
            gained = self.experience * count * (1 - count / 20)
        elif shop.ware == "policy":
            gained = (
                self.policy() + (count - 1) * self.worth("cash", self.board.surrender_value) / 2
            )
        else:
            gained = self.worth(shop.ware, count)
            if gained > self.temper.victory and self.gaps["cash"] + shop.cost(count) / fx.POINT > 0:
                gained -= self.temper.victory * (self.lacking <= count)
        return gained + self.spend(shop.cost(count))

    def purchases(self, shop: fx.Shop) -> Sequence[int]:
        """The amounts worth thinking about."""
        pile = self.view.experience_pile
        counts = shop.counts(self.me.cash, self.me.salary, pile.cards + pile.discards)
        if shop.tiers or len(counts) <= 3:
            return counts
        needed = min(max(int(self.gaps.get(shop.ware, 1)), 1), counts[-1])
        return sorted({1, (needed + 1) // 2, needed})

    def window_shopping(self, shop: fx.Shop) -> float:
        if shop.ware == "experience":
            return -self.experience * min(shop.penalty, self.me.experience_cards)
        return self.worth(shop.ware, -shop.penalty) if shop.penalty else 0.0

    def gamble(self, casino: fx.Casino) -> float:
        losing = sum(self.insured(self.bill(casino.stake * n)) for n in fx.totals(1)) / 6
        winning, jackpot = (self.worth("cash", n) for n in (casino.stake * 3.5, casino.jackpot))
        return sum(
            odds
            * (losing if total < casino.lucky else winning if total > casino.lucky else jackpot)
            for total, odds in ODDS[2]
        )

    def _effect(self, square: str, effect: fx.Effect) -> float:
        me, board = self.me, self.board
        # The two commonest come first, since `match` is slow.
        if type(effect) is fx.Gain:
            here = me.double_happiness and board.path_of.get(square) is board.path_of[me.square]
            worth = 0.0
            for what, n in effect.parts:
                times = 2 if here and what == "happiness" else 1
                worth += self.worth(what, n * _MEAN[effect.dice] * times)
            return worth
        if type(effect) is fx.Draw:
            return effect.count * self.card(effect.deck)
        match effect:
            case fx.Favors():
                return self.favors(effect.deck)
            case fx.Lose():
                return self.insured(self.worth(effect.what, -effect.loss(getattr(me, effect.what))))
            case fx.Bill(or_unemployment=True):
                due, leave = effect.due(me.cash, me.salary), self.confinement("unemployment") - 3
                return max(self.worth("cash", -due), leave) if due <= me.cash else leave
            case fx.Bill():
                throws = ODDS[effect.dice] if effect.dice else [(1, 1.0)]
                return sum(
                    odds * self.insured(self.bill(effect.due(me.cash, me.salary, total)))
                    for total, odds in throws
                )
            case fx.Tax():
                # Whoever reaches the taxman has nearly always just been paid.
                return self.bill(effect.due(me.salary), me.salary)
            case fx.Payday():
                return self.worth("cash", effect.salaries * me.salary)
            case fx.Send():
                return self.confinement(effect.to)
            case fx.Hold():
                return self.confinement(effect.place)
            case fx.LoseTurn():
                return -self.pace
            case fx.Station() | fx.ThrowAgain():
                return self.pace
            case fx.Resort():
                return max(self.worth("happiness", effect.happiness) - self.pace, 0)
            case fx.Casino():
                return max(self.gamble(effect), 0)
            case fx.Shop():
                buys = [self.purchase(effect, count) for count in self.purchases(effect)]
                return max([self.window_shopping(effect), *buys])
        return 0.0

    def card(self, deck: fx.DeckName) -> float:
        return self.experience if deck == "experience" else self.opportunity

    def favors(self, deck: fx.DeckName) -> float:
        others = (sheet for sheet in self.view.players if sheet is not self.me)
        return self.card(deck) * sum(getattr(sheet, f"{deck}_cards") > 0 for sheet in others)

    def square(self, square: str) -> float:
        """What landing does, before any move that follows from it."""
        worth = self._squares.get(square)
        if worth is None:
            worth = 0.0
            for effect in self.board.spots[square].effects:
                worth += self._effect(square, effect)
            self._squares[square] = worth
        return worth

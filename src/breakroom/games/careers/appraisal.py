"""What things are worth to one player, in points toward what that player still lacks."""

from collections.abc import Sequence

from . import effects as fx
from .board import Board, Path, Route, Way
from .prospects import ROUNDS_ON_A_CLOCK, TURNS_A_LAP
from .view import View

# The worth of finishing, and of a point beyond the formula: spare cash can still buy things.
VICTORY = 25.0
SURPLUS = {"cash": 0.3, "happiness": 0.05, "fame": 0.05}
# The worth of a card in hand, and of a turn before salary.
EXPERIENCE, OPPORTUNITY, TURN = 2.4, 1.6, 1.6
# How much of a raise is left after bills, how likely an empty purse is to end in bankruptcy, and
# how strongly the largest need is favoured.
RAISE, RISK, FOCUS = 0.8, 0.2, 0.8
# The worth to a character of a degree or a trip that counts toward promotion.
CAREER = 1.0
ODDS = {
    1: [(n, 1 / 6) for n in fx.totals(1)],
    2: [(n, (6 - abs(n - 7)) / 36) for n in fx.totals(2)],
}
_MEAN = (1.0, 3.5, 7.0)


class Appraisal:
    """Values are relative: only differences between two choices of one decision mean anything."""

    def __init__(self, view: View, board: Board) -> None:
        assert view.seat is not None
        self.view, self.board, self.me = view, board, view.players[view.seat]
        me = self.me
        self.held = {"cash": me.cash / fx.POINT, "happiness": me.happiness, "fame": me.fame}
        if me.formula:
            owed = sum(loan.amount for loan in me.loans) / fx.POINT
            goals = (me.formula.cash + owed, me.formula.happiness, me.formula.fame)
            self.gaps = {w: goal - self.held[w] for w, goal in zip(SURPLUS, goals, strict=True)}
            needs = {what: max(gap, 0) for what, gap in self.gaps.items()}
            self.lacking = sum(needs.values())
            whole = self.lacking or 1
            self.weights = {
                what: 1 + FOCUS * (need / whole - 1 / 3) for what, need in needs.items()
            }
            self.turns_left = 2 + self.lacking / 3
        else:
            self.gaps = dict.fromkeys(SURPLUS, 1e9)
            self.lacking, self.weights = 3e9, dict.fromkeys(SURPLUS, 1.0)
            left = view.timing.rounds_left if view.timing else None
            self.turns_left = ROUNDS_ON_A_CLOCK if left is None else left - 1
        self.wage = self.worth("cash", me.salary)
        self.pace = TURN + min(self.wage, 20) / TURNS_A_LAP
        # Cards lose their worth when there are more of them than turns to play them in.
        self.experience = EXPERIENCE * min(1, self.turns_left / (4 + 3 * me.experience_cards))
        self.opportunity = OPPORTUNITY * min(1, self.turns_left / (4 + 3 * me.opportunity_cards))
        badge = view.staff[view.seat].badge if view.staff else None
        self.interests = {badge.specialty, badge.side_interest} - {None} if badge else set()
        self._squares: dict[str, float] = {}
        self._stops: dict[str, float] = {}
        self._outlooks: dict[str, float] = {}

    def worth(self, what: str, amount: float) -> float:
        """The worth of gaining, or with a negative amount losing, some of an asset."""
        if what == "salary":
            pay = amount * self.turns_left / TURNS_A_LAP
            return RAISE * (self.worth("cash", pay) if pay > 0 else pay / fx.POINT)
        points = amount / fx.POINT if what == "cash" else amount
        gap = self.gaps[what]
        wanted = max(gap, 0) - max(gap - points, 0)
        worth = wanted * self.weights[what] + (points - wanted) * SURPLUS[what]
        return worth + VICTORY * (0 < self.lacking <= wanted + 1e-6)

    def ruin(self) -> float:
        """The worth of going bankrupt."""
        me, board = self.me, self.board
        lost = self.worth("happiness", -me.happiness) + self.worth("fame", -me.fame)
        lost += self.worth("cash", board.starting_cash - me.cash)
        lost += self.worth("salary", min(board.starting_salary - me.salary, 0))
        cards = me.experience_cards * self.experience + me.opportunity_cards * self.opportunity
        return lost - cards - self.pace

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
    def freeing_throws(hold: fx.Hold) -> int:
        doubles = sum(2 * face not in hold.totals for face in range(1, 7)) * hold.doubles
        return doubles + sum(6 - abs(total - 7) for total in set(hold.totals))

    def policy(self, spare: int = 0) -> float:
        """The worth of one more policy, or with `spare` 1 of the last held: resale and cover."""
        me = self.me
        at_stake = -min(self.worth(what, -getattr(me, what)) for what in SURPLUS)
        cover = at_stake * min(self.turns_left, 30) / 150 / (1 + 4 * (me.policies - spare))
        return -self.worth("cash", -self.board.surrender_value) * 0.8 + cover

    def purchase(self, shop: fx.Shop, count: int) -> float:
        if shop.ware == "experience":
            gained = self.experience * count * (1 - count / 20)
        elif shop.ware == "policy":
            gained = (
                self.policy() + (count - 1) * self.worth("cash", self.board.surrender_value) / 2
            )
        else:
            gained = self.worth(shop.ware, count)
            if gained > VICTORY and self.gaps["cash"] + shop.cost(count) / fx.POINT > 0:
                gained -= VICTORY * (self.lacking <= count)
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
        match effect:
            case fx.Gain():
                here = me.double_happiness and board.path_of.get(square) is board.path_of[me.square]
                return sum(
                    self.worth(what, n * _MEAN[effect.dice] * (1 + (here and what == "happiness")))
                    for what, n in effect.parts
                )
            case fx.Draw():
                return effect.count * self.card(effect.deck)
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
        if square not in self._squares:
            effects = self.board.squares[square].effects
            self._squares[square] = sum([self._effect(square, effect) for effect in effects])
        return self._squares[square]

    def lap(self, square: str) -> float:
        """The part of the next salary that a border square has already walked toward."""
        size = len(self.board.border)
        walked = (int(square) - int(self.board.payday)) % size / size
        return min(self.wage, VICTORY) * walked if self.turns_left else 0.0

    def outlook(self, square: str) -> float:
        """The worth of standing on a square when the turn ends."""
        if square not in self._outlooks:
            self._outlooks[square] = self._outlook(square) if self.turns_left else 0.0
        return self._outlooks[square]

    def _outlook(self, square: str) -> float:
        board = self.board
        if path := board.path_of.get(square):
            best = self._inside(path, square, "ahead")
            if path.shortcut and board.leads(square, "shortcut"):
                best = max(best, self._inside(path, square, "shortcut"))
            return best - self.pace
        path = board.entrances.get(square)
        if path and (fee := self.view.fees[path.id]) <= self.me.cash:
            return max(self.lap(square), self.trip(path, fee) - self.pace)
        return self.lap(square)

    def trip(self, path: Path, fee: int) -> float:
        """The worth of paying and throwing into a path."""
        return self.spend(fee) + self._inside(path, str(path.entrance), "enter")

    def _inside(self, path: Path, square: str, way: Way) -> float:
        """The average worth of a later throw on a path, looking no further than its exit."""
        stops, inside, worth = self._stops, self.board.path_of, 0.0
        for end in self.board.route(square, 6, way).squares:
            stop = end if end in inside else path.id
            if stop not in stops:
                stops[stop] = self._stop(path, end)
            worth += stops[stop]
        return worth / 6

    def _stop(self, path: Path, end: str) -> float:
        if end not in self.board.path_of:
            return self.completion(path) + self.lap(str(path.exit)) + self.opportunity / 3
        landing = self.square(end)
        if landing < 0:
            # An Experience card will often step over it.
            landing /= 1 + min(self.me.experience_cards, 2) / 2
        return landing + self._onward(end)

    def completion(self, path: Path) -> float:
        me, board = self.me, self.board
        if path.university:
            held = max((n for n in me.degrees.values() if n < len(board.degrees)), default=0)
            return self.worth("salary", board.degrees[held].salary) + min(self.turns_left / 15, 2)
        trips = me.trips.get(path.id, 0) + 1
        waiver = self.view.fees[path.id] / fx.POINT * min(self.turns_left / 80, 0.5)
        waiver += CAREER * (path.programme in self.interests)
        return min(trips, board.most_completion_cards) * self.experience + waiver

    def _onward(self, square: str) -> float:
        """The worth of where a piece ends up once the square has acted."""
        board = self.board
        match board.squares[square].effects[-1:]:
            case (fx.Send(to=place),):
                return self.lap(board.places[place])
            case (fx.Advance(steps=steps),):
                return self.arrival(board.route(square, steps))
            case (fx.Station(),):
                ride = board.jump(square, board.nearest(square, "station"))
                return self.wage * ride.passes_payday + self.lap(ride.squares[-1])
        return self.outlook(square)

    def arrival(self, route: Route) -> float:
        """The worth of a move."""
        end = route.squares[-1]
        worth = self.wage * route.passes_payday + self.square(end) + self._onward(end)
        return worth + self.completion(route.completes) if route.completes else worth

    def throw(self, square: str, way: Way) -> float:
        """The average worth of throwing from a square now."""
        board = self.board
        throws = ODDS[board.dice(square, way)]
        return sum([odds * self.arrival(board.route(square, n, way)) for n, odds in throws])

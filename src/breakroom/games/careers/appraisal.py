"""What positions and moves are worth to one player, in the points of a valuation."""

from collections.abc import Sequence

from . import effects as fx
from .board import Path, Route, Way
from .career.ladder import LADDER, step
from .edition import Pack
from .spots import Stop, Table
from .temper import NORMAL, Temper
from .valuation import ODDS, Valuation
from .view import View

# A wild card is worth this many numbered ones.
WILD = 1.6
# The worth to a character of a trip, and of a degree, that its next promotion calls for.
CAREER_TRIP, CAREER_DEGREE = 1.0, 5.0


def _ambitions(view: View) -> tuple[Sequence[str], Sequence[str]]:
    """The programmes whose degrees the next level asks for, and those whose trips it does."""
    assert view.seat is not None
    badge, me = view.staff[view.seat].badge, view.players[view.seat]
    rung = LADDER[step(badge.level, 1) or "entry"]
    both = [badge.specialty, *filter(None, [badge.side_interest])]
    # No level asks for trips through the second company without trips through the first.
    companies = both[: bool(rung.primary_trips) + bool(rung.secondary_trips)]
    return [each for each in both if me.degrees.get(each, 0) < rung.degrees], companies


class Appraisal(Valuation):
    def __init__(self, view: View, board: Pack, temper: Temper = NORMAL) -> None:
        super().__init__(view, board, temper)
        me = self.me
        self.to_study, self.to_work_in = _ambitions(view) if view.staff else ((), ())
        self._rivals = {sheet.square for sheet in view.players if sheet is not me} - {*board.holds}
        self._steers = self._path_cards() if temper.steering else []
        self._stops: Table[Stop, float] = Table(self._stop)
        self._landings: Table[str, float] = Table(self._landing)
        self._exits: Table[str, float] = Table(self._exit)
        self._outlooks: dict[str, float] = {}

    def lap(self, square: str) -> float:
        """The part of the next salary that a border square has already walked toward."""
        if not self.turns_left:
            return 0.0
        size = len(self.board.border)
        walked = (int(square) - int(self.board.payday)) % size / size
        return min(self.wage, self.temper.victory) * walked * self.temper.lap

    def outlook(self, square: str) -> float:
        """The worth of standing on a square when the turn ends."""
        if square not in self._outlooks:
            self._outlooks[square] = self._outlook(square) if self.turns_left else 0.0
        return self._outlooks[square]

    def _outlook(self, square: str) -> float:
        board = self.board
        if square in board.path_of:
            best = self._inside(square, "ahead")
            if board.spots[square].fork:
                best = max(best, self._inside(square, "shortcut"))
            return best - self.pace
        onward = self.lap(square) + self._next_throw(square)
        path = board.entrances.get(square)
        if path and (fee := self.view.fees[path.id]) <= self.me.cash:
            return max(onward, self.trip(path, fee) - self.pace)
        return onward

    def _next_throw(self, square: str) -> float:
        """What the squares within a throw of a border square are likely to do."""
        if not self.temper.foresight:
            return 0.0
        ahead, worth = self.board.spots[square].ahead, 0.0
        for total, odds in ODDS[2]:
            worth += odds * self._landings[ahead[total].squares[-1]]
        return self.temper.foresight * worth

    def trip(self, path: Path, fee: int) -> float:
        """The worth of paying and throwing into a path."""
        return self.spend(fee) + self._inside(str(path.entrance), "enter")

    def keepsake(self, card: str) -> float:
        """What is lost by parting with an Experience card."""
        face = self.board.experiences[card]
        return self.experience * (WILD if face.wild else 1 + self.temper.a_step * (face.steps - 3))

    def _path_cards(self) -> list[tuple[int, float]]:
        """The steps of each card in hand that can stand for one die, 0 if wild, and its cost."""
        cards = [self.board.experiences[held.card] for held in self.view.experience]
        return [(c.steps, self.keepsake(c.id)) for c in cards if 1 <= c.steps <= 6 or 1 in c.wild]

    def _inside(self, square: str, way: Way) -> float:
        """The average worth of a later throw on a path, looking no further than its exit."""
        stops = [*map(self._stops.__getitem__, self.board.spots[square].stops[way])]
        mean = sum(stops) / 6
        best = mean
        for steps, cost in self._steers:
            steered = (stops[steps - 1] if steps else max(stops)) - cost
            if steered > best:
                best = steered
        return mean + self.temper.steering * (best - mean)

    def _stop(self, end: Stop) -> float:
        if isinstance(end, str):
            return self._dodgeable(end) + self._onward(end)
        path, beyond = end
        if not self.temper.exits:
            return self._exits[path]
        landing = self._landings[beyond] - self.opportunity / 3
        return self._exits[path] + self.temper.exits * landing

    def _landing(self, square: str) -> float:
        """A border square on a later turn. `lap` has counted one salary of Payday's already."""
        return self.wage if square == self.board.payday else self._dodgeable(square)

    def _dodgeable(self, square: str) -> float:
        landing = self.square(square)
        # An Experience card will often step over a bad square.
        return landing / (1 + min(self.me.experience_cards, 2) / 2) if landing < 0 else landing

    def _exit(self, name: str) -> float:
        path = self.board.path_named[name]
        return self.completion(path) + self.lap(str(path.exit)) + self.opportunity / 3

    def completion(self, path: Path) -> float:
        me, board = self.me, self.board
        if path.university:
            held = max((n for n in me.degrees.values() if n < len(board.degrees)), default=0)
            worth = self.worth("salary", board.degrees[held].salary) + min(self.turns_left / 15, 2)
            return worth + CAREER_DEGREE * bool(self.to_study)
        trips = me.trips.get(path.id, 0) + 1
        waiver = self.view.fees[path.id] / fx.POINT * min(self.turns_left / 80, 0.5)
        waiver += CAREER_TRIP * (path.programme in self.to_work_in)
        return min(trips, board.most_completion_cards) * self.experience + waiver

    def _onward(self, square: str) -> float:
        """The worth of where a piece ends up once the square has acted."""
        board = self.board
        if last := board.spots[square].onward:
            if type(last) is fx.Send:
                return self.lap(board.places[last.to])
            if type(last) is fx.Advance:
                return self.arrival(board.route(square, last.steps))
            if type(last) is fx.Station:
                ride = board.rides[square]
                end = ride.squares[-1]
                return self.wage * ride.passes_payday + self.lap(end) + self._next_throw(end)
        return self.outlook(square)

    def arrival(self, route: Route) -> float:
        """The worth of a move."""
        end = route.squares[-1]
        worth = self.wage * route.passes_payday + self.square(end) + self._onward(end)
        worth += self.temper.bumping * (end in self._rivals)
        return worth + self.completion(route.completes) if route.completes else worth

    def throw(self, square: str, way: Way) -> float:
        """The average worth of throwing from a square now."""
        board = self.board
        throws = ODDS[board.dice(square, way)]
        return sum([odds * self.arrival(board.route(square, n, way)) for n, odds in throws])

"""The `expert` bot: tries the normal bot's choice and its rivals in imagined matches."""

from math import ceil, inf, log2, sqrt
from random import Random
from statistics import fmean
from time import perf_counter

from breakroom.bots.simple import Player
from breakroom.engine import Move, Seat, SideMove
from breakroom.engine.game import Search
from breakroom.engine.inputs import Played
from breakroom.engine.match import runner_of

THINKING_SECONDS = 0.7
# Fewer imagined matches than this say nothing about a move.
MIN_SAMPLES = 4
# Leaves each turn of a playout its own stretch of the dice.
_DICE_A_TURN = 1 << 16


class Budget:
    """How much of one decision's playouts, and of its time, has gone."""

    def __init__(self, playouts: int, seconds: float) -> None:
        self.playouts, self._seconds = playouts, seconds
        self._played, self._start = 0, perf_counter()

    def allows(self, playouts: int, share: float) -> bool:
        """Whether these playouts fit within that share of the whole."""
        in_time = perf_counter() - self._start < self._seconds * share
        return in_time and self._played + playouts <= self.playouts * share

    def spend(self) -> bool:
        """Count a playout, unless nothing is left."""
        allowed = self.allows(1, 1.0)
        self._played += allowed
        return allowed


class ExpertPlayer(Player):
    def __init__(self, seed: int | None, playouts: int | None) -> None:
        super().__init__(seed)
        self._playouts = playouts

    def _decide(self, seat: Seat) -> Move:
        seconds = inf if self._playouts else THINKING_SECONDS
        budget = Budget(self._playouts or seat.game.search.playouts, seconds)
        usual, *rivals = seat.game.candidates(seat, self._rng)
        del rivals[max(budget.playouts // (2 * MIN_SAMPLES) - 1, 0) :]
        if not rivals:
            return usual
        # A generator of its own, so that the clock cannot shift this bot's later choices.
        return _search(seat, usual, rivals, budget, Random(self._rng.getrandbits(64)))


def _search(seat: Seat, usual: Move, rivals: list[Move], budget: Budget, rng: Random) -> Move:
    """Successive halving. Each rival is scored by its gain over `usual` in the same matches."""
    gains: dict[Move, list[float]] = {move: [] for move in rivals}
    stages, search = ceil(log2(len(rivals))) + 1, seat.game.search
    for stage in range(1, stages + 1):
        while budget.allows(len(rivals) + 1, stage / stages):
            seed = rng.getrandbits(64)
            values = [playout(seat, move, seed) for move in (usual, *rivals) if budget.spend()]
            if len(values) <= len(rivals):
                break
            for move, value in zip(rivals, values[1:], strict=True):
                gains[move].append(value - values[0])
            rivals = [move for move in rivals if not _hopeless(gains[move], search)]
            if not rivals:
                return usual
        rivals.sort(key=lambda move: -sum(gains[move]))
        rivals = rivals[: ceil(len(rivals) / 2)]
    return rivals[0] if _convincing(gains[rivals[0]], search) else usual


def _mean_and_error(gains: list[float]) -> tuple[float, float]:
    mean, count = fmean(gains), len(gains)
    return mean, sqrt(sum((gain - mean) ** 2 for gain in gains) / (count - 1) / count)


def _convincing(gains: list[float], search: Search) -> bool:
    if len(gains) < MIN_SAMPLES:
        return False
    mean, error = _mean_and_error(gains)
    return mean > max(search.least_gain, search.least_errors * error)


def _hopeless(gains: list[float], search: Search) -> bool:
    if len(gains) < 2 * MIN_SAMPLES:
        return False
    mean, error = _mean_and_error(gains)
    return mean + 2 * error <= search.least_gain


def playout(seat: Seat, move: Move, seed: int) -> float:
    """The seat's chance of winning after this move, with the game's heuristic playing on."""
    match, rng, game = seat.imagine(seed), Random(seed), seat.game
    runner, search = runner_of(match), game.search
    world, mover = runner.world, seat.number
    seats = [match.seat(number) for number in range(match.players)]
    horizon, last_flow = world.state.round + search.rounds, runner.flows_begun + search.flows
    handovers, turns = search.handovers, set()
    for _ in range(search.decisions):
        flows = runner.flows_begun
        # The game's own heuristic is trusted to be legal, which saves listing the moves.
        side = isinstance(move, SideMove) and move not in runner.moves(mover)
        runner.apply(Played(mover, move, side))
        if not world.waiting:
            break
        if world.waiting[0] != mover and not (handovers := handovers - 1):
            break
        mover = world.waiting[0]
        if runner.flows_begun != flows:
            if world.state.round >= horizon or runner.flows_begun >= last_flow:
                break
            # Common dice: a turn gets the same luck whatever was thrown before it.
            if (turn := world.state.round * world.players + mover) not in turns:
                turns.add(turn)
                world.chance.count = turn * _DICE_A_TURN
        move = game.play_on(world, seats[mover], rng)
    if match.result is None:
        return game.prospects(world)[seat.number]
    winners = match.result.winners
    return 1 / len(winners) if seat.number in winners else 0.0

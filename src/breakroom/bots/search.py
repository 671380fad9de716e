"""The `expert` bot: tries the normal bot's choice and its rivals in imagined matches."""

from math import ceil, inf, log2, sqrt
from random import Random
from statistics import fmean
from time import perf_counter

from breakroom.bots.simple import Player
from breakroom.engine import Move, Seat
from breakroom.engine.match import runner_of
from breakroom.engine.offers import Consider

THINKING_SECONDS = 0.45
# More than this buys little, so a cheap decision does not use up its time.
TIMED_PLAYOUTS = 600
MAX_RIVALS = 11

# A playout stops as the round after next begins, so that all are judged at a like moment.
HORIZON_ROUNDS = 2
HORIZON_DECISIONS = 300

# A rival displaces the normal choice only if, over enough imagined matches, it gains this many
# standard errors, and more than the game's `prospects_error`.
MIN_SAMPLES = 6
MIN_ERRORS = 2.0


class Budget:
    """How much of one decision's playouts, and of its time if it has a limit, has gone."""

    def __init__(self, playouts: int | None) -> None:
        self.playouts = playouts or TIMED_PLAYOUTS
        self._seconds = inf if playouts else THINKING_SECONDS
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
        budget = Budget(self._playouts)
        usual, listed = seat.game.advise(seat, self._rng), seat.moves()
        room = min(MAX_RIVALS, budget.playouts // MIN_SAMPLES - 1)
        # Playouts would trust a proposer to behave like a bot, and repay every loan.
        if len(listed) == 1 or room < 1 or isinstance(seat.question(), Consider):
            return usual
        rivals = [move for move in listed if move != usual]
        if len(rivals) > room:
            rivals = self._rng.sample(rivals, room)
        # A generator of its own, so that the clock cannot shift this bot's later choices.
        return _search(seat, usual, rivals, budget, Random(self._rng.getrandbits(64)))


def _search(seat: Seat, usual: Move, rivals: list[Move], budget: Budget, rng: Random) -> Move:
    """Successive halving. Each rival is scored by its gain over `usual` in the same matches."""
    gains: dict[Move, list[float]] = {move: [] for move in rivals}
    stages, least = ceil(log2(len(rivals))) + 1, seat.game.prospects_error
    for stage in range(1, stages + 1):
        while budget.allows(len(rivals) + 1, stage / stages):
            seed = rng.getrandbits(64)
            values = [playout(seat, move, seed) for move in (usual, *rivals) if budget.spend()]
            if len(values) <= len(rivals):
                break
            for move, value in zip(rivals, values[1:], strict=True):
                gains[move].append(value - values[0])
            rivals = [move for move in rivals if not _hopeless(gains[move], least)]
            if not rivals:
                return usual
        rivals.sort(key=lambda move: -sum(gains[move]))
        rivals = rivals[: ceil(len(rivals) / 2)]
    return rivals[0] if _convincing(gains[rivals[0]], least) else usual


def _mean_and_error(gains: list[float]) -> tuple[float, float]:
    mean, count = fmean(gains), len(gains)
    return mean, sqrt(sum((gain - mean) ** 2 for gain in gains) / (count - 1) / count)


def _convincing(gains: list[float], least: float) -> bool:
    if len(gains) < MIN_SAMPLES:
        return False
    mean, error = _mean_and_error(gains)
    return mean > max(least, MIN_ERRORS * error)


def _hopeless(gains: list[float], least: float) -> bool:
    if len(gains) < 2 * MIN_SAMPLES:
        return False
    mean, error = _mean_and_error(gains)
    return mean + MIN_ERRORS * error < least


def playout(seat: Seat, move: Move, seed: int) -> float:
    """The seat's chance of winning after this move, with normal bots playing on."""
    match, rng, game = seat.imagine(seed), Random(seed), seat.game
    world = runner_of(match).world
    seats = [match.seat(number) for number in range(match.players)]
    horizon = world.state.round + HORIZON_ROUNDS
    match.play(seat.number, move)
    for _ in range(HORIZON_DECISIONS):
        if not match.waiting or world.state.round >= horizon:
            break
        mover = match.waiting[0]
        match.play(mover, game.advise(seats[mover], rng))
    if match.result is None:
        return game.prospects(world)[seat.number]
    winners = match.result.winners
    return 1 / len(winners) if seat.number in winners else 0.0

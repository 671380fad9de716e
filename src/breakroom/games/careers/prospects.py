"""A rough chance of winning for each seat, for a search that stops early."""

from math import exp, sqrt

from .effects import POINT
from .formulas import lacking
from .state import Player, World
from .view import rounds_left

# What an ordinary turn earns, in points, and how many turns lie between two Paydays.
POINTS_A_TURN = 2.5
TURNS_A_LAP = 10
# With only a real clock, the rules cannot tell how long is left.
ROUNDS_ON_A_CLOCK = 20


# These weights were fitted by conditional logit to the winners of 2,000 four-seat matches of
# `normal` bots at 60 points, from positions all through each match. They are in points of Fame.
CASH, HAPPINESS, UNEVEN = 1.2, 0.8, 0.55
SPARE_CASH, SHORT_OF_CASH, SALARY, WALKED = 0.7, 0.75, 0.5, 1.3
EXPERIENCE, OPPORTUNITY, POLICY, RECORD, ON_A_PATH, STUCK = 3.0, 1.6, 4.2, 1.1, 4.9, 4.5
# A lead counts for less the further the leader has to go.
SPREAD, LEAST_TO_GO = 2.6, 8


def _resources(world: World, player: Player) -> float:
    """What the player's cards, records and position are likely to bring."""
    board, hands = world.pack, player.hands
    walked = (board.anchor(player.square) - int(board.payday)) / len(board.border) % 1
    return (
        EXPERIENCE * min(len(hands["experience"].cards), 6)
        + OPPORTUNITY * min(len(hands["opportunity"].cards), 6)
        + POLICY * min(player.policies, 2)
        + RECORD * (len(player.trips) + len(player.degrees))
        + ON_A_PATH * (player.square in board.path_of)
        + WALKED * walked * min(player.salary / POINT, 12)
        - STUCK * (player.held + player.loses_turn)
        - SHORT_OF_CASH * max(5 - player.cash / POINT, 0)
    )


def _standing(world: World, player: Player) -> tuple[float, float]:
    """How well placed a player with a formula is, and how many points are still to find."""
    if player.formula is None:
        return 0.0, world.options.points
    points = player.points
    cash, happiness, fame = lacking(points, player.formula).parts
    behind = CASH * cash + HAPPINESS * happiness + fame
    behind += UNEVEN * (sqrt(cash) + sqrt(happiness) + sqrt(fame))
    means = SALARY * min(player.salary / POINT, 12) * sqrt(cash)
    means += SPARE_CASH * min(max(points.cash - player.formula.cash, 0), 15)
    return _resources(world, player) + means - behind, cash + happiness + fame


def _timed_standing(world: World, player: Player) -> tuple[float, float]:
    left = rounds_left(world)
    turns = 0 if world.state.time_is_up else ROUNDS_ON_A_CLOCK if left is None else left
    to_come = player.salary / POINT * turns / TURNS_A_LAP
    to_come += _resources(world, player) * min(turns / 5, 1)
    return sum(player.points.parts) + to_come, turns * POINTS_A_TURN


def prospects(world: World) -> list[float]:
    state = world.state
    if state.result and state.result.winners:
        return [float(seat in state.result.winners) for seat in range(world.players)]
    standing = _timed_standing if world.options.timed else _standing
    running = state.contenders or range(world.players)
    leads, to_go = zip(*[standing(world, state.players[seat]) for seat in running], strict=True)
    best, spread = max(leads), SPREAD * sqrt(min(to_go) + LEAST_TO_GO)
    odds = {seat: exp((lead - best) / spread) for seat, lead in zip(running, leads, strict=True)}
    whole = sum(odds.values())
    return [odds.get(seat, 0.0) / whole for seat in range(world.players)]

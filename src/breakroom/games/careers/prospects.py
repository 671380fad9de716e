"""A rough chance of winning for each seat, for a search that stops early."""

from math import exp, sqrt

from .effects import POINT
from .state import Player, World
from .view import rounds_left

# What an ordinary turn earns, in points, and how many turns lie between two Paydays.
POINTS_A_TURN = 2.5
TURNS_A_LAP = 10
# With only a real clock, the rules cannot tell how long is left.
ROUNDS_ON_A_CLOCK = 20


def _resources(world: World, player: Player) -> float:
    """Turns that the player's cards, records and position are likely to save."""
    cards = 0.6 * len(player.hands["experience"].cards) + 0.4 * len(
        player.hands["opportunity"].cards
    )
    records = 0.5 * (len(player.trips) + len(player.degrees)) + player.policies
    inside = player.square in world.pack.path_of
    return cards + records + inside - 2 * player.held - player.loses_turn


def _turns_to_go(world: World, player: Player) -> float:
    if player.formula is None:
        return world.options.points / POINTS_A_TURN
    cash, happiness, fame = (
        max(goal - held, 0)
        for goal, held in zip(player.formula.parts, player.points.parts, strict=True)
    )
    income = player.salary / POINT / TURNS_A_LAP
    turns = [cash / (POINTS_A_TURN / 2 + income), happiness / POINTS_A_TURN, fame / POINTS_A_TURN]
    # The parts are earned side by side, so the slowest matters most.
    bare = (sum(turns) + max(turns)) * 0.75
    return bare + 2 * bool(bare) - min(_resources(world, player), bare / 2)


def prospects(world: World) -> list[float]:
    state = world.state
    if state.result and state.result.winners:
        return [float(seat in state.result.winners) for seat in range(world.players)]
    if world.options.timed:
        left = rounds_left(world)
        turns = 0 if state.time_is_up else ROUNDS_ON_A_CLOCK if left is None else left
        leads = [
            (sum(player.points.parts) + player.salary / POINT * turns / TURNS_A_LAP) / POINTS_A_TURN
            + min(_resources(world, player), turns / 2)
            for player in state.players
        ]
        horizon = float(turns)
    else:
        leads = [-_turns_to_go(world, player) for player in state.players]
        horizon = -max(leads)
    running = state.contenders or range(world.players)
    best, spread = max(leads[seat] for seat in running), 1 + sqrt(horizon)
    odds = [exp((lead - best) / spread) if s in running else 0.0 for s, lead in enumerate(leads)]
    return [chance / sum(odds) for chance in odds]

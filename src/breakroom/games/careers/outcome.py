"""What a finished match adds to each seat's career."""

from breakroom.engine import Match
from breakroom.engine.match import runner_of

from .career.character import Outcome
from .ending import total
from .state import State, World


def outcomes(match: Match) -> tuple[Outcome, ...]:
    """One outcome for each seat, in seat order."""
    world: World = runner_of(match).world
    state, options = world.state, world.options
    if not isinstance(state, State) or state.result is None:
        raise ValueError("Only a finished match of Careers has outcomes.")
    winners = state.result.winners
    points = [max(total(player), 0) for player in state.players]
    # After overtime the winner need not have the highest score.
    best = points[winners[0]] if winners else max(points)
    return tuple(
        Outcome(
            won=seat in winners,
            points=points[seat],
            total=best if options.timed else options.points,
            cash=player.points.cash,
            happiness=player.happiness,
            fame=player.fame,
            degrees=dict(player.degrees),
            trips=dict(player.trips),
            timed=options.timed,
            decided=bool(winners),
        )
        for seat, player in enumerate(state.players)
    )

"""Scores, checkpoints, the clock, and winning."""

from breakroom.engine import Clock, IllegalMove

from . import events, formulas
from .effects import POINT
from .options import Options
from .state import Milestone, Player, World, turn_of

OVERTIME_MINUTES = 5
QUARTERS_FROM = 500


def total(player: Player) -> int:
    return sum(player.points.parts)


def score(player: Player) -> int:
    """Points toward the formula; in a timed game, all points."""
    return formulas.progress(player.points, player.formula) if player.formula else total(player)


def checkpoints(options: Options) -> list[Milestone]:
    stages = (4 if options.points >= QUARTERS_FROM else 2) * options.checkpoints
    return [Milestone(options.points * stage // stages) for stage in range(1, stages + 1)]


def review(world: World, mover: Player) -> None:
    """At the end of a turn, award checkpoints and look for a winner, the mover first."""
    state = world.state
    if state.checkpoints:
        _award_checkpoints(world)
    if formula := mover.formula:
        if state.rivals_gained or (
            mover.fame >= formula.fame
            and mover.happiness >= formula.happiness
            and mover.cash >= formula.cash * POINT
        ):
            _find_winner(world)
        return
    if state.deadline is not None and state.passes >= state.deadline and not state.time_is_up:
        world.emit(events.TimeCalled(None))
        state.time_is_up = True
    if state.time_is_up:
        _count_up(world)


def _award_checkpoints(world: World) -> None:
    state = world.state
    for at, mark in enumerate(state.checkpoints):
        for seat in world.clockwise(turn_of(world).seat) if mark.seat is None else ():
            if total(state.players[seat]) >= mark.points:
                state.checkpoints[at] = Milestone(mark.points, seat)
                world.emit(events.ReachedCheckpoint(seat, mark.points))
                break


def _find_winner(world: World) -> None:
    state = world.state
    state.rivals_gained = False
    for seat in world.clockwise(turn_of(world).seat):
        player = state.players[seat]
        formula = player.formula
        if formula and player.fame >= formula.fame and formulas.is_met(player.points, formula):
            world.finish((seat,), "the Success Formula is met")


def clock(world: World) -> Clock | None:
    state, minutes = world.state, world.options.minutes
    if minutes is None or state.result or state.time_is_up or not state.clock_started:
        return None
    return Clock(state.overtime, 60 * (OVERTIME_MINUTES if state.overtime else minutes))


def time_up(world: World) -> None:
    if not world.options.timed:
        raise IllegalMove("This match has no clock: it is played to a Success Formula.")
    state, turn = world.state, turn_of(world)
    if not state.time_is_up:
        world.emit(events.TimeCalled(turn.seat if turn.moving else None))
        state.time_is_up = True
        if not turn.moving:
            _count_up(world)


def _count_up(world: World) -> None:
    state = world.state
    # Contenders began the overtime level, so the highest total has also gained the most in it.
    totals = {seat: total(state.players[seat]) for seat in state.contenders or range(world.players)}
    leaders = tuple(seat for seat, points in totals.items() if points == max(totals.values()))
    if len(leaders) == 1:
        world.finish(leaders, f"the most points {'in overtime' if state.overtime else 'at time'}")
    state.time_is_up, state.clock_started, state.contenders = False, True, leaders
    state.overtime += 1
    if state.deadline is not None:
        state.deadline = state.passes + world.players
    world.emit(events.OvertimeBegan(state.overtime, leaders))

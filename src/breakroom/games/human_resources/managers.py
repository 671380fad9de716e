"""What each manager does. Play Two is with the rules of a turn, which it repeats."""

from collections.abc import Callable
from typing import Literal

from breakroom.engine import Flow

from .events import Moved, Peeked, Shifted, Swapped, Took
from .moves import Aim, Lift, Place, Slide, Swap, Take
from .questions import (
    PEEK,
    WhatOrder,
    WhereToMove,
    WhichToExchange,
    WhichToLift,
    WhichToReplace,
    WhichToSlide,
    WhichToSwap,
    WhichToTake,
    WhichWay,
)
from .rearranging import STEPS, step
from .state import World
from .table import lay, lift, pay, relocate, settle, take_in_hand, take_openly


def move(world: World, seat: int) -> Flow[None]:
    lifted = yield WhichToLift(seat, "move")
    assert isinstance(lifted, Lift)
    placed = yield WhereToMove(seat, lifted.cell)
    assert isinstance(placed, Place)
    floor = world.state.floor
    relocate(world.state, {lifted.cell: placed.cell})
    world.emit(Moved(seat, lifted.cell, placed.cell))
    settle(world, seat, floor.moved(floor.frame.bit(lifted.cell), floor.frame.bit(placed.cell)))


def swap(world: World, seat: int) -> Flow[None]:
    pair = yield WhichToSwap(seat)
    assert isinstance(pair, Swap)
    floor = world.state.floor
    relocate(world.state, {pair.first: pair.second, pair.second: pair.first})
    world.emit(Swapped(seat, pair.first, pair.second))
    settle(world, seat, floor.swapped(floor.frame.bits((pair.first, pair.second))))


def shift(world: World, seat: int) -> Flow[None]:
    aim = yield WhichWay(seat)
    assert isinstance(aim, Aim)
    slide = yield WhichToSlide(seat, aim.direction)
    assert isinstance(slide, Slide)
    floor, far, (south, east) = world.state.floor, slide.distance, STEPS[aim.direction]
    relocate(world.state, {(r, c): (r + south * far, c + east * far) for r, c in slide.cells})
    world.emit(Shifted(seat, slide.cells, aim.direction, far))
    by = step(floor.frame, aim.direction) * far
    settle(world, seat, floor.slid(floor.frame.bits(slide.cells), by))


def remove(world: World, seat: int) -> Flow[None]:
    lifted = yield WhichToLift(seat, "remove")
    assert isinstance(lifted, Lift)
    floor = world.state.floor
    take_in_hand(world.state.players[seat], lift(world, seat, lifted.cell))
    settle(world, seat, floor.without(floor.frame.bit(lifted.cell)))


def exchange(world: World, seat: int) -> Flow[None]:
    state = world.state
    yield WhichToExchange((seat,))
    assert state.held is not None
    colour = world.pack.cards[state.held].back
    lifted = yield WhichToReplace(seat, colour)
    assert isinstance(lifted, Lift)
    floor, taken = state.floor, lift(world, seat, lifted.cell)
    lay(world, seat, lifted.cell, colour)
    # It joins the hand as the turn ends: an Overtime found this way comes too late to be used.
    state.held = taken
    settle(world, seat, floor.laid(floor.frame.bit(lifted.cell), colour))


def _take(
    world: World, seat: int, source: Literal["discards", "own", "rival"], cards: list[str]
) -> Flow[str]:
    card = cards[0]
    if len(cards) > 1:
        taken = yield WhichToTake(seat, source, tuple(cards))
        assert isinstance(taken, Take)
        card = taken.card
    cards.remove(card)
    world.emit(Took(seat, card, source))
    return card


def take_discard(world: World, seat: int) -> Flow[None]:
    card = yield from _take(world, seat, "discards", world.state.discards)
    take_openly(world.state, seat, card)


def pick_up(world: World, seat: int) -> Flow[None]:
    card = yield from _take(world, 1 - seat, "own", world.state.players[1 - seat].projects)
    take_openly(world.state, 1 - seat, card)


def acquisitions(world: World, seat: int) -> Flow[None]:
    state = world.state
    card = yield from _take(world, seat, "rival", state.players[1 - seat].projects)
    state.players[seat].projects.append(card)
    assert state.hired is not None
    pay(world, 1 - seat, state.hired)
    state.hired = None


def operations(world: World, seat: int) -> Flow[None]:
    state = world.state
    player, rival = state.players[seat], state.players[1 - seat]
    player.seen += [card for card in state.deck[-PEEK:] if card not in player.seen]
    world.emit(Peeked(seat, len(state.deck[-PEEK:])))
    if len(state.deck) > 1:
        rival.seen = [card for card in rival.seen if card not in state.deck[-PEEK:]]
        yield WhatOrder((seat,))


POWERS: dict[str | None, Callable[[World, int], Flow[None]]] = {
    power.__name__: power
    for power in (
        move,
        swap,
        shift,
        remove,
        exchange,
        take_discard,
        pick_up,
        acquisitions,
        operations,
    )
}

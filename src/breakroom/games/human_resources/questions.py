"""The choices of a turn. `steps` is filled only in the copy that is shown to the asked person."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any, Literal, Self

from msgspec.structs import replace

from breakroom.engine import IllegalMove, Move, Question, Sealed, Voice

from .cards import Colour
from .choices import lifts, obstacle, places, plays, slide_moves, swap_moves
from .events import Arranged
from .floor import Cell
from .moves import (
    Aim,
    Arrange,
    GoHome,
    Hire,
    Lay,
    Lift,
    Meet,
    Open,
    Place,
    Slide,
    Swap,
    Take,
    WorkOvertime,
    at,
)
from .previews import Preview, Step
from .rearranging import Direction, destinations, directions, movable, removable
from .state import World
from .table import play_face_down, play_face_up

PEEK = 4
_ONE_OFFICE = "the cubicles must stay joined, wall to wall, as one office"


def _need_cubicles(world: World, *cells: Cell) -> None:
    taken = {cubicle.cell for cubicle in world.state.office}
    if empty := [cell for cell in cells if cell not in taken]:
        raise IllegalMove(f"There is no cubicle at {at(empty[0])}.")


def _need_empty(world: World, cell: Cell) -> None:
    if any(cubicle.cell == cell for cubicle in world.state.office):
        raise IllegalMove(f"There is already a cubicle at {at(cell)}.")


class ChooseCard(Sealed, frozen=True):
    """Sealed, because the face of a cubicle is secret."""

    # Which card of a Play Two this is; 0 for the turn's own card.
    extra: int = 0
    steps: tuple[Step, ...] = ()
    # Each card that cannot be played face up, and why.
    obstacles: tuple[tuple[str, str], ...] = ()

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return plays(world, seat, not self.extra)

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Lay | Open | Hire | Meet):
            if move.card not in world.state.players[seat].hand:
                raise IllegalMove("That card is not in your hand.")
            if why := obstacle(world, seat, world.pack.cards[move.card], not self.extra):
                raise IllegalMove(why)
        self.refuse(world, seat, move)

    def keep(self, world: World, seat: int, move: Any) -> None:
        state = world.state
        state.face_down = type(move) is Lay
        if state.face_down:
            play_face_down(world, seat, move.card)
        else:
            play_face_up(state, seat, move.card)
            state.held = move.card

    def shown(self, world: World, seat: int) -> Self:
        preview, managers = Preview(world, seat), not self.extra
        return replace(self, steps=preview.plays(managers), obstacles=preview.obstacles(managers))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return ("Play a card", "Play the first of your extra cards", "Play one more card")[
            self.extra
        ]

    def doing(self, world: World, voice: Voice) -> str:
        return "playing an extra card" if self.extra else "choosing a card"


class OnFloor(Question, frozen=True, kw_only=True):
    """A step that is taken in the office."""

    steps: tuple[Step, ...] = ()

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        raise NotImplementedError

    def shown(self, world: World, seat: int) -> Self:
        return replace(self, steps=self.explore(Preview(world, seat)))

    def doing(self, world: World, voice: Voice) -> str:
        return "rearranging the office"


class WhereToLay(OnFloor, frozen=True):
    colour: Colour
    # As in `ChooseCard`.
    extra: int = 0

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return world.state.spots.on(world.state.floor)

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Place):
            _need_empty(world, move.cell)
            raise IllegalMove("A cubicle must share a wall with another.")
        self.refuse(world, seat, move)

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.laying(self.colour)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Choose a cell for your {self.colour} cubicle"

    def doing(self, world: World, voice: Voice) -> str:
        return f"laying a {self.colour} cubicle"


class WhichToLift(OnFloor, frozen=True):
    power: Literal["move", "remove"]

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        floor = world.state.floor
        return lifts(floor, movable(floor) if self.power == "move" else removable(floor))

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Lift):
            _need_cubicles(world, move.cell)
            raise IllegalMove(f"That one cannot go: {_ONE_OFFICE}.")
        self.refuse(world, seat, move)

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.moving() if self.power == "move" else preview.removing()

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Choose a cubicle to {self.power}"


class WhereToMove(OnFloor, frozen=True):
    origin: Cell

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        floor = world.state.floor
        return places(floor, destinations(floor, floor.frame.bit(self.origin)))

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Place):
            _need_empty(world, move.cell)
            raise IllegalMove(f"It cannot go there: {_ONE_OFFICE}.")
        self.refuse(world, seat, move)

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.carrying(self.origin)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Choose where the cubicle at {at(self.origin)} goes"


class WhichToSwap(OnFloor, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return swap_moves(world.state.floor)

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Swap):
            self.refuse(world, seat, move)
        if Swap(move.second, move.first) not in self.moves(world, seat):
            _need_cubicles(world, move.first, move.second)
            raise IllegalMove("Swap two cubicles that share a wall and differ in colour.")

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.swapping()

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Choose two cubicles to swap"


class WhichWay(OnFloor, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return list(map(Aim, directions(world.state.floor)))

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.shifting()

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Choose which way to shift"


class WhichToSlide(OnFloor, frozen=True):
    direction: Direction

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return slide_moves(world.state.floor, self.direction)

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Slide):
            self.refuse(world, seat, move)
        if Slide(tuple(sorted(move.cells)), move.distance) not in self.moves(world, seat):
            _need_cubicles(world, *move.cells)
            raise IllegalMove(
                f"Slide one to three joined cubicles through empty cells; {_ONE_OFFICE}."
            )

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.sliding(self.direction)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Choose what slides {self.direction}, and how far"


class WhichToReplace(OnFloor, frozen=True):
    colour: Colour

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        floor = world.state.floor
        return lifts(floor, floor.dark | floor.light)

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Lift):
            _need_cubicles(world, move.cell)
        self.refuse(world, seat, move)

    def explore(self, preview: Preview) -> tuple[Step, ...]:
        return preview.replacing(self.colour)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Choose the cubicle that your {self.colour} card replaces"


class WhichToExchange(Sealed, frozen=True):
    steps: tuple[Step, ...] = ()

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return list(map(Lay, world.state.players[seat].hand))

    def keep(self, world: World, seat: int, move: Lay) -> None:
        play_face_down(world, seat, move.card)

    def shown(self, world: World, seat: int) -> Self:
        return replace(self, steps=Preview(world, seat).exchanging())

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Choose the card to put in the office"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a card to exchange"


class WhichToTake(Question, frozen=True):
    source: Literal["discards", "own", "rival"]
    cards: tuple[str, ...]

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return list(map(Take, self.cards))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return {
            "discards": "Take a card from the discard pile",
            "own": "Take one of your open projects back into your hand",
            "rival": "Take over one of your rival’s projects",
        }[self.source]

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a discard" if self.source == "discards" else "choosing a project"


class WhatOrder(Sealed, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return list(map(Arrange, permutations(reversed(world.state.deck[-PEEK:]))))

    def keep(self, world: World, seat: int, move: Arrange) -> None:
        world.state.deck[-PEEK:] = reversed(move.cards)
        world.emit(Arranged(seat, move.cards), (seat,))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Put the top of the deck in order: you draw the first card"

    def doing(self, world: World, voice: Voice) -> str:
        return "arranging the top of the deck"


class StayLate(Question, frozen=True):
    """Put to whoever completes a project and could, by their cards' backs, hold Overtime."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        cards, hand = world.pack.cards, world.state.players[seat].hand
        return [*(WorkOvertime(card) for card in hand if cards[card].kind == "overtime"), GoHome()]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        if len(self.moves(world, seat)) > 1:
            return "Work overtime?"
        return "You hold no Overtime, but your rival does not know that"

    def doing(self, world: World, voice: Voice) -> str:
        return "deciding whether to work overtime"

"""Every way to finish a play, worked out before its first step, so that a person can look first."""

from collections.abc import Callable
from functools import cache, cached_property

from msgspec import Struct

from .cards import Card, Colour
from .choices import lifts, obstacle, plays, slide_move, swap_moves
from .floor import Cell, Floor, Frame, indices
from .moves import Aim, Hire, Lay, Lift, Meet, Open, Place, Slide, Swap, Take
from .patterns import completed, finishing
from .rearranging import Direction, destinations, directions, movable, removable, slides, step
from .scoring import crowdfunded
from .spots import placing
from .state import World


class Formed(Struct, frozen=True):
    seat: int
    card: str
    points: int
    cells: tuple[Cell, ...]


class Step(Struct, frozen=True, gc=False):
    """A move, with the steps that may follow it or else the projects that it completes."""

    move: Lay | Open | Hire | Meet | Place | Lift | Swap | Aim | Slide | Take
    next: tuple["Step", ...] = ()
    formed: tuple[Formed, ...] = ()


@cache
def _idle_placing(frame: Frame) -> Callable[[int], Step]:
    """For each of the frame's cells, the step that puts a cubicle there and completes nothing."""
    return cache(lambda at: Step(placing(frame)(at)))


class Preview:
    def __init__(self, world: World, seat: int) -> None:
        self._world, self._seat, self._floor = world, seat, world.state.floor
        self._bit, cards = self._floor.frame.bit, world.pack.cards
        self._hand = [cards[card] for card in world.state.players[seat].hand]
        self._projects = [cards[card] for card in world.state.players[seat].projects]
        rival_projects = [cards[card] for card in world.state.players[1 - seat].projects]
        self._backed = any(card.power == "crowdfunding" for card in rival_projects)
        self._watched = self._projects + rival_projects * self._backed

    def _formed(self, after: Floor) -> tuple[Formed, ...]:
        seat, before = self._seat, self._floor
        if not (self._watched and (found := completed(self._watched, before, after))):
            return ()
        backed = []
        if self._backed:
            found = completed(self._projects, before, after)
            backed = crowdfunded(self._world, 1 - seat, before, after)
        done = [(seat, card, cells) for card, cells in found.items()]
        done += [(1 - seat, card, cells) for _, card, cells in backed]
        return tuple(
            Formed(
                owner, card, self._world.pack.cards[card].points, tuple(after.frame.cells(cells))
            )
            for owner, card, cells in done
        )

    @cached_property
    def _hopeful(self) -> dict[Colour, int]:
        """Where one cubicle, whether laid or moved, has any chance to score."""
        return finishing(self._watched, self._floor)

    def _placing(self, allowed: int, colour: Colour, rest: Floor) -> tuple[Step, ...]:
        """The steps that add a cubicle to the rest of the office."""
        cells = indices(allowed)
        steps = list(map(_idle_placing(rest.frame), cells))
        for at in indices(allowed & self._hopeful[colour]):
            idle = steps[number := cells.index(at)]
            steps[number] = Step(idle.move, (), self._formed(rest.laid(1 << at, colour)))
        return tuple(steps)

    def obstacles(self, managers: bool) -> tuple[tuple[str, str], ...]:
        reasons = [obstacle(self._world, self._seat, card, managers) for card in self._hand]
        return tuple((card.id, why) for card, why in zip(self._hand, reasons, strict=True) if why)

    def plays(self, managers: bool) -> tuple[Step, ...]:
        cards, steps = self._world.pack.cards, []
        laying = {back: self.laying(back) for back in {card.back for card in self._hand}}
        for move in plays(self._world, self._seat, managers):
            assert isinstance(move, Lay | Open | Hire | Meet)
            if isinstance(move, Lay):
                steps.append(Step(move, laying[cards[move.card].back]))
            else:
                steps.append(Step(move, self._hiring(cards[move.card])))
        return tuple(steps)

    def _hiring(self, card: Card) -> tuple[Step, ...]:
        state = self._world.state
        match card.power:
            case "move":
                return self.moving()
            case "swap":
                return self.swapping()
            case "shift":
                return self.shifting()
            case "remove":
                return self.removing()
            case "exchange":
                return self.exchanging(card.id)
            # A choice of one is not asked.
            case "take_discard" if len(state.discards) > 1:
                return tuple(Step(Take(discard)) for discard in state.discards)
            case "acquisitions" if len(projects := state.players[1 - self._seat].projects) > 1:
                return tuple(Step(Take(project)) for project in projects)
        return ()

    def laying(self, colour: Colour) -> tuple[Step, ...]:
        return self._placing(self._floor.spots(), colour, self._floor)

    def moving(self) -> tuple[Step, ...]:
        floor = self._floor
        return tuple(Step(move, self.carrying(move.cell)) for move in lifts(floor, movable(floor)))

    def carrying(self, cell: Cell) -> tuple[Step, ...]:
        floor, origin = self._floor, self._bit(cell)
        allowed = destinations(floor, origin)
        return self._placing(allowed, floor.colour(origin), floor.without(origin))

    def swapping(self) -> tuple[Step, ...]:
        floor, bits = self._floor, self._floor.frame.bits
        return tuple(
            Step(move, (), self._formed(floor.swapped(bits((move.first, move.second)))))
            for move in swap_moves(floor)
        )

    def shifting(self) -> tuple[Step, ...]:
        return tuple(Step(Aim(way), self.sliding(way)) for way in directions(self._floor))

    def sliding(self, direction: Direction) -> tuple[Step, ...]:
        floor, frame = self._floor, self._floor.frame
        by = step(frame, direction)
        return tuple(
            Step(slide_move(frame, group, far), (), self._formed(floor.slid(group, by * far)))
            for group, far in slides(floor, direction)
        )

    def removing(self) -> tuple[Step, ...]:
        return tuple(map(Step, lifts(self._floor, removable(self._floor))))

    def exchanging(self, manager: str | None = None) -> tuple[Step, ...]:
        others = [card for card in self._hand if card.id != manager]
        replacing = {back: self.replacing(back) for back in {card.back for card in others}}
        return tuple(Step(Lay(card.id), replacing[card.back]) for card in others)

    def replacing(self, colour: Colour) -> tuple[Step, ...]:
        floor, hopeful = self._floor, self._hopeful[colour]
        return tuple(
            Step(
                Lift(floor.frame.cell(at)),
                formed=self._formed(floor.laid(1 << at, colour)) if hopeful >> at & 1 else (),
            )
            for at in indices(floor.dark | floor.light)
        )

"""Every way to finish a play, worked out before its first step, so that a person can look first."""

from msgspec import Struct

from .cards import COLOURS, Card, Colour
from .choices import lifts, obstacle, places, plays, slide_moves, swap_moves
from .floor import Cell, Floor, indices
from .moves import Aim, Hire, Lay, Lift, Meet, Open, Place, Slide, Swap, Take
from .patterns import completed
from .rearranging import Direction, destinations, directions, movable, removable, step
from .scoring import crowdfunded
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


class Preview:
    def __init__(self, world: World, seat: int) -> None:
        self._world, self._seat, self._floor = world, seat, world.state.floor
        self._bit, cards = self._floor.frame.bit, world.pack.cards
        self._hand = [cards[card] for card in world.state.players[seat].hand]
        self._projects = [cards[card] for card in world.state.players[seat].projects]
        rival_projects = [cards[card] for card in world.state.players[1 - seat].projects]
        backed = any(card.power == "crowdfunding" for card in rival_projects)
        self._watched = self._projects + rival_projects * backed

    def _formed(self, after: Floor) -> tuple[Formed, ...]:
        seat, before = self._seat, self._floor
        if not (self._watched and completed(self._watched, before, after)):
            return ()
        done = [(seat, *each) for each in completed(self._projects, before, after).items()]
        backed = crowdfunded(self._world, 1 - seat, before, after)
        done += [(1 - seat, card, cells) for _, card, cells in backed]
        return tuple(
            Formed(
                owner, card, self._world.pack.cards[card].points, tuple(after.frame.cells(cells))
            )
            for owner, card, cells in done
        )

    def _scoring_spots(self, colour: Colour) -> int:
        floor, spots = self._floor, indices(self._floor.spots()) if self._watched else []
        return sum(1 << at for at in spots if self._formed(floor.laid(1 << at, colour)))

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
        floor = self._floor
        return tuple(
            Step(move, (), self._formed(floor.laid(self._bit(move.cell), colour)))
            for move in places(floor, floor.spots())
        )

    def moving(self) -> tuple[Step, ...]:
        floor = self._floor
        # A moved cubicle can score only where one more of its colour would.
        hopeful = {colour: self._scoring_spots(colour) for colour in COLOURS}
        return tuple(
            Step(move, self.carrying(move.cell, hopeful[floor.colour(self._bit(move.cell))]))
            for move in lifts(floor, movable(floor))
        )

    def carrying(self, cell: Cell, hopeful: int = -1) -> tuple[Step, ...]:
        floor, origin = self._floor, self._bit(cell)
        allowed = destinations(floor, origin)
        formed = {
            floor.frame.cell(at): self._formed(floor.moved(origin, 1 << at))
            for at in indices(allowed & hopeful)
        }
        return tuple([Step(move, (), formed.get(move.cell, ())) for move in places(floor, allowed)])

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
            Step(move, (), self._formed(floor.slid(frame.bits(move.cells), by * move.distance)))
            for move in slide_moves(floor, direction)
        )

    def removing(self) -> tuple[Step, ...]:
        return tuple(map(Step, lifts(self._floor, removable(self._floor))))

    def exchanging(self, manager: str | None = None) -> tuple[Step, ...]:
        others = [card for card in self._hand if card.id != manager]
        replacing = {back: self.replacing(back) for back in {card.back for card in others}}
        return tuple(Step(Lay(card.id), replacing[card.back]) for card in others)

    def replacing(self, colour: Colour) -> tuple[Step, ...]:
        floor = self._floor
        return tuple(
            Step(move, (), self._formed(floor.laid(self._bit(move.cell), colour)))
            for move in lifts(floor, floor.dark | floor.light)
        )

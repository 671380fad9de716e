"""Moves cards about the table, keeping track of who knows which face is where."""

from bisect import insort

from .cards import Colour
from .events import Buried, Completed, Got, Laid, Paid, Removed
from .floor import Cell, Floor
from .patterns import completed
from .scoring import crowdfunded, verdict
from .state import Cubicle, Player, State, World


def draw(world: World, seat: int) -> None:
    state = world.state
    card = state.deck.pop()
    take_in_hand(state.players[seat], card)
    world.emit(Got(seat, card), (seat,))
    if not state.deck:
        world.finish(*verdict(world))


def take_in_hand(player: Player, card: str) -> None:
    insort(player.hand, card)
    if card in player.seen:
        player.seen.remove(card)


def take_openly(state: State, seat: int, card: str) -> None:
    take_in_hand(state.players[seat], card)
    state.players[1 - seat].seen.append(card)


def play_face_up(state: State, seat: int, card: str) -> None:
    state.players[seat].hand.remove(card)
    if card in (seen := state.players[1 - seat].seen):
        seen.remove(card)


def play_face_down(world: World, seat: int, card: str) -> None:
    """Hold the card ready. The rival loses track of any that it could be."""
    state, cards = world.state, world.pack.cards
    hand, rival = state.players[seat].hand, state.players[1 - seat]
    followed = not set(hand).isdisjoint(rival.seen)
    hand.remove(card)
    state.held = card
    if followed:
        alike = {other for other in hand if cards[other].back == cards[card].back}
        if alike:
            rival.lost = sorted({*rival.lost, *(alike | {card}).intersection(rival.seen)})
            rival.seen = [other for other in rival.seen if other != card and other not in alike]


def lay(world: World, seat: int, cell: Cell, colour: Colour) -> None:
    """Put the held card on the cell. The caller settles the floor."""
    state, card = world.state, world.state.held
    assert card is not None
    state.held = None
    state.office.append(Cubicle(cell, colour, card))
    state.players[seat].seen.append(card)
    world.emit(Laid(seat, colour, cell))
    world.emit(Buried(seat, card), (seat,))


def lift(world: World, seat: int, cell: Cell) -> str:
    """Take a cubicle out of the office and look at it. The caller settles the floor."""
    office = world.state.office
    cubicle = office.pop([cubicle.cell for cubicle in office].index(cell))
    if cubicle.card in (seen := world.state.players[seat].seen):
        seen.remove(cubicle.card)
    world.emit(Removed(seat, cubicle.colour, cell))
    world.emit(Got(seat, cubicle.card), (seat,))
    return cubicle.card


def relocate(state: State, cells: dict[Cell, Cell]) -> None:
    for at, cubicle in enumerate(state.office):
        if cubicle.cell in cells:
            state.office[at] = Cubicle(cells[cubicle.cell], cubicle.colour, cubicle.card)


def settle(world: World, seat: int, after: Floor) -> None:
    """Record the floor as the seat's action left it, and score what is newly formed."""
    state, face = world.state, world.pack.cards.__getitem__
    before, state.floor = state.floor, after.reframed()
    projects = state.players[seat].projects
    if projects and (formed := completed([*map(face, projects)], before, after)):
        for card, cells in formed.items():
            _complete(world, seat, card, after.frame.cells(cells))
        state.completed = True
    if world.options.promos:
        for backer, card, cells in crowdfunded(world, 1 - seat, before, after):
            _complete(world, 1 - seat, card, after.frame.cells(cells))
            state.players[1 - seat].projects.remove(backer)
            pay(world, seat, backer)


def _complete(world: World, seat: int, card: str, cells: list[Cell]) -> None:
    player = world.state.players[seat]
    player.projects.remove(card)
    player.scored.append(card)
    world.emit(Completed(seat, card, tuple(cells)))


def pay(world: World, seat: int, card: str) -> None:
    world.state.players[seat].scored.append(card)
    world.emit(Paid(seat, card))

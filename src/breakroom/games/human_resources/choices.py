"""The legal moves at each step of a turn, which questions list and previews explore."""

from functools import lru_cache

from breakroom.engine import Move

from .cards import Card, quota_met
from .floor import Floor, Frame, indices
from .moves import Hire, Lay, Lift, Meet, Open, Place, Slide, Swap
from .rearranging import Direction, can_shift, slides, swaps
from .spots import placing
from .state import World


def obstacle(world: World, seat: int, card: Card, managers: bool = True) -> str | None:
    """Why this card in the seat's hand cannot be played face up now, if it cannot."""
    state, kind = world.state, card.kind
    if kind == "project":
        return None
    player, rival = state.players[seat], state.players[1 - seat]
    if kind == "quota":
        hand = [*map(world.pack.cards.__getitem__, player.hand)]
        met = quota_met(card, hand, len(player.scored), len(rival.scored))
        return None if met else "You do not meet this quota."
    if kind == "overtime":
        return "Keep this card until you complete a project, or lay it as a cubicle."
    if not managers:
        return "A manager cannot hire another, though the card can be laid as a cubicle."
    match card.power:
        case "play_two" | "exchange" if len(player.hand) < 2:
            return "You have no other card to play."
        case "take_discard" if not state.discards:
            return "The discard pile is empty."
        case "pick_up" | "acquisitions" if not rival.projects:
            return "Your rival has no open project."
        case "remove" if len(state.office) < 2:
            return "The last cubicle must stay."
        case "swap" if not (state.floor.dark and state.floor.light):
            return "All the cubicles are one colour."
        case "shift" if not can_shift(state.floor):
            return "Nothing can slide and leave one office."
    return None


@lru_cache(maxsize=1024)
def _uses(card: str) -> tuple[Lay, Open, Hire, Meet]:
    return Lay(card), Open(card), Hire(card), Meet(card)


def plays(world: World, seat: int, managers: bool) -> list[Move]:
    """Each card of the hand as a cubicle, and face up where it can be."""
    cards = world.pack.cards
    moves: list[Move] = []
    for held in world.state.players[seat].hand:
        card, (lay, opening, hire, meet) = cards[held], _uses(held)
        if card.kind == "project":
            moves += lay, opening
        elif obstacle(world, seat, card, managers):
            moves.append(lay)
        else:
            moves += lay, hire if card.kind == "manager" else meet
    return moves


def places(floor: Floor, bits: int) -> list[Place]:
    return list(map(placing(floor.frame), indices(bits)))


def lifts(floor: Floor, bits: int) -> list[Lift]:
    return list(map(Lift, floor.frame.cells(bits)))


def swap_moves(floor: Floor) -> list[Swap]:
    cell = floor.frame.cell
    return [
        Swap(cell((pair & -pair).bit_length() - 1), cell(pair.bit_length() - 1))
        for pair in swaps(floor)
    ]


@lru_cache(maxsize=4096)
def slide_move(frame: Frame, group: int, distance: int) -> Slide:
    return Slide(tuple(frame.cells(group)), distance)


def slide_moves(floor: Floor, direction: Direction) -> list[Slide]:
    frame = floor.frame
    return [slide_move(frame, group, far) for group, far in slides(floor, direction)]

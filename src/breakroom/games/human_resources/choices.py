"""The legal moves at each step of a turn, which questions list and previews explore."""

from collections.abc import Callable
from functools import cache, lru_cache

from breakroom.engine import Move

from .cards import Card, quota_met
from .floor import Floor, Frame, indices
from .moves import Hire, Lay, Lift, Meet, Open, Place, Slide, Swap
from .rearranging import Direction, directions, slides, swaps
from .state import World

_FACE_UP = {"project": Open, "manager": Hire, "quota": Meet}


def obstacle(world: World, seat: int, card: Card, managers: bool = True) -> str | None:
    """Why this card in the seat's hand cannot be played face up now, if it cannot."""
    state, kind = world.state, card.kind
    if kind == "project":
        return None
    player, rival = state.players[seat], state.players[1 - seat]
    if kind == "quota":
        hand = [world.pack.cards[held] for held in player.hand]
        met = quota_met(card, hand, len(player.scored), len(rival.scored))
        return None if met else f"You do not meet this quota. {card.text}"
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
        case "shift" if not any(directions(state.floor)):
            return "Nothing can slide and leave one office."
    return None


@lru_cache(maxsize=1024)
def _uses(card: str, kind: str) -> tuple[Move, Move]:
    return Lay(card), _FACE_UP.get(kind, Lay)(card)


def plays(world: World, seat: int, managers: bool) -> list[Move]:
    """Each card of the hand as a cubicle, and face up where it can be."""
    cards, moves = world.pack.cards, []
    for held in world.state.players[seat].hand:
        card = cards[held]
        face_down, face_up = _uses(held, card.kind)
        moves.append(face_down)
        if card.kind == "project" or obstacle(world, seat, card, managers) is None:
            moves.append(face_up)
    return moves


@cache
def _placing(frame: Frame) -> Callable[[int], Place]:
    return cache(lambda at: Place(frame.cell(at)))


def places(floor: Floor, bits: int) -> list[Place]:
    return list(map(_placing(floor.frame), indices(bits)))


def lifts(floor: Floor, bits: int) -> list[Lift]:
    return list(map(Lift, floor.frame.cells(bits)))


def swap_moves(floor: Floor) -> list[Swap]:
    cell = floor.frame.cell
    return [
        Swap(cell((pair & -pair).bit_length() - 1), cell(pair.bit_length() - 1))
        for pair in swaps(floor)
    ]


def slide_moves(floor: Floor, direction: Direction) -> list[Slide]:
    cells = floor.frame.cells
    return [Slide(tuple(cells(group)), far) for group, far in slides(floor, direction)]

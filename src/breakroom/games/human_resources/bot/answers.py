"""The bot's answer to each question. Later steps of a play find their plan again."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from breakroom.engine import Move, Seat

from .. import questions as asked
from ..cards import COLOURS, Card
from ..moves import Aim, Arrange, Hire, Lay, Lift, Place, Slide, Swap, Take
from ..rearranging import step
from ..view import View
from . import hiring
from .cells import cell_worths
from .hiring import Change
from .plans import Plan, first_cubicles, first_of_two, place, plain_plans
from .position import Position, keep

MOST_RANKED = 6
_SAMPLED = 3


def ranked(seat: Seat, rng: Random) -> list[Move]:
    """The answers worth a thought, best first."""
    question = seat.question()
    if isinstance(question, asked.StayLate):
        return seat.moves()
    view: View = seat.view()
    position = Position.of(view, seat.number)
    match question:
        case asked.ChooseCard(extra=0):
            return _in_order(_turn_plans(position))
        case asked.ChooseCard(extra=extra):
            two = extra == 1 and len(position.hand) > 1
            return _in_order(first_of_two(position) if two else plain_plans(position))
        case asked.WhereToLay(extra=extra):
            assert view.held is not None
            if extra == 1 and position.hand:
                holding = replace(position, hand=(*position.hand, view.held))
                return _in_order(first_cubicles(holding, view.held), 1)
            worth = cell_worths(position, view.held)
            needs = sorted(worth, key=worth.__getitem__, reverse=True)
            return [place(position, need) for need in needs[:MOST_RANKED]]
        case asked.WhichToTake():
            return _in_order(_takings(position, question, seat.pack.cards))
        case asked.WhatOrder():
            cards = sorted(view.peeked, key=lambda card: keep(position.floor, card, view.deck))
            # We draw the first and third, and the rival the others.
            return [Arrange(tuple(cards.pop(0 if at % 2 else -1).id for at in range(len(cards))))]
    return _on_floor(seat, view, position, rng)


def _in_order(plans: Iterable[Plan], step: int = 0) -> list[Move]:
    ordered = sorted(plans, key=lambda plan: -plan.worth)
    return list(dict.fromkeys([plan.steps[step] for plan in ordered]))[:MOST_RANKED]


def _turn_plans(position: Position) -> Iterator[Plan]:
    yield from plain_plans(position)
    for card in position.hand:
        if card.kind == "manager" and (worth := hiring.hire(position, card)) is not None:
            yield Plan(worth, (Hire(card.id),))


def _takings(
    position: Position, question: asked.WhichToTake, faces: dict[str, Card]
) -> Iterator[Plan]:
    for card in question.cards:
        if question.source == "discards":
            worth = _wanted(position, faces[card])
        else:
            worth = hiring.pressure(position, faces[card], COLOURS)
        yield Plan(-worth if question.source == "own" else worth, (Take(card),))


def _wanted(position: Position, card: Card) -> float:
    """A discard's worth: more if it would score as things stand."""
    holding = replace(position, hand=(*position.hand, card))
    use = hiring.hire(holding, card) if card.power != "take_discard" else None
    gain = 0.0 if use is None else max(use - position.standing(None), 0.0)
    return keep(position.floor, card, position.deck) + gain / 2


def _after(first: Move, changes: Iterable[Change]) -> Iterator[Change]:
    return ((steps[1:], floor) for steps, floor in changes if steps[0] == first)


def _on_floor(seat: Seat, view: View, position: Position, rng: Random) -> list[Move]:
    question = seat.question()
    changes: Iterable[Change]
    match question:
        case asked.WhichToLift(power="move"):
            changes = hiring.moves(position)
        case asked.WhichToLift():
            changes = hiring.removals(position)
        case asked.WhereToMove(origin=origin):
            changes = _after(Lift(origin), hiring.moves(position))
        case asked.WhichToSwap():
            changes = hiring.swappings(position)
        case asked.WhichWay():
            changes = hiring.shifts(position)
        case asked.WhichToSlide(direction=direction):
            changes = _after(Aim(direction), hiring.shifts(position))
        case asked.WhichToExchange():
            changes = hiring.exchanges(position, None)
        case _:
            assert view.held is not None
            changes = hiring.replacements(position, view.held)
    if planned := _in_order(hiring.weigh(position, changes, None)):
        return planned
    # Someone else chose this manager, and it has nothing to score or to block.
    if isinstance(question, asked.WhichToExchange):
        return [Lay(card.id) for card in sorted(position.hand, key=position.cost)]
    listed = seat.moves()
    sample = rng.sample(listed, min(len(listed), _SAMPLED))
    return _in_order(hiring.weigh(position, _outcomes(position, question, sample), None)) or sample


def _outcomes(position: Position, question: object, moves: list[Move]) -> Iterator[Change]:
    """The floor after each move, if that is the manager's last step."""
    floor, frame = position.floor, position.floor.frame
    for move in moves:
        match question, move:
            case asked.WhereToMove(origin=origin), Place(cell=cell):
                yield (move,), floor.moved(frame.bit(origin), frame.bit(cell))
            case asked.WhichToSlide(direction=direction), Slide(cells=cells, distance=far):
                yield (move,), floor.slid(frame.bits(cells), step(frame, direction) * far)
            case asked.WhichToReplace(colour=colour), Lift(cell=cell):
                yield (move,), floor.laid(frame.bit(cell), colour)
            case _, Swap(first=first, second=second):
                yield (move,), floor.swapped(frame.bits((first, second)))

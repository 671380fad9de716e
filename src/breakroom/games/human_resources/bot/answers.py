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
from .hiring import Change
from .plans import Plan, best, best_cell, first_cubicles, first_of_two, place, plain_plans
from .position import Position, keep

_SAMPLED = 3


def advise(seat: Seat, rng: Random) -> Move:
    question = seat.question()
    if isinstance(question, asked.StayLate):
        return seat.moves()[0]
    view: View = seat.view()
    position = Position.of(view, seat.number)
    match question:
        case asked.ChooseCard(extra=0):
            return best(_turn_plans(position)).steps[0]
        case asked.ChooseCard(extra=extra):
            two = extra == 1 and len(position.hand) > 1
            return best(first_of_two(position) if two else plain_plans(position)).steps[0]
        case asked.WhereToLay(extra=extra):
            assert view.held is not None
            if extra == 1 and position.hand:
                holding = replace(position, hand=(*position.hand, view.held))
                return best(first_cubicles(holding, view.held)).steps[1]
            return place(position, best_cell(position, view.held)[1])
        case asked.WhichToTake():
            return Take(_to_take(position, question, seat.pack.cards).id)
        case asked.WhatOrder():
            cards = sorted(view.peeked, key=lambda card: keep(position.floor, card, view.deck))
            # We draw the first and third, and the rival the others.
            return Arrange(tuple(cards.pop(0 if at % 2 else -1).id for at in range(len(cards))))
    return _on_floor(seat, view, position, rng)


def _turn_plans(position: Position) -> Iterator[Plan]:
    yield from plain_plans(position)
    for card in position.hand:
        if card.kind == "manager" and (worth := hiring.hire(position, card)) is not None:
            yield Plan(worth, (Hire(card.id),))


def _to_take(position: Position, question: asked.WhichToTake, faces: dict[str, Card]) -> Card:
    cards = [faces[card] for card in question.cards]
    if question.source == "discards":
        return max(cards, key=lambda card: _wanted(position, card))
    pick = min if question.source == "own" else max
    return pick(cards, key=lambda card: hiring.pressure(position, card, COLOURS))


def _wanted(position: Position, card: Card) -> float:
    """A discard's worth: more if it would score as things stand."""
    holding = replace(position, hand=(*position.hand, card))
    use = hiring.hire(holding, card) if card.power != "take_discard" else None
    gain = 0.0 if use is None else max(use - position.standing(None), 0.0)
    return keep(position.floor, card, position.deck) + gain / 2


def _after(first: Move, changes: Iterable[Change]) -> Iterator[Change]:
    return ((steps[1:], floor) for steps, floor in changes if steps[0] == first)


def _on_floor(seat: Seat, view: View, position: Position, rng: Random) -> Move:
    question = seat.question()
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
    if plans := list(hiring.weigh(position, changes, None)):
        return best(iter(plans)).steps[0]
    # Someone else chose this manager, and it has nothing to score or to block.
    if isinstance(question, asked.WhichToExchange):
        return Lay(min(position.hand, key=position.cost).id)
    listed = seat.moves()
    sample = rng.sample(listed, min(len(listed), _SAMPLED))
    guesses = _outcomes(position, question, sample)
    return best(iter([*hiring.weigh(position, guesses, None)] or [Plan(0, (sample[0],))])).steps[0]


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

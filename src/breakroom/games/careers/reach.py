"""Where throws alone can take a piece, to find boards on which a match could not end."""

from collections.abc import Iterator
from typing import get_args

from . import effects as fx
from .board import Board, Route, Square, Way


def _throws(board: Board, start: str) -> Iterator[Route]:
    """The moves open to a piece that is on this square, or the one that the square forces."""
    match board.squares[start].effects[-1:]:
        case (fx.Send(to=place),):
            yield Route((board.places[place],))
        case (fx.Advance(steps=steps),):
            yield board.route(start, steps)
        case (fx.Station(),):
            ride = board.jump(start, board.nearest(start, "station"))
            for total in fx.totals(2):
                onward = board.route(ride.squares[-1], total)
                yield Route(onward.squares, ride.passes_payday or onward.passes_payday)
        case _:
            for way in get_args(Way):
                if board.leads(start, way):
                    yield from (
                        board.route(start, n, way) for n in fx.totals(board.dice(start, way))
                    )


def landings(board: Board) -> list[str]:
    """Every square that a piece can get to, with Unemployment, where rivals can put it."""
    found = dict.fromkeys((board.payday, board.places["unemployment"]))
    queue = list(found)
    for square in queue:
        for route in _throws(board, square):
            if (end := route.squares[-1]) not in found:
                found[end] = None
                queue.append(end)
    return queue


def trap(board: Board) -> str | None:
    """A square that a piece can get to, and from which it can never be paid again."""
    sources: dict[str, set[str]] = {square: set() for square in landings(board)}
    paid = set()
    for square in sources:
        for route in _throws(board, square):
            sources[route.squares[-1]].add(square)
            if route.passes_payday or route.squares[-1] == board.payday:
                paid.add(square)
    queue = list(paid)
    for square in queue:
        queue += sources[square] - paid
        paid |= sources[square]
    stuck = [square for square in sources if square not in paid]
    # Only a Send turns a piece back, so the circle runs through a square that holds.
    return min(stuck, key=lambda square: square not in board.holds, default=None)


def gives(square: Square, what: str) -> bool:
    for effect in square.effects:
        if isinstance(effect, fx.Gain | fx.Resort) and getattr(effect, what, None):
            return True
        if isinstance(effect, fx.Shop) and effect.ware == what:
            return True
    return False

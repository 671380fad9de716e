"""What may keep a match from being won. Cards or a modest formula may still win on such a board."""

from collections.abc import Iterator

from breakroom.engine import PackFault

from . import reach
from .board import Board


def doubts(board: Board) -> Iterator[PackFault]:
    if trap := reach.trap(board):
        path = board.path_of.get(trap)
        yield PackFault(
            f"no throws lead from {board.name(trap)} back round to {board.name(board.payday)}, so"
            " a piece could circle for ever. Remove one of the Send effects ahead of it",
            ("paths", board.paths.index(path)) if path else ("border", int(trap)),
        )
        return
    landings = [board.squares[square] for square in reach.landings(board)]
    for what in ("happiness", "fame"):
        if not any(reach.gives(square, what) for square in landings):
            yield PackFault(
                f"no throw reaches a square that gives {what.capitalize()}, so a Success Formula"
                f" that asks for it may never be met. Add a Gain of {what}",
                ("border",),
            )

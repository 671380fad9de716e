"""Human Resources as numbers, for the research adapters.

Cells are counted from one step outside the office's top left, so that an action means the same
wherever the office has drifted. An office that outgrows the window spills into the slots.
"""

from collections.abc import Callable, Iterable
from math import factorial
from typing import get_args

from breakroom.engine import Move
from breakroom.engine.encoding import Bag, Encoding, Row, Skip, Word

from .cards import Pack
from .floor import Cell
from .moves import Aim, Arrange, Hire, Lay, Lift, Meet, Open, Place, Slide, Swap, Take, WorkOvertime
from .questions import PEEK
from .rearranging import Direction
from .state import Options, World
from .view import View

WINDOW = 16


def _from_the_corner(cells: Iterable[Cell]) -> Callable[[Cell], Cell]:
    rows, columns = zip(*cells or [(0, 0)], strict=True)
    top, left = min(rows) - 1, min(columns) - 1
    return lambda cell: (cell[0] - top, cell[1] - left)


def _standing_for(world: World) -> Callable[[Move], Move]:
    within = _from_the_corner([cubicle.cell for cubicle in world.state.office])

    def stand_in(move: Move) -> Move:
        if isinstance(move, Place | Lift):
            return type(move)(within(move.cell))
        if isinstance(move, Swap):
            return Swap(*sorted(map(within, (move.first, move.second))))
        return move

    return stand_in


def _picture(view: View) -> list[int]:
    """A plane of dark cubicles and one of light, each row by row."""
    within = _from_the_corner(view.dark + view.light)
    return [
        (plane * WINDOW + row) * WINDOW + column
        for plane, cells in enumerate((view.dark, view.light))
        for row, column in map(within, cells)
        if row < WINDOW and column < WINDOW
    ]


def encoding(pack: Pack, options: Options, players: int) -> Encoding:
    cards = pack.deck(options.promos)
    cells = [(row, column) for row in range(WINDOW) for column in range(WINDOW)]
    faces, most = Bag(cards, by="id"), len(cards)
    return Encoding(
        moves=[
            *(kind(card) for kind in (Lay, Open, Hire, Meet, Take, WorkOvertime) for card in cards),
            *(kind(cell) for kind in (Place, Lift) for cell in cells),
            *(Swap((r, c), beside) for r, c in cells for beside in ((r, c + 1), (r + 1, c))),
            *map(Aim, get_args(Direction)),
        ],
        slots={Place: most, Lift: most, Swap: most, Slide: 200, Arrange: factorial(PEEK)},
        layouts={
            "Card": Word(cards, by="id"),
            **dict.fromkeys(("View.hand", "View.discards"), faces),
            **dict.fromkeys(("PlayerView.projects", "PlayerView.scored"), faces),
            **dict.fromkeys(("View.dark", "View.light", "View.peeked"), Row(most)),
            "PlayerView.backs": Bag(("dark", "light")),
            "WhichToTake.cards": Bag(cards),
            **dict.fromkeys(("ChooseCard.steps", "ChooseCard.obstacles"), Skip()),
            **dict.fromkeys(("OnFloor.steps", "WhichToExchange.steps"), Skip()),
        },
        standing_for=_standing_for,
        picture=((2, WINDOW, WINDOW), _picture),
    )

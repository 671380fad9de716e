"""Human Resources as numbers, for the research adapters.

Cells are counted from one step outside the office's least x and y, so that an action means the
same wherever the office has drifted. An office that outgrows the window spills into the slots.
"""

from collections.abc import Callable, Iterable
from itertools import product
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
    xs, ys = zip(*cells or [(0, 0)], strict=True)
    left, top = min(xs) - 1, min(ys) - 1
    return lambda cell: (cell[0] - left, cell[1] - top)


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
    """A plane of dark cubicles and one of light, each by x and then y."""
    within = _from_the_corner(view.dark + view.light)
    return [
        (plane * WINDOW + x) * WINDOW + y
        for plane, cells in enumerate((view.dark, view.light))
        for x, y in map(within, cells)
        if x < WINDOW and y < WINDOW
    ]


def encoding(pack: Pack, options: Options, players: int) -> Encoding:
    cards, cells = pack.deck(options.promos), list(product(range(WINDOW), repeat=2))
    faces, most = Bag(cards, by="id"), len(cards)
    return Encoding(
        moves=[
            *(kind(card) for kind in (Lay, Open, Hire, Meet, Take, WorkOvertime) for card in cards),
            *(kind(cell) for kind in (Place, Lift) for cell in cells),
            *(Swap((x, y), beside) for x, y in cells for beside in ((x, y + 1), (x + 1, y))),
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

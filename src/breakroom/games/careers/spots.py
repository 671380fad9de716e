"""What every turn asks about a square, worked out once for each pack."""

from collections.abc import Callable
from functools import partial
from sys import maxsize
from typing import TypeVar

from msgspec import Struct

from . import effects as fx
from .board import Board, Path, Route, Way
from .moves import PlayExperience, PlayOpportunity

K = TypeVar("K")
V = TypeVar("V")


class Table(dict[K, V]):
    """Works out each entry when it is first wanted."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class Jump(Struct, frozen=True, gc=False):
    """One way to play an Opportunity card from a square."""

    move: PlayOpportunity
    # None for a card that leaves the piece where it is.
    route: Route | None = None
    # The path that it enters, or the shop in which it compels a purchase.
    path: Path | None = None
    expenses_paid: bool = False
    shop: fx.Shop | None = None
    # With this much cash there is nothing more to check.
    ample: int = 0


class Spot:
    __slots__ = (
        "ahead",
        "dice",
        "effects",
        "entrance",
        "fork",
        "hold",
        "jumps",
        "junction",
        "ordinary",
        "resort",
        "steps",
    )

    def __init__(self, board: Board, square: str) -> None:
        self.effects = board.squares[square].effects
        self.entrance = board.entrances.get(square)
        self.fork = board.leads(square, "shortcut")
        self.hold = board.holds.get(square)
        self.resort = board.squares[square].effect(fx.Resort) if square == board.resort else None
        self.junction = bool(self.entrance or self.fork)
        # Whether a throw from here always moves the piece.
        self.ordinary = not (self.hold or self.resort)
        # How many dice lead straight on, and the route of each total.
        self.dice = board.dice(square, "ahead")
        self.ahead: Table[int, Route] = Table(partial(board.route, square))
        # By Opportunity card.
        self.jumps: Table[str, list[Jump]] = Table(partial(_jumps, board, square))
        # Filled by `plays`: by Experience card, open ways, and whether the piece is held.
        self.steps: dict[tuple[str, tuple[Way, ...], bool], tuple[PlayExperience, ...]] = {}

    def jump(self, move: PlayOpportunity) -> Jump | None:
        for jump in self.jumps[move.card]:
            if jump.move.to == move.to:
                return jump
        return None


def choices(board: Board, action: fx.Action) -> list[str | None]:
    """What a card's `to` may be."""
    if isinstance(action, fx.Join) and action.path is None:
        return [str(path.entrance) for path in board.paths if not path.university]
    if isinstance(action, fx.GoTo) and action.square is None:
        return [square.id for square in board.border]
    return [None]


def _target(board: Board, start: str, action: fx.Action, to: str | None) -> str | None:
    match action:
        case fx.Join(path=str(path)):
            return str(board.path_named[path].entrance)
        case fx.GoTo(square=int(square)):
            return str(square)
        case fx.Nearest(kind=kind):
            return board.nearest(start, kind)
    return to


def _jumps(board: Board, start: str, card: str) -> list[Jump]:
    """The card's plays, less any that would go round the board to where the piece started."""
    action, jumps = board.opportunities[card].action, []
    if isinstance(action, fx.GetOut) and start != board.places[action.place]:
        return []
    for to in choices(board, action):
        move, target = PlayOpportunity(card, to), _target(board, start, action, to)
        if target is None:
            jumps.append(Jump(move))
        elif int(target) != board.anchor(start):
            jumps.append(_jump(board, move, board.jump(start, target)))
    return jumps


def _jump(board: Board, move: PlayOpportunity, route: Route) -> Jump:
    action, target = board.opportunities[move.card].action, route.squares[-1]
    if path := board.entrances.get(target):
        paid = isinstance(action, fx.Join) and action.expenses_paid
        # A University may have no degree left to give.
        ample = maxsize if path.university else 0 if paid else path.fee
        return Jump(move, route, path, paid, ample=ample)
    shop = board.squares[target].effect(fx.Shop)
    return (
        Jump(move, route, shop=shop, ample=maxsize) if shop and shop.compels else Jump(move, route)
    )

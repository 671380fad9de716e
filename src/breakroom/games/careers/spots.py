"""What every turn asks about a square or a card, worked out once for each pack."""

from collections.abc import Callable
from functools import partial
from sys import maxsize
from typing import TypeAlias, TypeVar

from msgspec import Struct

from . import effects as fx
from .board import Board, Kind, OpportunityCard, Path, Route, Way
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
    """One way to play an Opportunity card."""

    move: PlayOpportunity
    action: fx.Action
    # The border square that it goes to, unless that is the nearest of a kind, or none.
    target: str | None = None
    # The path that it enters, or the shop in which it compels a purchase.
    path: Path | None = None
    expenses_paid: bool = False
    shop: fx.Shop | None = None
    # With less cash than `least` it cannot be played, and with `ample` no more need be checked.
    least: int = 0
    ample: int = 0
    # The anchor from which it would only go round the board to where the piece started.
    not_from: int = -1


# A square on a path, or the path's id and the border square that is reached by completing it.
Stop: TypeAlias = str | tuple[str, str]
Steps: TypeAlias = dict[tuple[str, tuple[Way, ...], bool], tuple[PlayExperience, ...]]


class Spot:
    __slots__ = (
        "ahead",
        "anchor",
        "dice",
        "effects",
        "entrance",
        "fork",
        "hold",
        "junction",
        "leaps",
        "nearest",
        "onward",
        "ordinary",
        "resort",
        "steps",
        "stops",
    )

    def __init__(self, board: Board, square: str, anchor: "Spot | None" = None) -> None:
        self.effects = board.squares[square].effects
        # The effect that takes a piece elsewhere, which a pack must put last.
        moving = [e for e in self.effects if isinstance(e, fx.Send | fx.Advance | fx.Station)]
        self.onward = moving[-1] if moving else None
        self.entrance = board.entrances.get(square)
        self.fork = board.leads(square, "shortcut")
        self.junction = bool(self.entrance or self.fork)
        self.hold = board.holds.get(square)
        self.resort = board.squares[square].effect(fx.Resort)
        # Whether a throw from here always moves the piece.
        self.ordinary = not (self.hold or self.resort)
        # How many dice lead straight on, and the route of each total.
        self.dice = board.dice(square, "ahead")
        self.ahead: Table[int, Route] = Table(partial(board.route, square))
        # Where each face of a die ends, from a path or its entrance.
        self.stops: Table[Way, tuple[Stop, ...]] = Table(partial(_stops, board, square))
        # Cards go round from the anchor: the route to each square, and the next of each kind.
        self.anchor = board.anchor(square)
        self.leaps: Table[str, Route] = (
            anchor.leaps if anchor else Table(partial(board.jump, square))
        )
        self.nearest: Table[Kind, str] = (
            anchor.nearest if anchor else Table(partial(board.nearest, square))
        )
        # Filled by `plays`: by Experience card, open ways, and whether the piece is held.
        self.steps: Steps = {}

    def route(self, jump: Jump) -> Route | None:
        """None for a card that leaves the piece where it is."""
        target = self.nearest[jump.action.kind] if type(jump.action) is fx.Nearest else jump.target
        return None if target is None else self.leaps[target]


def _stops(board: Board, start: str, way: Way) -> tuple[Stop, ...]:
    path = board.path_of.get(start) or board.entrances[start]
    ends = board.route(start, 6, way).squares
    return tuple(end if end in board.path_of else (path.id, end) for end in ends)


def spots(board: Board) -> dict[str, Spot]:
    found = {square.id: Spot(board, square.id) for square in board.border}
    for square, path in board.path_of.items():
        found[square] = Spot(board, square, found[str(path.entrance)])
    # Squares that take the same cards share one table, which then stays in the processor's cache.
    alike: dict[tuple[int, fx.Hold | None], Steps] = {}
    for spot in found.values():
        spot.steps = alike.setdefault((spot.dice, spot.hold), spot.steps)
    return found


def choices(board: Board, action: fx.Action) -> list[str | None]:
    """What a card's `to` may be."""
    if isinstance(action, fx.Join) and action.path is None:
        return [str(path.entrance) for path in board.paths if not path.university]
    if isinstance(action, fx.GoTo) and action.square is None:
        return [square.id for square in board.border]
    return [None]


def jumps(board: Board, card: OpportunityCard) -> tuple[Jump, ...]:
    moves = [PlayOpportunity(card.id, to) for to in choices(board, card.action)]
    return tuple(_jump(board, move, card.action) for move in moves)


def _jump(board: Board, move: PlayOpportunity, action: fx.Action) -> Jump:
    target = move.to
    match action:
        case fx.Join(path=str(name)):
            target = board.border[board.path_named[name].entrance].id
        case fx.GoTo(square=int(square)):
            target = board.border[square].id
        case fx.Nearest(kind=kind):
            first, *others = [at for at, each in enumerate(board.border) if each.kind == kind]
            return Jump(move, action, not_from=-1 if others else first)
        case fx.GetOut():
            return Jump(move, action, ample=maxsize)
    if target is None:
        return Jump(move, action)
    path, shop = board.entrances.get(target), board.squares[target].effect(fx.Shop)
    shop = shop if shop and shop.compels else None
    paid, least, ample = isinstance(action, fx.Join) and action.expenses_paid, 0, 0
    if path and path.university:
        # It may have no degree left to give.
        least, ample = 0 if paid else path.fee, maxsize
    elif path and not paid:
        ample = path.fee
    elif shop:
        least = min((tier.price for tier in shop.tiers), default=shop.price)
        limited = shop.ware == "experience" or shop.up_to_salary or shop.tiers
        ample = maxsize if limited else least
    return Jump(move, action, target, path, paid, shop, least, ample, int(target))

"""A pack as it is read: numbered, checked and explained."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import force_setattr as fill

from . import effects as fx
from . import explain
from .board import Board, Path, Square

# What an offer can hold besides named cards.
ITEMS = ("cash", "loan", "policy", *fx.DECKS)
_BORDER_ONLY = (fx.Payday, fx.Station, fx.Hold, fx.Resort)
_PATH_ONLY = (fx.Backstab, fx.Advance)
_MOVING = (fx.Station, fx.ThrowAgain, fx.Advance, fx.Send, fx.Hold)


class Pack(Board, frozen=True):
    def __post_init__(self) -> None:
        _number(self)
        _check_board(self)
        for square in self.squares.values():
            fill(square, "kind", explain.kind_of(self, square))
            summary, explanation = explain.square_words(self, square)
            fill(square, "summary", summary)
            fill(square, "explanation", explanation)
        _check_cards(self)
        for card in self.opportunity:
            fill(card, "explanation", explain.opportunity_words(self, card.action))
        for other in self.experience:
            fill(other, "explanation", explain.experience_words(other))


def _number(board: Board) -> None:
    for at, square in enumerate(board.border):
        fill(square, "id", str(at))
    for path in board.paths:
        for at, square in enumerate(path.squares, 1):
            fill(square, "id", f"{path.id}-{at}")
        for at, square in enumerate(path.shortcut.squares if path.shortcut else (), 1):
            fill(square, "id", f"{path.id}-s{at}")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _distinct(what: str, names: Iterable[object]) -> None:
    for name, count in Counter(names).items():
        _require(count == 1, f"the {what} {name!r} is used twice")


def _check_board(board: Board) -> None:
    _distinct("path id", (path.id for path in board.paths))
    _distinct("path name", (path.name for path in board.paths))
    _distinct("entrance", (path.entrance for path in board.paths))
    _distinct("programme id", (programme.id for programme in board.programmes))
    _distinct("programme name", (programme.name for programme in board.programmes))
    effects = [effect for square in board.border for effect in square.effects]
    for kind in (fx.Payday, fx.Resort):
        count = sum(isinstance(effect, kind) for effect in effects)
        _require(count == 1, f"the border needs exactly one {kind.__name__}, not {count}")
    places = sorted(hold.place for hold in board.holds.values())
    _require(
        places == ["hospital", "unemployment"],
        "the border needs one Hold square for hospital and one for unemployment",
    )
    _require(effects.count(fx.Station()) != 1, "a Station needs another one to ride to")
    _require(
        3 * sum(isinstance(e, fx.Station | fx.ThrowAgain) for e in effects) <= len(board.border),
        "at most a third of the border may throw again, or a turn might never end",
    )
    _require(board.surrender_value <= board.premium, "a policy cannot sell for over its premium")
    for path in board.paths:
        _check_path(board, path)
    for square in board.squares.values():
        _check_square(board, square)


def _check_path(board: Board, path: Path) -> None:
    last = len(board.border) - 1
    _require(
        0 <= path.entrance <= last and 0 <= path.exit <= last,
        f"the entrance and exit of {path.name} must be border squares, 0 to {last}",
    )
    entrance = board.border[path.entrance]
    _require(
        not entrance.effects,
        f"the entrance of {path.name} has effects: it is square {entrance.id} ({entrance.label})."
        " If you added or removed a border square, renumber the entrances, exits and GoTo cards",
    )
    _require(
        path.programme in (None, *(programme.id for programme in board.programmes)),
        f"{path.name} asks for {path.programme!r}, which is not a programme",
    )
    _require(
        not (path.university and path.programme),
        f"{path.name} is a university, so no programme can waive its tuition",
    )
    _require(
        path.degrees <= len(board.degrees),
        f"{path.name} asks for {path.degrees} degrees, and a programme has {len(board.degrees)}",
    )
    _require(
        not path.shortcut or 1 <= path.shortcut.start < path.shortcut.end <= len(path.squares),
        f"the shortcut of {path.name} must lead forward between two of its squares",
    )


def _check_square(board: Board, square: Square) -> None:
    where = f"square {square.id} ({square.label})"
    misplaced = _BORDER_ONLY if square.id in board.path_of else _PATH_ONLY
    for at, effect in enumerate(square.effects, 1):
        name = type(effect).__name__
        _require(not isinstance(effect, misplaced), f"{name} cannot be used on {where}")
        _require(
            at == len(square.effects) or not isinstance(effect, _MOVING),
            f"{name} must be the last effect of {where}",
        )
        if isinstance(effect, fx.Station | fx.Hold):
            _require(len(square.effects) == 1, f"{where} is a {name}, so it can do nothing else")
        elif isinstance(effect, fx.Advance):
            leaves = board.route(square.id, effect.steps).completes
            _require(not leaves, f"the Advance on {where} must stay on its path")
        elif isinstance(effect, fx.Gain):
            _require(effect.parts(), f"the Gain on {where} gives nothing")
            _require(
                not effect.dice or len(effect.parts()) == 1,
                f"a Gain with dice gives one thing: use two on {where}",
            )
        elif isinstance(effect, fx.Bill):
            _require(
                bool(effect.amount) != bool(effect.percent),
                f"the Bill on {where} needs either an amount or a percent",
            )
        elif isinstance(effect, fx.Tax):
            _distinct(f"tax bracket of {where} above", (each.above for each in effect.brackets))
        elif isinstance(effect, fx.Shop):
            _require(effect == square.effect(fx.Shop), f"{where} has two Shops")
            _check_shop(board, effect, where)


def _check_shop(board: Board, shop: fx.Shop, where: str) -> None:
    _require(
        bool(shop.price) != bool(shop.tiers), f"the Shop on {where} needs either a price or tiers"
    )
    _distinct(f"tier of {where}", (tier.count for tier in shop.tiers))
    if shop.ware == "policy":
        _require(
            not shop.penalty, f"the Shop on {where} sells policies, so it cannot have a penalty"
        )
        counts = [tier.count for tier in shop.tiers] or [1]
        _require(
            all(shop.cost(count) >= count * board.surrender_value for count in counts),
            f"the Shop on {where} sells policies for less than the bank buys them back",
        )


def _check_cards(board: Board) -> None:
    cards = (*board.opportunity, *board.experience)
    _distinct("card id", (*ITEMS, *(card.id for card in cards)))
    _distinct("card label", (card.label for card in cards))
    kinds = {square.kind for square in board.border}
    for card in board.opportunity:
        match card.action:
            case fx.Join(path=str(path)):
                _require(path in board.path_named, f"card {card.id} leads to no path: {path!r}")
            case fx.GoTo(square=int(at)):
                _require(0 <= at < len(board.border), f"card {card.id} leads off the border: {at}")
            case fx.Nearest(kind=kind):
                _require(kind in kinds, f"card {card.id} needs a border square of kind {kind}")
    for other in board.experience:
        _require(bool(other.steps) != bool(other.wild), f"card {other.id} needs steps or wild")
        _distinct(f"wild throw of card {other.id}", other.wild)

"""Finds what would make a pack unplayable, and says where it is and how to mend it."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from breakroom.engine import PackFault
from breakroom.engine.text import did_you_mean

from . import effects as fx
from .board import Board, Path, Square
from .explain import kind_of

Where: TypeAlias = tuple[str | int, ...]
Faults: TypeAlias = Iterator[PackFault]

_BORDER_ONLY = (fx.Payday, fx.Station, fx.Hold, fx.Resort)
_PATH_ONLY = (fx.Backstab, fx.Advance)
_MOVING = (fx.Station, fx.ThrowAgain, fx.Advance, fx.Send, fx.Hold)


def check_pack(board: Board) -> None:
    found = list(faults(board))
    if len(found) > 1:
        raise ExceptionGroup("The pack cannot be played", found)
    if found:
        raise found[0]


def faults(board: Board) -> Faults:
    frame = [*_names(board), *_border(board)]
    for at, path in enumerate(board.paths):
        frame += _path(board, path, ("paths", at))
    yield from frame
    # Squares and cards are judged by the routes, which need a sound frame.
    if not frame:
        for where, square in _placed(board):
            yield from _square(board, square, where)
        yield from _cards(board)


def _placed(board: Board) -> Iterator[tuple[Where, Square]]:
    for at, square in enumerate(board.border):
        yield ("border", at), square
    for number, path in enumerate(board.paths):
        for at, square in enumerate(path.squares):
            yield ("paths", number, "squares", at), square
        for at, square in enumerate(path.shortcut.squares if path.shortcut else ()):
            yield ("paths", number, "shortcut", "squares", at), square


def _distinct(
    what: str, parts: Iterable[object], field: str, where: Where, taken: Iterable[object] = ()
) -> Faults:
    seen = set(taken)
    for at, part in enumerate(parts):
        if (name := getattr(part, field)) in seen:
            yield PackFault(f"the {what} {name!r} is used twice. Change one", (*where, at, field))
        seen.add(name)


def _names(board: Board) -> Faults:
    yield from _distinct("path id", board.paths, "id", ("paths",))
    yield from _distinct("path name", board.paths, "name", ("paths",))
    yield from _distinct("entrance", board.paths, "entrance", ("paths",))
    yield from _distinct("programme id", board.programmes, "id", ("programmes",))
    yield from _distinct("programme name", board.programmes, "name", ("programmes",))


def _border(board: Board) -> Faults:
    effects, where = [effect for square in board.border for effect in square.effects], ("border",)
    for kind in (fx.Payday, fx.Resort):
        if (count := sum(isinstance(effect, kind) for effect in effects)) != 1:
            fix = "Keep only one" if count else "Give a square that effect"
            yield PackFault(
                f"the border needs exactly one {kind.__name__}, not {count}. {fix}", where
            )
    if sorted(hold.place for hold in board.holds.values()) != ["hospital", "unemployment"]:
        yield PackFault(
            "the border needs one Hold square for hospital and one for unemployment."
            " Check the place of each Hold",
            where,
        )
    if effects.count(fx.Station()) == 1:
        yield PackFault("a Station needs another one to ride to. Add a second", where)
    if 3 * sum(isinstance(e, fx.Station | fx.ThrowAgain) for e in effects) > len(board.border):
        yield PackFault(
            "at most a third of the border may throw again, or a turn might never end."
            " Remove some Station or ThrowAgain effects",
            where,
        )
    if board.surrender_value > board.premium:
        yield PackFault(
            f"a policy cannot sell for over its premium. Make it {board.premium} or less",
            ("surrender_value",),
        )


def _path(board: Board, path: Path, where: Where) -> Faults:
    last, programmes = len(board.border) - 1, [programme.id for programme in board.programmes]
    for end, square in (("entrance", path.entrance), ("exit", path.exit)):
        if not 0 <= square <= last:
            yield PackFault(
                f"the entrance and exit of {path.name} must be border squares. Use 0 to {last}",
                (*where, end),
            )
    if 0 <= path.entrance <= last and (entrance := board.border[path.entrance]).effects:
        yield PackFault(
            f"the entrance of {path.name} has effects: it is square {entrance.id}"
            f" ({entrance.label}). If you added or removed a border square, renumber the"
            " entrances, exits and GoTo cards",
            (*where, "entrance"),
        )
    if path.programme not in (None, *programmes):
        fix = did_you_mean(path.programme, programmes) or " Add it to the programmes"
        yield PackFault(
            f"{path.name} asks for {path.programme!r}, which is not a programme.{fix}",
            (*where, "programme"),
        )
    if path.university and path.programme:
        yield PackFault(
            f"{path.name} is a university, so no programme can waive its tuition. Remove it",
            (*where, "programme"),
        )
    if path.degrees > (most := len(board.degrees)):
        yield PackFault(
            f"{path.name} asks for {path.degrees} degrees, and a programme has {most}."
            " Ask for fewer",
            (*where, "degrees"),
        )
    if path.shortcut and not 1 <= path.shortcut.start < path.shortcut.end <= len(path.squares):
        yield PackFault(
            f"the shortcut of {path.name} must lead forward between two of its squares."
            f" Use a start and a later end from 1 to {len(path.squares)}",
            (*where, "shortcut"),
        )


def _square(board: Board, square: Square, where: Where) -> Faults:
    for at, effect in enumerate(square.effects):
        here = (*where, "effects", at)
        if fault := _misplaced(board, square, at) or _misused(board, square, effect):
            yield PackFault(fault, here)
        if isinstance(effect, fx.Tax):
            what = f"tax bracket of {_called(square)} above"
            yield from _distinct(what, effect.brackets, "above", (*here, "brackets"))
        elif isinstance(effect, fx.Shop):
            what = f"tier of {_called(square)}"
            yield from _distinct(what, effect.tiers, "count", (*here, "tiers"))


def _called(square: Square) -> str:
    return f"square {square.id} ({square.label})"


def _misplaced(board: Board, square: Square, at: int) -> str | None:
    effect, on, inside = square.effects[at], _called(square), square.id in board.path_of
    name = type(effect).__name__
    if isinstance(effect, _BORDER_ONLY if inside else _PATH_ONLY):
        return f"{name} cannot be used on {on}. Move it to {'the border' if inside else 'a path'}"
    if at < len(square.effects) - 1 and isinstance(effect, _MOVING):
        return f"{name} must be the last effect of {on}. Move it to the end"
    if isinstance(effect, fx.Station | fx.Hold) and len(square.effects) > 1:
        return f"{on} is a {name}, so it can do nothing else. Remove its other effects"
    return None


def _misused(board: Board, square: Square, effect: fx.Effect) -> str | None:
    on = _called(square)
    match effect:
        case fx.Advance() if board.route(square.id, effect.steps).completes:
            return f"the Advance on {on} must stay on its path. Use fewer steps"
        case fx.Gain() if not effect.parts:
            return f"the Gain on {on} gives nothing. Set happiness, fame, cash or salary"
        case fx.Gain() if effect.dice and len(effect.parts) > 1:
            return f"a Gain with dice gives one thing: use two on {on}"
        case fx.Bill() if bool(effect.amount) == bool(effect.percent):
            return f"the Bill on {on} needs either an amount or a percent. Set just one"
        case fx.Shop() if effect != square.effect(fx.Shop):
            return f"{on} has two Shops. Remove one"
        case fx.Shop() if bool(effect.price) == bool(effect.tiers):
            return f"the Shop on {on} needs either a price or tiers. Set just one"
        case fx.Shop(ware="policy", penalty=1):
            return f"the Shop on {on} sells policies, so it cannot have a penalty. Remove it"
        case fx.Shop(ware="policy"):
            counts = [tier.count for tier in effect.tiers] or [1]
            if any(effect.cost(count) < count * board.surrender_value for count in counts):
                return (
                    f"the Shop on {on} sells policies for less than the bank buys them back."
                    f" Charge at least {board.surrender_value} each"
                )
    return None


def _cards(board: Board) -> Faults:
    ids, labels = (*fx.ITEMS, *board.opportunities), [card.label for card in board.opportunity]
    yield from _distinct("card id", board.opportunity, "id", ("opportunity",), fx.ITEMS)
    yield from _distinct("card id", board.experience, "id", ("experience",), ids)
    yield from _distinct("card label", board.opportunity, "label", ("opportunity",))
    yield from _distinct("card label", board.experience, "label", ("experience",), labels)
    for at, card in enumerate(board.opportunity):
        if fault := astray(board, card.action):
            yield PackFault(f"card {card.id} {fault}", ("opportunity", at, "action"))
    for at, other in enumerate(board.experience):
        if bool(other.steps) == bool(other.wild):
            fault = f"card {other.id} needs steps or wild. Set just one"
            yield PackFault(fault, ("experience", at, "steps"))
        if len(set(other.wild)) < len(other.wild):
            fault = f"a wild throw of card {other.id} is used twice. List each once"
            yield PackFault(fault, ("experience", at, "wild"))
        if other.two_way and other.steps < 0:
            fault = f"card {other.id} is two-way, so its steps cannot be negative. Drop the minus"
            yield PackFault(fault, ("experience", at, "steps"))


def astray(board: Board, action: fx.Action) -> str | None:
    """Why a card that does this would lead nowhere."""
    match action:
        case fx.Join(path=str(path)) if path not in board.path_named:
            fix = did_you_mean(path, board.path_named) or f" Use {', '.join(board.path_named)}"
            return f"leads to no path: {path!r}.{fix}"
        case fx.GoTo(square=int(at)) if not 0 <= at < len(board.border):
            return f"leads off the border: {at}. Use 0 to {len(board.border) - 1}"
        case fx.Nearest(kind=kind) if all(kind_of(board, each) != kind for each in board.border):
            return f"needs a border square of kind {kind}. Add one, or remove the card"
    return None

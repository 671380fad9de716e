"""Success Formulas: choosing them, drawing them and meeting them."""

from collections.abc import Sequence
from functools import cache
from typing import get_args

from breakroom.engine import Chance, Flow, Form, IllegalMove, Move, Number, Sealed, Voice, seal

from . import events
from .board import Split
from .moves import SetFormula
from .options import Preset
from .state import World


def scaled(points: int, shares: Sequence[int]) -> Split:
    """The points split in these proportions, with anything left over going to cash."""
    happiness, fame = (points * share // sum(shares) for share in shares[1:])
    return Split(points - happiness - fame, happiness, fame)


def preset(points: int, name: Preset) -> Split:
    return scaled(points, [int(share) for share in name.split("/")])


def drawn(points: int, chance: Chance) -> Split:
    cash = chance.card(points) + 1
    fame = chance.card(points - cash) + 1 if cash < points else 0
    return Split(cash, points - cash - fame, fame)


def progress(points: Split, formula: Split) -> int:
    """The points that count: a surplus in one part does not fill another."""
    return sum(map(min, points.parts, formula.parts))


def lacking(points: Split, formula: Split) -> Split:
    return Split(
        max(formula.cash - points.cash, 0),
        max(formula.happiness - points.happiness, 0),
        max(formula.fame - points.fame, 0),
    )


def is_met(points: Split, formula: Split) -> bool:
    return progress(points, formula) == sum(formula.parts)


def _write(world: World, seat: int, formula: Split) -> None:
    world.state.players[seat].formula = formula
    world.emit(events.FormulaWritten(seat))
    world.emit(events.FormulaShown(formula, common=False), to=(seat,))


@cache
def _suggestions(points: int) -> tuple[SetFormula, ...]:
    splits = [preset(points, name) for name in get_args(Preset)]
    splits += [scaled(points, shares) for shares in ((1, 1, 1), (1, 2, 1), (1, 1, 2))]
    return tuple(SetFormula(*split.parts) for split in dict.fromkeys(splits))


class ChooseFormula(Sealed, frozen=True):
    """The listed answers are the book's three suggestions, then a few of ours."""

    points: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _suggestions(self.points)

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, SetFormula):
            self.refuse(world, seat, move)
        parts = (move.cash, move.happiness, move.fame)
        if min(parts) < 0 or sum(parts) != self.points:
            raise IllegalMove(f"A formula is three numbers, 0 or more, adding up to {self.points}.")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        labels = {"cash": "Cash, in thousands", "happiness": "Happiness", "fame": "Fame"}
        fields = tuple(Number(name, label, 0, self.points) for name, label in labels.items())
        return [Form("Write your own", self.moves(world, seat)[0], fields)]

    def keep(self, world: World, seat: int, move: SetFormula) -> None:
        _write(world, seat, Split(move.cash, move.happiness, move.fame))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Split {self.points:,} points into your secret Success Formula"

    def doing(self, world: World, voice: Voice) -> str:
        return "writing a Success Formula"


def is_secret(world: World) -> bool:
    return world.options.formula in ("secret", "random")


def settle(world: World) -> Flow[None]:
    options, seats = world.options, tuple(range(world.players))
    if options.formula == "secret":
        yield from seal(ChooseFormula(seats, options.points))
    elif options.formula == "random":
        for seat in seats:
            _write(world, seat, drawn(options.points, world.chance))
    else:
        if options.formula == "random_shared":
            formula = drawn(options.points, world.chance)
        elif options.common_parts:
            formula = Split(*options.common_parts)
        else:
            formula = preset(options.points, options.common_preset)
        for player in world.state.players:
            player.formula = formula
        world.emit(events.FormulaShown(formula, common=True))

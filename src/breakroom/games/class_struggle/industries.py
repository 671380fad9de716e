"""What each square that can be owned offers, worked out once for a pack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from breakroom.engine import Lot

from .board import OUTPUTS, Site
from .moves import Buy, Produce, Work
from .resources import Lots, Resource, as_cards, as_lots

if TYPE_CHECKING:
    from .components import Pack


class Opening(Struct, frozen=True):
    """One way to use a square."""

    move: Work | Produce | Buy
    cost: Lots
    gain: Lots
    # The cost again, as it is quickest to check.
    needs: tuple[tuple[Resource, int], ...]
    cards: int
    buys: bool


class Industry(Struct, frozen=True):
    work: Opening
    produce: Opening | None
    buy: Opening
    dividend: Lots
    trap: bool
    # True if what it yields could win the game, so that a winner must be looked for.
    decisive: bool


def _opening(move: Work | Produce | Buy, cost: Lots, gain: Lot) -> Opening:
    needs = as_cards(cost)
    return Opening(
        move, cost, (gain,), tuple(needs.items()), sum(needs.values()), isinstance(move, Buy)
    )


def industry(pack: Pack, site: Site) -> Industry:
    output, recipe = OUTPUTS[site.kind], pack.recipes.get(site.kind)
    return Industry(
        work=_opening(Work(site.id), (), Lot(output)),
        produce=_opening(Produce(site.id), as_lots(recipe.inputs), Lot(output, recipe.makes))
        if recipe
        else None,
        buy=_opening(Buy(site.id), pack.cost(site.id), Lot(site.id)),
        dividend=(Lot(output),),
        trap=site.kind == "debt_trap",
        decisive=output in pack.decisive,
    )

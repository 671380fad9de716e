"""What each square offers and demands, worked out once for a pack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from breakroom.engine import Lot

from .board import OUTPUTS, Site
from .events import Change
from .moves import Buy, Produce, Resolve, Work
from .resources import Lots, Rank, Resource, as_cards, as_lots

if TYPE_CHECKING:
    from .components import Pack

MOST_PLAYERS = 8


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
    # What each class may do there while it has an owner, and while it has none.
    if_owned: dict[Rank, tuple[Opening, ...]]
    if_free: dict[Rank, tuple[Opening, ...]]
    # One dividend, as it is paid to each seat.
    dividends: tuple[tuple[Change], ...]
    trap: bool
    # True if what it yields could win the game, so that a winner must be looked for.
    decisive: bool


def _opening(move: Work | Produce | Buy, cost: Lots, gain: Lot) -> Opening:
    needs = as_cards(cost)
    return Opening(
        move, cost, (gain,), tuple(needs.items()), sum(needs.values()), isinstance(move, Buy)
    )


def industry(pack: Pack, site: Site) -> Industry:
    output, recipe, trap = OUTPUTS[site.kind], pack.recipes.get(site.kind), site.kind == "debt_trap"
    work = _opening(Work(site.id), (), Lot(output))
    buy = _opening(Buy(site.id), pack.cost(site.id), Lot(site.id))
    batch: tuple[Opening, ...] = ()
    if recipe:
        batch = (_opening(Produce(site.id), as_lots(recipe.inputs), Lot(output, recipe.makes)),)
    return Industry(
        work=work,
        produce=batch[0] if batch else None,
        buy=buy,
        if_owned={"lower": (work,), "middle": batch, "upper": batch},
        if_free={
            "lower": (work, buy),
            "middle": batch if trap else (*batch, buy),
            "upper": (*batch, buy),
        },
        dividends=tuple((Change(seat, work.gain),) for seat in range(MOST_PLAYERS)),
        trap=trap,
        decisive=output in pack.decisive,
    )


class Stop(Struct, frozen=True):
    """What any landing on a square brings."""

    # The adjacent industries.
    beside: tuple[str, ...]
    # What must be done there before the turn can end.
    duty: Work | Resolve | None
    # The ring's rate, on a square that is a Market or may become one.
    rate: int | None
    auction: bool
    # The squares stepped on from here, for each total of two dice.
    routes: dict[int, tuple[str, ...]]


def stop(pack: Pack, site: Site) -> Stop:
    duty: Work | Resolve | None = Work(site.id) if site.ring == "lower" else None
    if site.kind not in OUTPUTS or site.kind == "debt_trap":
        duty = Resolve(site.kind)
    return Stop(
        beside=tuple(square for square in site.adjacent if square in pack.industries),
        duty=duty,
        rate=pack.market_rates[site.ring] if site.kind in ("market", "auction") else None,
        auction=site.kind == "auction",
        routes={steps: route(pack, site, steps) for steps in range(2, 13)},
    )


def route(pack: Pack, start: Site, steps: int) -> tuple[str, ...]:
    ring = pack.rings[start.ring]
    return tuple([ring[(start.index + step + 1) % len(ring)].id for step in range(steps)])

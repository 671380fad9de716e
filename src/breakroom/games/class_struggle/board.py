"""The three nested rings: where each square lies and what it touches."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from .resources import BY_ID, RANKS, Rank, Resource, title

Kind: TypeAlias = Literal[
    "oil",
    "steel",
    "uranium",
    "rare_metal",
    "oil_power",
    "munitions",
    "microchips",
    "widgets",
    "hydro",
    "nuclear",
    "debt_trap",
    "struggle",
    "weapons",
    "computers",
    "automobiles",
    "green",
    "auction",
    "state_events",
    "world_events",
    "market",
    "mystery",
]

START = "L0"
BASIC_SQUARES: tuple[Kind, ...] = ("oil", "steel", "uranium", "rare_metal", "oil_power")
INTERMEDIATE_SQUARES: tuple[Kind, ...] = ("munitions", "microchips", "widgets")
ADVANCED_SQUARES: tuple[Kind, ...] = ("weapons", "computers", "automobiles")
PLANTS: tuple[Kind, ...] = ("oil_power", "hydro", "nuclear", "green")
# What each square that can be owned pays as a dividend.
OUTPUTS: dict[Kind, Resource] = {
    kind: "power" if kind in PLANTS else BY_ID[kind]
    for kind in (*BASIC_SQUARES, *INTERMEDIATE_SQUARES, *ADVANCED_SQUARES, *PLANTS)
} | {"debt_trap": "oil"}


class Square(Struct, frozen=True, forbid_unknown_fields=True):
    """Its id is the ring's initial and the index: L0, M11, U9."""

    ring: Rank
    index: int
    kind: Kind


class Site(Struct, frozen=True):
    """A square with its surroundings."""

    id: str
    ring: Rank
    index: int
    kind: Kind
    # The squares that share an edge with it in the next ring down.
    adjacent: tuple[str, ...]
    # Where a pawn goes on ranking up or down. In the last ring that way, the square itself.
    up: str
    down: str

    def __str__(self) -> str:
        return f"{kind_name(self.kind)} ({self.id})"


def kind_name(kind: Kind) -> str:
    if kind in PLANTS:
        return f"{title(kind)} Plant"
    return "Class Struggle" if kind == "struggle" else title(kind)


def square_id(ring: Rank, index: int) -> str:
    return f"{ring[0].upper()}{index}"


def _cell(square: Square, span: int) -> tuple[int, int]:
    """Row and column, on a grid that runs from 0 to `span`."""
    low = RANKS.index(square.ring)
    high = span - low
    side, step = divmod(square.index, high - low)
    return ((low, low + step), (low + step, high), (high, high - step), (high - step, low))[side]


def survey(squares: Sequence[Square]) -> dict[str, Site]:
    """Every square by its id, ring by ring and clockwise."""
    span = sum(square.ring == "lower" for square in squares) // 4
    ordered = sorted(squares, key=lambda square: (RANKS.index(square.ring), square.index))
    grid = {_cell(square, span): square_id(square.ring, square.index) for square in ordered}
    sites = {}
    for square, ((row, column), name) in zip(ordered, grid.items(), strict=True):
        depth = RANKS.index(square.ring)
        outward = {depth: -1, span - depth: 1} if depth else {}
        down, across = outward.get(row, 0), outward.get(column, 0)
        beside = {grid[row + down, column], grid[row, column + across]} - {name}
        inner = min(depth + 1, len(RANKS) - 1)
        up = grid[min(max(row, inner), span - inner), min(max(column, inner), span - inner)]
        adjacent = tuple(sorted(beside, key=lambda other: int(other[1:])))
        below = grid[row + down, column + across]
        sites[name] = Site(name, square.ring, square.index, square.kind, adjacent, up, below)
    return sites

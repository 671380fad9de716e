"""The eleven resources and the three classes, and how amounts of them are counted and worded."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from breakroom.engine import Item, Lot
from breakroom.engine.text import counted, listing

Resource: TypeAlias = Literal[
    "oil",
    "steel",
    "uranium",
    "rare_metal",
    "power",
    "munitions",
    "microchips",
    "widgets",
    "weapons",
    "computers",
    "automobiles",
]
Rank: TypeAlias = Literal["lower", "middle", "upper"]
Cards: TypeAlias = dict[Resource, int]
# Resource cards, or squares by their ids.
Lots: TypeAlias = tuple[Lot, ...]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
BASICS, INTERMEDIATES, ADVANCED = RESOURCES[:4], RESOURCES[5:8], RESOURCES[8:]
TIERS = (BASICS, INTERMEDIATES, ADVANCED)
RANKS: tuple[Rank, ...] = get_args(Rank)
BY_ID: dict[str, Resource] = {resource: resource for resource in RESOURCES}
# What a card counts for in a debt, in Basics.
WORTH: Cards = {r: 2**at for at, tier in enumerate(TIERS) for r in tier}
WORTH["power"] = 0

_UNCOUNTABLE = (*BASICS, "power", "munitions")
_GROUPS = {0: "Power", 1: "Basic", 2: "Intermediate", 4: "Advanced"}
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]


class Amount(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A debt or a prize whose kinds the player picks. Lower cards of equal worth may stand in."""

    basics: _Count = 0
    intermediates: _Count = 0
    advanced: _Count = 0
    # Lower cards stand in only for those that are lacking, which for a prize is none.
    strict: bool = False

    @property
    def worth(self) -> int:
        return self.basics + 2 * self.intermediates + 4 * self.advanced

    def __str__(self) -> str:
        parts = zip(
            (self.advanced, self.intermediates, self.basics),
            (("Advanced", "Advanced"), ("Intermediate",), ("Basic",)),
            strict=True,
        )
        return listing(counted(count, *nouns) for count, nouns in parts if count)


# What each member of a class pays for a lost struggle.
STAKES: dict[Rank, Amount] = {
    "lower": Amount(basics=1),
    "middle": Amount(intermediates=1),
    "upper": Amount(advanced=1, strict=True),
}


def as_lots(cards: Mapping[Resource, int], times: int = 1) -> Lots:
    kinds = RESOURCES if len(cards) > 1 else cards
    return tuple([Lot(r, cards[r] * times) for r in kinds if cards.get(r)])


def as_cards(some: Iterable[Lot]) -> Cards:
    """The resource cards among these lots."""
    cards: Cards = {}
    for lot in some:
        if resource := BY_ID.get(lot.item):
            cards[resource] = cards.get(resource, 0) + lot.count
    return cards


def squares_in(some: Iterable[Lot]) -> list[str]:
    return [lot.item for lot in some if lot.item not in BY_ID]


def lacking(hand: Mapping[Resource, int], cost: Mapping[Resource, int]) -> Cards:
    return {r: count - hand[r] for r, count in cost.items() if count > hand[r]}


def after(hand: Cards, lost: Iterable[Lot], gained: Iterable[Lot]) -> Cards:
    """The hand as a deal would leave it."""
    hand = dict(hand)
    for sign, some in ((-1, lost), (1, gained)):
        for resource, count in as_cards(some).items():
            hand[resource] += sign * count
    return hand


def title(resource: str) -> str:
    return resource.replace("_", " ").title()


def class_name(rank: Rank) -> str:
    return f"{rank.title()} Class"


@lru_cache(maxsize=1024)
def some_of(resource: str, count: int) -> str:
    """'1 Widget', '2 Widgets', '2 Oil'."""
    singular = count == 1 and resource not in _UNCOUNTABLE
    return f"{count:,} {title(resource).removesuffix('s') if singular else title(resource)}"


def plainly(some: Iterable[Lot]) -> str:
    """'2 Oil and L5'."""
    return listing(some_of(x.item, x.count) if x.item in BY_ID else x.item for x in some)


@lru_cache(maxsize=1024)
def _card_item(resource: Resource, most: int) -> Item:
    return Item(resource, title(resource), most, group=_GROUPS[WORTH[resource]])


def card_items(most: Mapping[Resource, int]) -> tuple[Item, ...]:
    """Resource cards as the blanks of a form."""
    return tuple([_card_item(resource, count) for resource, count in most.items() if count])


@lru_cache(maxsize=256)
def any_cards(most: int) -> tuple[Item, ...]:
    """The blanks for a hand of which only the size is known."""
    return card_items(dict.fromkeys(RESOURCES, most))

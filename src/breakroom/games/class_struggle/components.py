"""The pack: board, recipes, prices, victories and cards. pack/cards.toml explains the effects."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from breakroom import engine
from breakroom.engine import Lot
from breakroom.engine.text import listing

from .board import BASIC_SQUARES, INTERMEDIATE_SQUARES, OUTPUTS, Kind, Site, Square, survey
from .industries import Industry, industry
from .resources import BY_ID, RANKS, Amount, Cards, Lots, Rank, Resource, some_of

DeckId: TypeAlias = Literal["lower", "middle", "upper", "state", "world"]
DECKS: tuple[DeckId, ...] = get_args(DeckId)
Who: TypeAlias = Literal["drawer", "everyone", "lower", "middle", "upper"]
KeptUse: TypeAlias = Literal["guard", "loan", "hedge"]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=100)]
Name: TypeAlias = Annotated[str, Meta(min_length=1)]
Small: TypeAlias = Annotated[int, Meta(ge=0, le=100)]


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class _Effect(_Part, frozen=True, tag=True):
    pass


class Prize(_Effect, frozen=True):
    amount: Amount
    who: Who = "drawer"


class Levy(_Effect, frozen=True):
    amount: Amount = Amount()
    who: Who = "drawer"
    basic_per: tuple[Kind, ...] = ()
    intermediate_per: tuple[Kind, ...] = ()


class LoseStakes(_Effect, frozen=True):
    pass


class Grant(_Effect, frozen=True):
    cards: dict[Resource, Positive]


class Dividend(_Effect, frozen=True):
    squares: tuple[Kind, ...]
    count: Positive = 1


class BuyBack(_Effect, frozen=True):
    rates: dict[Resource, dict[Resource, Positive]]


class Steal(_Effect, frozen=True):
    victims: tuple[Rank, ...]


class Speculate(_Effect, frozen=True):
    most: Positive
    doubles: tuple[int, ...]
    triples: tuple[int, ...]


class Advance(_Effect, frozen=True):
    to: Kind
    adjacent: bool = True


class Keep(_Effect, frozen=True):
    use: KeptUse


class Struggle(_Effect, frozen=True):
    against: Literal["lower", "middle"]


class Protect(_Effect, frozen=True):
    against: Literal["lower", "middle"]


Effect: TypeAlias = (
    Prize
    | Levy
    | LoseStakes
    | Grant
    | Dividend
    | BuyBack
    | Steal
    | Speculate
    | Advance
    | Keep
    | Struggle
    | Protect
)


class Card(_Part, frozen=True):
    name: Name
    deck: DeckId
    copies: Positive
    text: str
    effects: tuple[Effect, ...]


class Recipe(_Part, frozen=True):
    inputs: dict[Resource, Positive]
    makes: Positive = 1
    reconstructed: bool = False


class Price(_Part, frozen=True):
    resource: Resource
    cost: Positive
    resale: Positive


class Estate(_Part, frozen=True):
    """A count of the squares that decide class."""

    basic: Small
    intermediate: Small

    def short_of(self, needed: "Estate") -> "Estate":
        return Estate(
            max(needed.basic - self.basic, 0), max(needed.intermediate - self.intermediate, 0)
        )


class Victory(_Part, frozen=True):
    name: Name
    per_player: Annotated[dict[Resource, Positive], Meta(min_length=1)]
    minimum: Positive = 1
    # The target in the short game, which a coup does without.
    short: Small = 0
    coup: bool = False


class Pack(engine.Pack, frozen=True):
    squares: Annotated[tuple[Square, ...], Meta(max_length=240)]
    flags: Positive
    loan: Positive
    repayment: Positive
    market_rates: dict[Rank, Annotated[int, Meta(ge=2, le=100)]]
    requirements: dict[Rank, Estate]
    recipes: dict[Kind, Recipe]
    prices: dict[Kind, Price]
    victories: tuple[Victory, ...]
    cards: dict[str, Card]
    # Of the board. Each recipe speaks for itself.
    reconstructed: bool = True

    @cached_property
    def sites(self) -> dict[str, Site]:
        return survey(self.squares)

    @cached_property
    def rings(self) -> dict[Rank, list[Site]]:
        return {rank: [s for s in self.sites.values() if s.ring == rank] for rank in RANKS}

    @cached_property
    def parts(self) -> dict[Resource, Cards]:
        """What liquidating each Intermediate and Advanced card returns."""
        return {
            OUTPUTS[kind]: {r: count for r, count in recipe.inputs.items() if r != "power"}
            for kind, recipe in self.recipes.items()
            if OUTPUTS[kind] != "power"
        }

    @cached_property
    def industries(self) -> dict[str, Industry]:
        return {s.id: industry(self, s) for s in self.sites.values() if s.kind in OUTPUTS}

    @cached_property
    def beside(self) -> dict[str, tuple[str, ...]]:
        """The industries adjacent to each square."""
        industries = self.industries.__contains__
        return {s.id: tuple(filter(industries, s.adjacent)) for s in self.sites.values()}

    @cached_property
    def ahead(self) -> dict[str, tuple[str, ...]]:
        """The squares clockwise from each: a whole lap, and no fewer than two dice can show."""
        return {
            site.id: tuple(
                ring[(site.index + step + 1) % len(ring)].id for step in range(max(len(ring), 12))
            )
            for ring in self.rings.values()
            for site in ring
        }

    @cached_property
    def lots(self) -> tuple[list[str], ...]:
        """What may come up for auction in the Lower ring, and in the Middle."""
        return tuple(
            [s.id for s in self.rings[rank] if s.kind in OUTPUTS and s.kind != "debt_trap"]
            for rank in RANKS[:2]
        )

    @cached_property
    def decisive(self) -> frozenset[str]:
        """The resources that count towards some victory."""
        return frozenset(r for victory in self.victories for r in victory.per_player)

    @cached_property
    def targets(self) -> dict[object, Any]:
        """Where `victory.targets` keeps its answers."""
        return {}

    @cached_property
    def _tiers(self) -> dict[str, str | None]:
        tiers = dict.fromkeys(BASIC_SQUARES, "basic") | dict.fromkeys(
            INTERMEDIATE_SQUARES, "intermediate"
        )
        return {site.id: tiers.get(site.kind) for site in self.sites.values()}

    def price(self, square: str) -> Price:
        return self.prices[self.sites[square].kind]

    def cost(self, square: str) -> Lots:
        return (Lot(self.price(square).resource, self.price(square).cost),)

    def resale(self, square: str) -> Lots:
        return (Lot(self.price(square).resource, self.price(square).resale),)

    def estate(self, squares: Iterable[str]) -> Estate:
        tiers = list(map(self._tiers.__getitem__, squares))
        return Estate(tiers.count("basic"), tiers.count("intermediate"))

    def rank(self, squares: Iterable[str]) -> Rank:
        """The class of whoever owns these squares."""
        estate = self.estate(squares)
        for rank in RANKS[:0:-1]:
            needed = self.requirements[rank]
            if estate.basic >= needed.basic and estate.intermediate >= needed.intermediate:
                return rank
        return "lower"

    def describe(self, some: Iterable[Lot]) -> str:
        """'2 Oil and Steel (L5)'."""
        return listing(
            some_of(lot.item, lot.count) if lot.item in BY_ID else str(self.sites[lot.item])
            for lot in some
        )

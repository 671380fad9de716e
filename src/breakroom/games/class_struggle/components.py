"""The pack: board, recipes, prices, victories and cards. pack/cards.toml explains the effects."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from breakroom import engine
from breakroom.engine import Item, Lot
from breakroom.engine.text import listing

from .board import BASIC_SQUARES, INTERMEDIATE_SQUARES, OUTPUTS, Kind, Site, Square, survey
from .industries import Industry, Stop, industry, stop
from .resources import (
    ADVANCED,
    BY_ID,
    INTERMEDIATES,
    RANKS,
    Amount,
    Cards,
    Lots,
    Rank,
    Resource,
    some_of,
)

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
        basic, intermediate = needed.basic - self.basic, needed.intermediate - self.intermediate
        return Estate(basic if basic > 0 else 0, intermediate if intermediate > 0 else 0)


class Standing(Struct, frozen=True):
    """Where some squares put their owner."""

    estate: Estate
    rank: Rank
    # The squares still wanted for each class above the Lower.
    lacks: dict[Rank, Estate]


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
    def by_kind(self) -> dict[Kind, set[str]]:
        sites = self.sites.values()
        return {site.kind: {s.id for s in sites if s.kind == site.kind} for site in sites}

    @cached_property
    def parts(self) -> dict[Resource, Cards]:
        """What liquidating each Intermediate and Advanced card returns."""
        return {
            OUTPUTS[kind]: {r: count for r, count in recipe.inputs.items() if r != "power"}
            for kind, recipe in self.recipes.items()
            if OUTPUTS[kind] != "power"
        }

    @cached_property
    def key_parts(self) -> dict[Resource, Resource]:
        """The Intermediate that each Advanced card is made from; the first, if there are more."""
        return {
            card: next(part for part in self.parts[card] if part in INTERMEDIATES)
            for card in ADVANCED
        }

    @cached_property
    def industries(self) -> dict[str, Industry]:
        return {s.id: industry(self, s) for s in self.sites.values() if s.kind in OUTPUTS}

    @cached_property
    def stops(self) -> dict[str, Stop]:
        return {site.id: stop(self, site) for site in self.sites.values()}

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
    def _tallies(self) -> dict[str, int]:
        """What each square adds to a sum that counts both kinds of an estate at once."""
        tiers = dict.fromkeys(BASIC_SQUARES, 1) | dict.fromkeys(
            INTERMEDIATE_SQUARES, len(self.squares)
        )
        return {site.id: tiers.get(site.kind, 0) for site in self.sites.values()}

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        return {}

    @cached_property
    def places(self) -> dict[str, int]:
        """Each square's place in the order of the board."""
        return {square: place for place, square in enumerate(self.sites)}

    @cached_property
    def items(self) -> dict[str, Item]:
        """Each square that can be owned, as a form lists it."""
        return {s: Item(s, str(self.sites[s]), 1, group="Squares") for s in self.industries}

    def price(self, square: str) -> Price:
        return self.prices[self.sites[square].kind]

    def cost(self, square: str) -> Lots:
        return (Lot(self.price(square).resource, self.price(square).cost),)

    def resale(self, square: str) -> Lots:
        price = self.price(square)
        return (Lot(price.resource, price.resale),)

    def standing(self, squares: Iterable[str]) -> Standing:
        tally = sum(map(self._tallies.__getitem__, squares))
        if tally not in self._standings:
            intermediate, basic = divmod(tally, len(self.squares))
            estate = Estate(basic, intermediate)
            lacks = {rank: estate.short_of(self.requirements[rank]) for rank in RANKS[1:]}
            reached = [rank for rank, short in lacks.items() if short == Estate(0, 0)]
            self._standings[tally] = Standing(estate, reached[-1] if reached else "lower", lacks)
        return self._standings[tally]

    def estate(self, squares: Iterable[str]) -> Estate:
        return self.standing(squares).estate

    def rank(self, squares: Iterable[str]) -> Rank:
        """The class of whoever owns these squares."""
        return self.standing(squares).rank

    def describe(self, some: Iterable[Lot]) -> str:
        """'2 Oil and Steel (L5)'."""
        return listing(
            some_of(lot.item, lot.count) if lot.item in BY_ID else str(self.sites[lot.item])
            for lot in some
        )

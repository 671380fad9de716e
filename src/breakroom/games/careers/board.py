"""The board and cards of an edition, and the routes that pieces take across it."""

from functools import cached_property
from sys import intern
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from breakroom import engine
from breakroom.engine.text import counted

from .career.character import LEVELS, Level
from .effects import (
    Action,
    Asset,
    Count,
    DeckName,
    Effect,
    Hold,
    Money,
    Part,
    Payday,
    Place,
    Price,
    Resort,
    Station,
    Throwing,
    Ware,
)

E = TypeVar("E")

# Which way a piece sets off: as it is going, into the path at its entrance, by the shortcut, or
# backward by a two-way card.
Way: TypeAlias = Literal["ahead", "enter", "shortcut", "back"]
Kind: TypeAlias = Literal[
    "payday",
    "opportunity",
    "station",
    "entrance",
    "hold",
    "resort",
    "shop",
    "casino",
    "danger",
    "backstab",
    "shortcut",
    "plain",
]
Id: TypeAlias = Annotated[str, Meta(pattern="^[a-z][a-z0-9-]{0,39}$")]
Name: TypeAlias = Annotated[str, Meta(min_length=1)]
Colour: TypeAlias = Annotated[str, Meta(pattern="^(#[0-9a-fA-F]{6})?$")]


class Square(Part, frozen=True):
    label: Name
    text: str = ""
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    # The rest is worked out when the pack is read. Ids are "12" on the border, "fmc-4" on a path
    # and "pfizer-s1" on a shortcut; `summary` fits on the square and `explanation` says it all.
    id: str = ""
    kind: Kind = "plain"
    summary: str = ""
    explanation: str = ""

    def effect(self, kind: type[E]) -> E | None:
        for effect in self.effects:
            if isinstance(effect, kind):
                return effect
        return None


class Shortcut(Part, frozen=True):
    """Leads from path square `start`, over its own squares if any, to path square `end`."""

    start: int
    end: int
    squares: tuple[Square, ...] = ()


class Path(Part, frozen=True):
    id: Id
    name: Name
    entrance: int
    exit: int
    fee: Money
    squares: Annotated[tuple[Square, ...], Meta(min_length=1, max_length=100)]
    shortcut: Shortcut | None = None
    university: bool = False
    # The degrees that waive the fee.
    programme: str | None = None
    degrees: Count = 1
    # Whether those degrees, or paying the fee, make a Pharmacist.
    licenses: bool = False
    # How the browser draws it. Left blank, it chooses.
    colour: Colour = ""
    icon: str = ""

    @property
    def all_squares(self) -> tuple[Square, ...]:
        return self.squares + (self.shortcut.squares if self.shortcut else ())


class Programme(Part, frozen=True):
    id: Id
    name: Name


class Degree(Part, frozen=True):
    name: Name
    salary: Money
    refunds_tuition: bool = False


class Split(Part, frozen=True, gc=False):
    """Cash points, Happiness and Fame: a Success Formula, or what a player has toward one."""

    cash: int
    happiness: int
    fame: int

    @property
    def parts(self) -> tuple[int, int, int]:
        return self.cash, self.happiness, self.fame


class Card(Part, frozen=True, kw_only=True):
    id: Id
    label: Name
    count: Count
    text: str = ""
    # Worked out when the pack is read.
    explanation: str = ""


class OpportunityCard(Card, frozen=True, kw_only=True):
    action: Action


class ExperienceCard(Card, frozen=True, kw_only=True):
    """Numbered, or `wild` for throws of so many dice. Backward cards need their house rule."""

    steps: Annotated[int, Meta(ge=-12, le=12)] = 0
    wild: tuple[Throwing, ...] = ()
    # Whether it may also be played backward.
    two_way: bool = False


class Words(Part, frozen=True):
    """What an edition calls things that no square names."""

    company: Name = "company"
    employee: Name = "employee"
    station: Name = "station"
    # On a card, before a company's name.
    join: Name = "Join"
    levels: Annotated[tuple[Name, ...], Meta(min_length=6, max_length=6)] = (
        "Entry Level",
        "Senior",
        "Manager",
        "Director",
        "VP",
        "C-Level",
    )
    # The fifth level, for those whose specialty is the law.
    partner: Name = "Partner"


class Look(Part, frozen=True):
    """How the browser draws the board. Left blank, it chooses."""

    ground: Colour = ""
    station_icon: str = ""


class Route(Struct, frozen=True, gc=False):
    """The squares that a move steps on, in order."""

    squares: tuple[str, ...]
    passes_payday: bool = False
    completes: Path | None = None


class Board(engine.Pack, frozen=True):
    currency: str
    starting_cash: Money
    starting_salary: Price
    premium: Price
    surrender_value: Money
    # The title of one who leaves Hospital freely and collects its fees.
    pharmacist: str
    retire_after: Count
    most_completion_cards: Count
    degrees: Annotated[tuple[Degree, ...], Meta(min_length=1)]
    programmes: Annotated[tuple[Programme, ...], Meta(min_length=1)]
    border: Annotated[tuple[Square, ...], Meta(min_length=13, max_length=200)]
    paths: Annotated[tuple[Path, ...], Meta(max_length=50)]
    opportunity: Annotated[tuple[OpportunityCard, ...], Meta(max_length=200)]
    experience: Annotated[tuple[ExperienceCard, ...], Meta(max_length=200)]
    title: Name = "Hi-Tech"
    words: Words = Words()
    look: Look = Look()

    @cached_property
    def squares(self) -> dict[str, Square]:
        inside = [square for path in self.paths for square in path.all_squares]
        return {square.id: square for square in (*self.border, *inside)}

    @cached_property
    def path_named(self) -> dict[str, Path]:
        return {path.id: path for path in self.paths}

    @cached_property
    def path_of(self) -> dict[str, Path]:
        """The path that each square inside the border belongs to."""
        return {square.id: path for path in self.paths for square in path.all_squares}

    @cached_property
    def entrances(self) -> dict[str, Path]:
        return {str(path.entrance): path for path in self.paths}

    @cached_property
    def fees(self) -> dict[str, int]:
        return {path.id: path.fee for path in self.paths}

    @cached_property
    def licensing(self) -> tuple[Path, ...]:
        return tuple(path for path in self.paths if path.licenses)

    @cached_property
    def opportunities(self) -> dict[str, OpportunityCard]:
        return {card.id: card for card in self.opportunity}

    @cached_property
    def experiences(self) -> dict[str, ExperienceCard]:
        return {card.id: card for card in self.experience}

    @cached_property
    def deck_of(self) -> dict[str, DeckName]:
        decks: dict[str, DeckName] = dict.fromkeys(self.opportunities, "opportunity")
        decks.update(dict.fromkeys(self.experiences, "experience"))
        return decks

    @cached_property
    def payday(self) -> str:
        return next(square.id for square in self.border if square.effect(Payday))

    @cached_property
    def resort(self) -> str:
        return next(square.id for square in self.border if square.effect(Resort))

    @cached_property
    def holds(self) -> dict[str, Hold]:
        return {square.id: hold for square in self.border if (hold := square.effect(Hold))}

    @cached_property
    def places(self) -> dict[Place, str]:
        return {hold.place: square for square, hold in self.holds.items()}

    def cards_in_play(self, deck: DeckName, backward: bool) -> tuple[Card, ...]:
        if deck == "opportunity":
            return self.opportunity
        return tuple(card for card in self.experience if backward or card.steps >= 0)

    # Routes

    @cached_property
    def _next(self) -> dict[tuple[str, Way], str]:
        size = len(self.border)
        links: dict[tuple[str, Way], str] = {
            (str(at), "ahead"): str((at + 1) % size) for at in range(size)
        }

        def lane(start: str, way: Way, squares: tuple[Square, ...], end: str) -> None:
            for square in [*(square.id for square in squares), end]:
                links[start, way] = square
                start, way = square, "ahead"

        for path in self.paths:
            lane(str(path.entrance), "enter", path.squares, str(path.exit))
            if cut := path.shortcut:
                lane(f"{path.id}-{cut.start}", "shortcut", cut.squares, f"{path.id}-{cut.end}")
        # Tables find an interned id without comparing its letters.
        return {link: intern(square) for link, square in links.items()}

    @cached_property
    def _previous(self) -> dict[str, str]:
        # The border and a path's main lane are linked first, so they win where two lanes join.
        return {after: before for (before, _), after in reversed(self._next.items())}

    @cached_property
    def _routes(self) -> dict[tuple[str, int, Way], Route]:
        return {}

    def leads(self, square: str, way: Way) -> bool:
        return (square, way) in self._next

    def dice(self, square: str, way: Way) -> int:
        """How many dice a piece throws to set off this way."""
        return 2 if way != "enter" and square not in self.path_of else 1

    def route(self, start: str, steps: int, way: Way = "ahead") -> Route:
        """The route of a throw or an Experience card."""
        key = (start, steps, way)
        if (route := self._routes.get(key)) is None:
            back = steps < 0 or way == "back"
            route = self._backward(start, abs(steps)) if back else self._forward(*key)
            self._routes[key] = route
        return route

    def _forward(self, start: str, steps: int, way: Way) -> Route:
        squares = [self._next[start, way]]
        while len(squares) < steps:
            squares.append(self._next[squares[-1], "ahead"])
        path = self.path_of.get(start) or self.path_of.get(squares[0])
        completes = None if squares[-1] in self.path_of else path
        return Route(tuple(squares), self.payday in squares[:-1], completes)

    def _backward(self, start: str, steps: int) -> Route:
        squares = [self._previous[start]]
        while len(squares) < steps and (squares[-1] in self.path_of) == (start in self.path_of):
            squares.append(self._previous[squares[-1]])
        return Route(tuple(squares))

    def anchor(self, square: str) -> int:
        """The border square that a jump is measured from: on a path, its entrance."""
        return self.path_of[square].entrance if square in self.path_of else int(square)

    def jump(self, start: str, target: str) -> Route:
        """The route forward round the border, for a card, a train or retirement."""
        if target in self.holds:
            return Route((target,))
        anchor = self.anchor(start)
        return self.route(str(anchor), (int(target) - anchor - 1) % len(self.border) + 1)

    def nearest(self, start: str, kind: Kind) -> str:
        ahead = self.route(str(self.anchor(start)), len(self.border)).squares
        return next(square for square in ahead if self.squares[square].kind == kind)

    @cached_property
    def rides(self) -> dict[str, Route]:
        """The route from each station to the next."""
        stations = [square.id for square in self.border if square.effect(Station)]
        return {start: self.jump(start, self.nearest(start, "station")) for start in stations}

    # Words

    def money(self, amount: int) -> str:
        return f"{'−' if amount < 0 else ''}{self.currency}{abs(amount):,}"

    def amount(self, what: Asset | Ware | DeckName, count: int) -> str:
        """'$500', '4♥', '2 Experience cards'."""
        match what:
            case "cash":
                return self.money(count)
            case "salary":
                return f"{self.money(count)} of salary"
            case "happiness" | "fame":
                return f"{count:,}{'♥' if what == 'happiness' else '★'}"
            case "policy":
                return counted(count, "policy", "policies")
        return counted(count, f"{what.capitalize()} card")

    def name(self, square: str) -> str:
        """'Rent', or 'FMC 4 (Bumper crop)'."""
        label, path = self.squares[square].label, self.path_of.get(square)
        return f"{path.name} {square.rpartition('-')[2].upper()} ({label})" if path else label

    def place_name(self, place: Place) -> str:
        return self.squares[self.places[place]].label

    def card(self, card: str) -> Card:
        return self.opportunities.get(card) or self.experiences[card]

    def card_name(self, card: str) -> str:
        """A card's label, with its deck where the label alone is only a number or a mark."""
        return f"{'Experience ' * (card in self.experiences)}{self.card(card).label}"

    def programme_name(self, programme: str) -> str:
        return next(each.name for each in self.programmes if each.id == programme)

    def company_of(self, programme: str) -> Path | None:
        return next((path for path in self.paths if path.programme == programme), None)

    def level_name(self, level: Level, specialty: str) -> str:
        partner = level == "vp" and specialty == "law"
        return self.words.partner if partner else self.words.levels[LEVELS.index(level)]

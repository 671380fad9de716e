"""The vocabulary of a pack: what a square can do, and what a card can do."""

import re
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Asset: TypeAlias = Literal["cash", "happiness", "fame", "salary"]
DeckName: TypeAlias = Literal["opportunity", "experience"]
DECKS: tuple[DeckName, ...] = ("opportunity", "experience")
# What an offer can hold besides named cards.
ITEMS = ("cash", "loan", "policy", *DECKS)
Place: TypeAlias = Literal["hospital", "unemployment"]
Ware: TypeAlias = Literal["happiness", "fame", "experience", "policy"]

# Payments round down to a note, and a point of cash or a step of salary is a thousand.
NOTE, POINT = 100, 1000

Money: TypeAlias = Annotated[int, Meta(ge=0, le=10_000_000, multiple_of=NOTE)]
Price: TypeAlias = Annotated[int, Meta(ge=NOTE, le=10_000_000, multiple_of=NOTE)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=100)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Total: TypeAlias = Annotated[int, Meta(ge=2, le=12)]
Dice: TypeAlias = Literal[0, 1, 2]
Throwing: TypeAlias = Literal[1, 2]

# Players’ own words reach terminals, which these would steer.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def share(amount: int, percent: int) -> int:
    """A percentage of some money, rounded down as every payment is."""
    return amount * percent // (100 * NOTE) * NOTE


def salary_share(salary: int, percent: int) -> int:
    """A percentage of a salary, rounded up as every new salary is."""
    return -(-salary * percent // (100 * POINT)) * POINT


def totals(dice: int) -> range:
    return range(dice, 6 * dice + 1)


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Any piece of a pack."""


class Tagged(Part, frozen=True, tag=True):
    """A piece that a pack picks by its `type`."""


class Gain(Tagged, frozen=True, dict=True):
    """With `dice`, each amount is multiplied by a throw: 1 is the book's ?, and 2 its ??."""

    happiness: Points = 0
    fame: Points = 0
    cash: Money = 0
    salary: Money = 0
    dice: Dice = 0

    @cached_property
    def parts(self) -> list[tuple[Asset, int]]:
        assets: tuple[Asset, ...] = ("happiness", "fame", "cash", "salary")
        return [(asset, amount) for asset in assets if (amount := getattr(self, asset))]


class Lose(Tagged, frozen=True):
    what: Asset
    percent: Percent

    def loss(self, held: int) -> int:
        if self.what == "salary":
            return max(held - max(salary_share(held, 100 - self.percent), POINT), 0)
        return share(held, self.percent) if self.what == "cash" else held * self.percent // 100


class Bill(Tagged, frozen=True):
    """A fixed `amount`, or a `percent` of salary or cash; with `dice`, times a throw."""

    amount: Money = 0
    percent: Percent = 0
    of: Literal["salary", "cash"] = "salary"
    dice: Dice = 0
    or_unemployment: bool = False

    def due(self, cash: int, salary: int, throw: int = 1) -> int:
        base = cash if self.of == "cash" else salary
        return self.amount * throw + share(base, self.percent * throw)


class Bracket(Part, frozen=True):
    above: Money
    percent: Percent


class Tax(Tagged, frozen=True):
    """A flat share of the whole salary, by the highest bracket that it is above."""

    brackets: Annotated[tuple[Bracket, ...], Meta(min_length=1)]

    def due(self, salary: int) -> int:
        reached = [(b.above, b.percent) for b in self.brackets if salary > b.above]
        return share(salary, max(reached, default=(0, 0))[1])


class Draw(Tagged, frozen=True):
    deck: DeckName
    count: Count = 1


class Favors(Tagged, frozen=True):
    """Take a random card from each other player."""

    deck: DeckName = "opportunity"


class Backstab(Tagged, frozen=True):
    cost: Points = 4
    harm: Points = 12


class Send(Tagged, frozen=True):
    to: Place


class LoseTurn(Tagged, frozen=True):
    pass


class ThrowAgain(Tagged, frozen=True):
    pass


class Advance(Tagged, frozen=True):
    steps: Annotated[int, Meta(ge=1, le=12)]


class Payday(Tagged, frozen=True):
    """Passing pays one salary, and landing pays this many."""

    salaries: Count = 2


class Station(Tagged, frozen=True):
    pass


class Hold(Tagged, frozen=True):
    """Holds a piece until a fee is paid, a throw frees it, or the numbered `card` is played."""

    place: Place
    fee_percent: Percent
    totals: Annotated[tuple[Total, ...], Meta(min_length=1)]
    card: Total
    doubles: bool = False

    def frees(self, faces: tuple[int, ...]) -> bool:
        return sum(faces) in self.totals or (self.doubles and faces[0] == faces[1])


class Resort(Tagged, frozen=True):
    """Where retirees go. A throw of `most` or less lets a piece stay for more Happiness."""

    happiness: Points
    most: Total


class Casino(Tagged, frozen=True):
    """Two dice: `lucky` wins the jackpot; below it loses, and above it wins, a die × `stake`."""

    lucky: Total
    jackpot: Money
    stake: Money

    def pays(self, total: int) -> int:
        """The jackpot, or the stake that a die then multiplies; a loss is negative."""
        if total == self.lucky:
            return self.jackpot
        return self.stake if total > self.lucky else -self.stake


class Tier(Part, frozen=True):
    count: Count
    price: Price


class Shop(Tagged, frozen=True):
    """Sells one of its `tiers`, or any number at `price` each. Buying none costs `penalty`."""

    ware: Ware
    price: Money = 0
    tiers: tuple[Tier, ...] = ()
    most: Count | None = None
    up_to_salary: bool = False
    penalty: Literal[0, 1] = 0

    @property
    def compels(self) -> bool:
        """Whether a player who comes by Opportunity card has to buy."""
        return self.ware in ("experience", "policy")

    def cost(self, count: int) -> int:
        for tier in self.tiers:
            if tier.count == count:
                return tier.price
        return count * self.price

    def counts(self, cash: int, salary: int, stock: int) -> range | list[int]:
        """How many may be bought. `stock` is the number of Experience cards left to draw."""
        budget = salary if self.up_to_salary and salary < cash else cash
        most = stock if self.ware == "experience" else budget
        if self.most and self.most < most:
            most = self.most
        if self.tiers:
            return [t.count for t in self.tiers if t.price <= budget and t.count <= most]
        affordable = budget // self.price
        return range(1, 1 + (affordable if affordable < most else most))


Effect: TypeAlias = (
    Gain
    | Lose
    | Bill
    | Tax
    | Draw
    | Favors
    | Backstab
    | Send
    | LoseTurn
    | ThrowAgain
    | Advance
    | Payday
    | Station
    | Hold
    | Resort
    | Casino
    | Shop
)


class Join(Tagged, frozen=True):
    """Go to a path's entrance and enter. With no `path`, to the company of the player's choice."""

    path: str | None = None
    expenses_paid: bool = False
    double_happiness: bool = False


class GoTo(Tagged, frozen=True):
    """Go to a border square, by its number. With none, to the one of the player's choice."""

    square: int | None = None


class Nearest(Tagged, frozen=True):
    """Go to the next square of this kind, and throw again once it has acted."""

    kind: Literal["station", "opportunity"]


class GetOut(Tagged, frozen=True):
    place: Place = "unemployment"


class ExtraTurn(Tagged, frozen=True):
    pass


Action: TypeAlias = Join | GoTo | Nearest | Favors | GetOut | ExtraTurn

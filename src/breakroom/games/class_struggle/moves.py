"""The moves of Class Struggle. Offers, and the answers to them, are the engine's."""

from breakroom.engine import Move, SideMove, Voice

from .board import OUTPUTS, Kind
from .resources import Lots, Rank, Resource, as_lots, class_name, plainly, some_of

_DUTIES: dict[Kind, str] = {
    "mystery": "Draw a Mystery card",
    "state_events": "Draw a State Event",
    "world_events": "Draw a World Event",
    "debt_trap": "Face the Debt Trap",
    "struggle": "Start the Class Struggle",
    "auction": "Hold the auction",
}


class Roll(Move, frozen=True):
    """With `pause`, the turn waits after every step, even with nothing in reach, for trading."""

    pause: bool = False

    def __str__(self) -> str:
        return "Roll, then wait for me" if self.pause else "Roll"


class EndTurn(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    """Make no bid, name no price, play no card, start no struggle."""


class Work(Move, frozen=True):
    square: str

    def __str__(self) -> str:
        return f"Work at {self.square}"

    def tell(self, voice: Voice) -> str:
        return f"Work for {some_of(OUTPUTS[voice.pack.sites[self.square].kind], 1)}"


class Buy(Move, frozen=True):
    square: str

    def __str__(self) -> str:
        return f"Buy {self.square}"

    def tell(self, voice: Voice) -> str:
        return f"Buy {voice.pack.sites[self.square]} for {plainly(voice.pack.cost(self.square))}"


class Produce(Move, frozen=True):
    square: str

    def __str__(self) -> str:
        return f"Produce at {self.square}"

    def tell(self, voice: Voice) -> str:
        kind = voice.pack.sites[self.square].kind
        recipe = voice.pack.recipes[kind]
        made, inputs = some_of(OUTPUTS[kind], recipe.makes), plainly(as_lots(recipe.inputs))
        return f"Make {made} at {self.square} from {inputs}"


class Resolve(Move, frozen=True):
    """Do what the square that you stand on demands."""

    kind: Kind

    def __str__(self) -> str:
        return _DUTIES.get(self.kind, "Resolve the square")


class Exchange(Move, frozen=True):
    """Get `count` of one Basic from the Market, for `rate` of another apiece."""

    give: Resource
    get: Resource
    rate: int
    count: int = 1

    def __str__(self) -> str:
        paid = some_of(self.give, self.rate * self.count)
        return f"Exchange {paid} for {some_of(self.get, self.count)}"


class Liquidate(Move, frozen=True):
    resource: Resource
    count: int = 1

    def __str__(self) -> str:
        return f"Liquidate {some_of(self.resource, self.count)}"

    def tell(self, voice: Voice) -> str:
        return f"{self} into {plainly(as_lots(voice.pack.parts[self.resource], self.count))}"


class Sell(SideMove, frozen=True):
    """Sell a square to the bank."""

    square: str

    def __str__(self) -> str:
        return f"Sell {self.square} to the bank"

    def tell(self, voice: Voice) -> str:
        site, resale = voice.pack.sites[self.square], voice.pack.resale(self.square)
        return f"Sell {site} to the bank for {plainly(resale)}"


class Pay(Move, frozen=True):
    cards: Lots

    def __str__(self) -> str:
        return f"Pay {plainly(self.cards)}"


class GoBankrupt(Move, frozen=True):
    pass


class Take(Move, frozen=True):
    cards: Lots

    def __str__(self) -> str:
        return f"Take {plainly(self.cards)}"


class Borrow(Move, frozen=True):
    """With `waive`, a kept Debt Consolidation is spent in place of an IOU."""

    resource: Resource
    waive: bool = False

    def __str__(self) -> str:
        return f"Borrow {self.resource.replace('_', ' ')}{' with no IOU' * self.waive}"

    def tell(self, voice: Voice) -> str:
        terms = "spending my card" if self.waive else f"owing {voice.pack.repayment}"
        return f"Borrow {some_of(self.resource, voice.pack.loan)}, {terms}"


class Attack(Move, frozen=True):
    rank: Rank

    def __str__(self) -> str:
        return f"Attack the {class_name(self.rank)}"


class Rob(Move, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"Steal from seat {self.seat}"

    def tell(self, voice: Voice) -> str:
        return f"Steal from {voice.name(self.seat)}"


class PlayCard(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"Play {self.card.replace('_', ' ')}"

    def tell(self, voice: Voice) -> str:
        return f"Play {voice.pack.cards[self.card].name}"


class Stake(Move, frozen=True):
    cards: Lots

    def __str__(self) -> str:
        return f"Stake {plainly(self.cards)}"


class Vote(Move, frozen=True):
    yes: bool

    def __str__(self) -> str:
        return "Vote yes" if self.yes else "Vote no"


class PutUp(Move, frozen=True):
    square: str

    def __str__(self) -> str:
        return f"Auction {self.square}"

    def tell(self, voice: Voice) -> str:
        return f"Auction {voice.pack.sites[self.square]}"


class Bid(Move, frozen=True):
    resource: Resource
    count: int

    def __str__(self) -> str:
        return f"Bid {some_of(self.resource, self.count)}"


class OfferSquare(SideMove, frozen=True):
    """Ask the whole table for a price."""

    square: str

    def __str__(self) -> str:
        return f"Offer {self.square} to the table"


class NamePrice(Move, frozen=True):
    cards: Lots

    def __str__(self) -> str:
        return f"Offer {plainly(self.cards)}"


class SellTo(Move, frozen=True):
    """Take a price that was named for your square, or ask one for a Debt Trap that must go."""

    seat: int
    cards: Lots

    def __str__(self) -> str:
        return f"Sell to seat {self.seat} for {plainly(self.cards)}"

    def tell(self, voice: Voice) -> str:
        return f"Sell to {voice.name(self.seat)} for {plainly(self.cards)}"

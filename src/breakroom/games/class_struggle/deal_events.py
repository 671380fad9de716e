"""The events of auctions and trades."""

from typing import ClassVar

from breakroom.engine import Event, Terms, Voice

from .events import Dealing
from .resources import Lots, Resource, plainly, some_of


class AuctionOpened(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    square: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} puts {voice.pack.sites[self.square]} up for auction."


class BidMade(Event, frozen=True):
    beat: ClassVar[float] = 0.2
    seat: int
    resource: Resource
    count: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} bids {some_of(self.resource, self.count)}."


class Passed(Event, frozen=True):
    beat: ClassVar[float] = 0.05
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} passes."


class Unsold(Event, frozen=True):
    square: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.pack.sites[self.square]} is not sold."


class Offered(Event, frozen=True):
    beat: ClassVar[float] = 0.05
    terms: Terms

    def tell(self, voice: Voice) -> str:
        terms, describe = self.terms, voice.pack.describe
        by, to = voice.name(terms.by), voice.name(terms.to)
        if not terms.give:
            return f"{by} asks {to} for {describe(terms.take)} as a gift."
        price = f"for {describe(terms.take)}" if terms.take else "as a gift"
        return f"{by} offers {to} {describe(terms.give)} {price}."


class Declined(Event, frozen=True):
    beat: ClassVar[float] = 0.05
    terms: Terms

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.terms.to)} declines {voice.name(self.terms.by)}’s offer."


class Traded(Dealing, frozen=True):
    beat: ClassVar[float] = 0.2

    def tell(self, voice: Voice) -> str:
        shares = (
            f"{voice.name(change.seat)} gets {voice.pack.describe(change.gained)}"
            for change in self.changes
            if change.gained
        )
        return f"It is a deal: {', and '.join(shares)}."


class SquareOffered(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    square: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} offers {voice.pack.sites[self.square]} to the table."


class PriceNamed(Event, frozen=True):
    beat: ClassVar[float] = 0.2
    seat: int
    cards: Lots

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} would pay {plainly(self.cards)}."

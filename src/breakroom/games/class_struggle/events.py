"""What happens in a turn, and how it is told. Cards, struggles and deals have their own files."""

from typing import ClassVar

from msgspec import Struct

from breakroom.engine import Event, Voice
from breakroom.engine.text import listing

from .resources import RANKS, Amount, Lots, Rank, Resource, class_name, plainly, some_of, title


class Change(Struct, frozen=True, gc=False):
    """The cards and squares that one seat gained and lost."""

    seat: int
    gained: Lots = ()
    lost: Lots = ()


class Dealing(Event, frozen=True):
    """An event that moves cards or squares. The changes that a seat sees add up to its holdings."""

    beat: ClassVar[float] = 0.05
    # The player who acted comes first.
    changes: tuple[Change, ...]

    def _told(self, voice: Voice, deed: str) -> str:
        """`deed` may name the first change's {gained} and {lost}. The rest are dividends."""
        first, *others = self.changes
        deed = deed.format(gained=plainly(first.gained), lost=plainly(first.lost))
        shares = [f" {voice.name(c.seat)} gets {plainly(c.gained)} as owner." for c in others]
        return f"{voice.name(first.seat)} {deed}.{''.join(shares)}"


class TurnBegan(Event, frozen=True):
    beat: ClassVar[float] = 0.0
    heading: ClassVar[bool] = True
    seat: int
    round: int

    def tell(self, voice: Voice) -> str:
        return f"Round {self.round}: {voice.name(self.seat)}"


class Moved(Event, frozen=True):
    beat: ClassVar[float] = 0.2
    seat: int
    # Empty when a card moved the pawn.
    dice: tuple[int, ...]
    start: str
    end: str
    # Every square stepped on, `end` included.
    route: tuple[str, ...]

    def tell(self, voice: Voice) -> str:
        how = f"rolls {' + '.join(map(str, self.dice))}" if self.dice else "goes on"
        return f"{voice.name(self.seat)} {how} to {voice.pack.sites[self.end]}."


class Collected(Dealing, frozen=True):
    """A passive dividend."""

    square: str

    def tell(self, voice: Voice) -> str:
        return self._told(voice, f"collects {{gained}} for landing next to {self.square}")


class Worked(Dealing, frozen=True):
    square: str

    def tell(self, voice: Voice) -> str:
        return self._told(voice, "works for {gained}")


class Produced(Dealing, frozen=True):
    square: str

    def tell(self, voice: Voice) -> str:
        return self._told(voice, f"makes {{gained}} at {self.square} from {{lost}}")


class Bought(Dealing, frozen=True):
    beat: ClassVar[float] = 0.2
    square: str

    def tell(self, voice: Voice) -> str:
        return self._told(voice, f"buys {voice.pack.sites[self.square]} for {{lost}}")


class Sold(Dealing, frozen=True):
    beat: ClassVar[float] = 0.3
    square: str

    def tell(self, voice: Voice) -> str:
        site = voice.pack.sites[self.square]
        return self._told(voice, f"sells {site} to the bank for {{gained}}")


class Exchanged(Dealing, frozen=True):
    beat: ClassVar[float] = 0.05

    def tell(self, voice: Voice) -> str:
        return self._told(voice, "exchanges {lost} for {gained}")


class Liquidated(Dealing, frozen=True):
    beat: ClassVar[float] = 0.05

    def tell(self, voice: Voice) -> str:
        return self._told(voice, "liquidates {lost} into {gained}")


class RankChanged(Event, frozen=True):
    beat: ClassVar[float] = 0.5
    seat: int
    was: Rank
    now: Rank
    start: str
    end: str
    # One square for each ring entered.
    route: tuple[str, ...]

    def tell(self, voice: Voice) -> str:
        way = "rises" if RANKS.index(self.now) > RANKS.index(self.was) else "falls"
        site = voice.pack.sites[self.end]
        return f"{voice.name(self.seat)} {way} to the {class_name(self.now)}, on {site}."


class Borrowed(Dealing, frozen=True):
    beat: ClassVar[float] = 0.15
    iou: Resource | None

    def tell(self, voice: Voice) -> str:
        owed = f"an IOU for {some_of(self.iou, voice.pack.repayment)}" if self.iou else "no IOU"
        return self._told(voice, f"borrows {{gained}}, with {owed}")


class Forgiven(Event, frozen=True):
    seat: int
    iou: Resource

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} tears up the IOU for {title(self.iou)}."


def owed(amount: Amount, resource: Resource | None) -> str:
    return some_of(resource, amount.basics) if resource else str(amount)


class Charged(Event, frozen=True):
    beat: ClassVar[float] = 0.0
    seat: int
    amount: Amount
    resource: Resource | None

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} owes {owed(self.amount, self.resource)}."


class Paid(Dealing, frozen=True):
    def tell(self, voice: Voice) -> str:
        return self._told(voice, "pays {lost}")


class Took(Dealing, frozen=True):
    def tell(self, voice: Voice) -> str:
        return self._told(voice, "takes {gained}")


class WentBankrupt(Dealing, frozen=True):
    beat: ClassVar[float] = 1.5
    start: str
    end: str
    kept: tuple[str, ...]

    def tell(self, voice: Voice) -> str:
        seat, lost = self.changes[0].seat, self.changes[0].lost
        names = [plainly([lot]) for lot in lost] + [voice.pack.cards[c].name for c in self.kept]
        losing = f", losing {listing(names)}" if names else ""
        return f"{voice.name(seat)} is bankrupt and goes back to Start{losing}."

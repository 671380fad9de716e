"""The events of cards, votes and struggles."""

from typing import ClassVar, Literal

from msgspec import Struct

from breakroom.engine import Event, Voice

from .events import Change, Dealing
from .resources import Lots, Rank, class_name, plainly

_REASONS = {
    "no_victim": "there is nobody to steal from",
    "no_stake": "there is nothing to stake",
    "no_target": "with nobody to attack, the bill gets no vote",
    "no_one": "it touches nobody",
}


class CardDrawn(Event, frozen=True):
    beat: ClassVar[float] = 0.5
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        card = voice.pack.cards[self.card]
        return f"{voice.name(self.seat)} draws {card.name}: {card.text}"


class CardKept(Event, frozen=True):
    beat: ClassVar[float] = 0.0
    # None for a card that stays out to protect the Upper Class.
    seat: int | None
    card: str

    def tell(self, voice: Voice) -> str:
        name = voice.pack.cards[self.card].name
        if self.seat is None:
            return f"{name} now protects the Upper Class."
        return f"{voice.name(self.seat)} keeps {name}."


class CardPlayed(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} plays {voice.pack.cards[self.card].name}."


class Fizzled(Event, frozen=True):
    beat: ClassVar[float] = 0.1
    why: Literal["no_victim", "no_stake", "no_target", "no_one"]

    def tell(self, voice: Voice) -> str:
        return f"Nothing happens: {_REASONS[self.why]}."


class PaidOut(Dealing, frozen=True):
    """What a card gave, or bought back, with no choice for anyone."""

    beat: ClassVar[float] = 0.2

    def tell(self, voice: Voice) -> str:
        return " ".join(self._share(change, voice) for change in self.changes)

    def _share(self, change: Change, voice: Voice) -> str:
        price = f" for {plainly(change.lost)}" if change.lost else ""
        return f"{voice.name(change.seat)} gets {plainly(change.gained)}{price}."


class Targeted(Event, frozen=True):
    thief: int
    victim: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.thief)} tries to steal from {voice.name(self.victim)}."


class Stole(Event, frozen=True):
    beat: ClassVar[float] = 0.2
    reveals: ClassVar[bool] = True
    thief: int
    victim: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.thief)} steals a card from {voice.name(self.victim)}."


class SawStolen(Dealing, frozen=True):
    """For the thief and the victim alone."""

    def tell(self, voice: Voice) -> str:
        return f"The stolen card is {plainly(self.changes[0].gained)}."


class Speculated(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    stake: Lots
    dice: tuple[int, ...]
    # What the stake is multiplied by: 0, 2 or 3.
    times: int

    def tell(self, voice: Voice) -> str:
        outcome = {0: "a loss", 2: "doubled", 3: "tripled"}[self.times]
        dice = " + ".join(map(str, self.dice))
        return f"{voice.name(self.seat)} stakes {plainly(self.stake)} and rolls {dice}: {outcome}."


class Voted(Event, frozen=True):
    beat: ClassVar[float] = 0.05
    seat: int

    def tell(self, voice: Voice) -> str:
        return ""


class VotesRevealed(Event, frozen=True):
    beat: ClassVar[float] = 1.5
    reveals: ClassVar[bool] = True
    card: str
    ayes: tuple[int, ...]
    noes: tuple[int, ...]
    passed: bool

    def tell(self, voice: Voice) -> str:
        ayes, noes = (voice.names(side) if side else "nobody" for side in (self.ayes, self.noes))
        name, outcome = voice.pack.cards[self.card].name, "passes" if self.passed else "fails"
        return f"{name} {outcome}. For: {ayes}. Against: {noes}."


class Team(Struct, frozen=True):
    rank: Rank
    seats: tuple[int, ...]
    # Each member's dice, in the order of `seats`.
    dice: tuple[tuple[int, ...], ...]
    total: int


class Struggled(Event, frozen=True):
    beat: ClassVar[float] = 1.5
    attackers: Team
    defenders: Team
    winner: Rank
    # The card that was spent to void the result.
    protection: str | None

    def tell(self, voice: Voice) -> str:
        attackers, defenders = (
            f"{class_name(team.rank)} ({voice.names(team.seats)})"
            for team in (self.attackers, self.defenders)
        )
        score = f"{self.attackers.total} to {self.defenders.total}"
        text = f"The {attackers} attacks the {defenders}, and rolls {score}."
        text += f" The {class_name(self.winner)} wins"
        if self.protection:
            return f"{text}, but {voice.pack.cards[self.protection].name} is spent to void it."
        return f"{text}."


class HeldBack(Event, frozen=True):
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"The Lower Class stands together, but {voice.name(self.seat)} holds it back."


class Utopia(Event, frozen=True):
    beat: ClassVar[float] = 1.2
    rank: Rank

    def tell(self, voice: Voice) -> str:
        return f"Utopia! Everyone is {class_name(self.rank)}, so everyone gets a prize."

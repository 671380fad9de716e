"""What happens in Office Job, and how it is told."""

from typing import ClassVar, Literal, TypeAlias

from breakroom.engine import Event, Voice
from breakroom.engine.text import counted, listing

from .phrases import Verb
from .wording import RANKS

Cause: TypeAlias = Literal["card", "income", "perk"]

_HOLDS: dict[Verb, str] = {
    "nopromote": "cannot be promoted",
    "nodemote": "cannot be demoted",
    "shield": "cannot lose points",
    "income": "will gain points as each turn starts",
    "noability": "cannot delegate or use the perk",
    "suspend": "cannot count on a C-Suite Skill",
}


def _titles(cards: tuple[str, ...]) -> str:
    return listing(f"“{card}”" for card in cards)


class TurnBegan(Event, frozen=True):
    heading: ClassVar[bool] = True
    seat: int
    round: int

    def tell(self, voice: Voice) -> str:
        return f"Round {self.round}: {voice.name(self.seat)}"


class Drew(Event, frozen=True):
    """Seen only by the player who drew."""

    beat: ClassVar[float] = 0
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} draws “{self.card}”."


class DrewFromPile(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} takes the top card of the pile."


class PutBack(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return (
            f"{voice.name(self.seat)} draws “{self.card}” but already has a C-Suite Skill,"
            " so it goes on top of the pile."
        )


class Swapped(Event, frozen=True):
    beat: ClassVar[float] = 0.5
    reveals: ClassVar[bool] = True
    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} swaps “{self.card}” for the top of the pile."


class Reshuffled(Event, frozen=True):
    def tell(self, voice: Voice) -> str:
        return "The discards are shuffled to make a new pile."


class CardPlayed(Event, frozen=True):
    beat: ClassVar[float] = 1.3
    seat: int
    card: str
    target: int | None
    # Who delegated it.
    boss: int | None
    # True for a second C-Suite Skill.
    wasted: bool = False

    def tell(self, voice: Voice) -> str:
        name = voice.name(self.seat)
        aim = "" if self.target is None else f" on {voice.name(self.target)}"
        waste = " A second C-Suite Skill does nothing." if self.wasted else ""
        if self.boss is None:
            return f"{name} plays “{self.card}”{aim}.{waste}"
        return f"{voice.name(self.boss)} delegates: {name} plays “{self.card}”{aim}.{waste}"


class PerkUsed(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    target: int | None

    def tell(self, voice: Voice) -> str:
        aim = "" if self.target is None else f" on {voice.name(self.target)}"
        return f"{voice.name(self.seat)} uses the C-Suite perk{aim}."


class Scored(Event, frozen=True):
    seat: int
    change: int
    points: int
    cause: Cause

    def tell(self, voice: Voice) -> str:
        name = voice.name(self.seat)
        if not self.change:
            return f"{name} has no points to lose."
        change = f"{'gains' if self.change > 0 else 'loses'} {counted(abs(self.change), 'point')}"
        source = " from a card in play" if self.cause == "income" else ""
        return f"{name} {change}{source} and has {self.points}."


class Shielded(Event, frozen=True):
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"Nothing sticks to {voice.name(self.seat)}, who loses no points."


class RankChanged(Event, frozen=True):
    beat: ClassVar[float] = 0.9
    seat: int
    rank: int
    was: int

    def tell(self, voice: Voice) -> str:
        how = "is promoted" if self.rank > self.was else "drops"
        return f"{voice.name(self.seat)} {how} to {RANKS[self.rank]}."


class Held(Event, frozen=True):
    """A lasting effect begins."""

    seats: tuple[int, ...]
    verb: Verb
    amount: int

    def tell(self, voice: Voice) -> str:
        way = "higher" if self.amount > 0 else "lower"
        what = _HOLDS.get(self.verb) or f"will count as {counted(abs(self.amount), 'rank')} {way}"
        return f"While it is in play, {voice.names(self.seats)} {what}."


class Discarded(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[str, ...]
    why: Literal["random", "milled", "out"]

    def tell(self, voice: Voice) -> str:
        name, cards = voice.name(self.seat), _titles(self.cards)
        if self.why == "out":
            return f"{name} has no deck left, and discards {cards}."
        return f"{name} discards {cards} {'at random' if self.why == 'random' else 'off the deck'}."


class Took(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    victim: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} takes a card from {voice.name(self.victim)}’s hand."


class Taken(Event, frozen=True):
    """Seen only by the two players."""

    beat: ClassVar[float] = 0
    card: str

    def tell(self, voice: Voice) -> str:
        return f"It is “{self.card}”."


class Stocked(Event, frozen=True):
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"A card from the pile goes under {voice.name(self.seat)}’s deck."


class Peeked(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    victim: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} looks at {voice.name(self.victim)}’s hand."


class Saw(Event, frozen=True):
    """Seen only by the player who peeked."""

    beat: ClassVar[float] = 0
    victim: int
    cards: tuple[str, ...]

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.victim)} holds {_titles(self.cards)}."


class Fetched(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    reveals: ClassVar[bool] = True
    seat: int
    card: str | None

    def tell(self, voice: Voice) -> str:
        found = f"“{self.card}”" if self.card else "no C-Suite Skill"
        return f"{voice.name(self.seat)} finds {found} in the pile, and shuffles it."


class Cancelled(Event, frozen=True):
    beat: ClassVar[float] = 0.6
    seat: int
    owner: int
    card: str

    def tell(self, voice: Voice) -> str:
        whose = "their own" if self.owner == self.seat else f"{voice.name(self.owner)}’s"
        return f"{voice.name(self.seat)} discards {whose} “{self.card}” from play."


class Expired(Event, frozen=True):
    """Only for a card whose stay in play mattered."""

    seat: int
    card: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)}’s “{self.card}” runs out."

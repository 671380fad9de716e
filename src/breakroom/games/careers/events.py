"""What happens in Careers, and how it is told."""

from typing import ClassVar, Literal, TypeAlias

from breakroom.engine import Event, Terms, Voice
from breakroom.engine.text import listing

from .badges import Badge
from .board import Split
from .effects import Asset, DeckName, Ware
from .moves import badge_words, faces_words, formula_words, lots_words

# "dice" and "experience" step along the route; "card", "ride" and "retire" go round the border;
# "sent" and "bankrupt" go straight there.
How: TypeAlias = Literal[
    "dice", "experience", "advance", "card", "ride", "retire", "sent", "bankrupt"
]
Why: TypeAlias = Literal[
    "square", "salary", "payday", "raise", "stay", "refund", "backstab", "no_purchase"
]
Forfeit: TypeAlias = Literal["bankrupt", "no_purchase", "reorg"]
_WHY: dict[Why, str] = {
    "square": "",
    "salary": " in salary",
    "payday": " in salary and bonus",
    "raise": " at the annual review",
    "stay": " for staying on",
    "refund": " as a refund of tuition",
    "backstab": " in the backstabbing",
    "no_purchase": " for buying nothing",
}
_VERBS: dict[Asset, tuple[str, str]] = {
    "cash": ("pays", "collects"),
    "salary": ("takes a pay cut of", "gets a raise of"),
}


def _cards(voice: Voice, cards: tuple[str, ...]) -> str:
    return listing(f"“{voice.pack.card_name(card)}”" for card in cards)


class Act(Event, frozen=True):
    """An event whose sentence starts with one player's name."""

    seat: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} {self.does(voice)}."

    def does(self, voice: Voice) -> str:
        raise NotImplementedError


class FormulaWritten(Act, frozen=True):
    beat: ClassVar[float] = 0.1

    def does(self, voice: Voice) -> str:
        return "has a secret Success Formula"


class FormulaShown(Event, frozen=True):
    """To its owner alone, or to everyone if it is `common`."""

    reveals: ClassVar[bool] = True
    formula: Split
    common: bool

    def tell(self, voice: Voice) -> str:
        whose = "Everyone’s" if self.common else "Your"
        return f"{whose} Success Formula is {formula_words(voice.pack, self.formula)}."


class TurnBegan(Event, frozen=True):
    beat: ClassVar[float] = 0.2
    heading: ClassVar[bool] = True
    seat: int
    round: int
    extra: bool

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)}’s {'extra ' * self.extra}turn, round {self.round}"


class TurnLost(Act, frozen=True):
    """`now` is False when the penalty is given, and True when it is served."""

    now: bool

    def does(self, voice: Voice) -> str:
        return "sits this turn out" if self.now else "will miss the next turn"


class Threw(Act, frozen=True):
    beat: ClassVar[float] = 0.6
    faces: tuple[int, ...]

    def does(self, voice: Voice) -> str:
        return f"throws {faces_words(self.faces)}"


class PlayedCard(Act, frozen=True):
    beat: ClassVar[float] = 0.8
    deck: DeckName
    card: str
    # What a wild card was called.
    faces: tuple[int, ...] = ()

    def does(self, voice: Voice) -> str:
        call = f" as {faces_words(self.faces)}" if self.faces else ""
        return f"plays the {self.deck.capitalize()} card “{voice.pack.card(self.card).label}”{call}"


class Moved(Event, frozen=True):
    beat: ClassVar[float] = 1.0
    seat: int
    start: str
    route: tuple[str, ...]
    how: How
    faces: tuple[int, ...] = ()

    def tell(self, voice: Voice) -> str:
        verbs = {"ride": "rides to the next", "retire": "retires to", "sent": "is sent to"}
        verbs |= {"card": "goes to", "advance": "moves on to", "bankrupt": "starts over on"}
        end, verb = self.route[-1], verbs.get(self.how, "lands on")
        if self.how == "ride" and voice.pack.name(end) != voice.pack.name(self.start):
            verb = "rides to"
        aside = voice.pack.squares[end].text if end in voice.pack.path_of else ""
        return f"{voice.name(self.seat)} {verb} {voice.pack.name(end)}. {aside}".strip()


class Changed(Act, frozen=True):
    """A gain, or with a negative `amount` a payment or loss."""

    what: Asset
    amount: int
    why: Why

    def does(self, voice: Voice) -> str:
        verbs = _VERBS.get(self.what, ("loses", "gains"))
        amount = voice.pack.amount("cash" if self.what in _VERBS else self.what, abs(self.amount))
        return f"{verbs[self.amount > 0]} {amount}{_WHY[self.why]}"


class Drew(Act, frozen=True):
    reveals: ClassVar[bool] = True
    deck: DeckName
    count: int
    # The seat whose hand it came from, or None for the deck.
    source: int | None = None

    def does(self, voice: Voice) -> str:
        if not self.count:
            return f"finds no {self.deck.capitalize()} card left to draw"
        cards = voice.pack.amount(self.deck, self.count)
        if self.source is None:
            return f"draws {cards}"
        return f"takes {cards} from {voice.name(self.source)}"


class FoundNoFavors(Act, frozen=True):
    deck: DeckName

    def does(self, voice: Voice) -> str:
        return f"finds nobody with an {self.deck.capitalize()} card to take"


class Received(Act, frozen=True):
    """The faces of cards, for those who saw them change hands."""

    reveals: ClassVar[bool] = True
    cards: tuple[str, ...]

    def does(self, voice: Voice) -> str:
        return f"gets {_cards(voice, self.cards)}"


class Discarded(Act, frozen=True):
    reveals: ClassVar[bool] = True
    cards: tuple[str, ...]
    why: Forfeit = "bankrupt"

    def does(self, voice: Voice) -> str:
        reason = _WHY["no_purchase"] * (self.why == "no_purchase")
        return f"turns in {_cards(voice, self.cards)}{reason}"


class Entered(Act, frozen=True):
    path: str
    fee: int

    def does(self, voice: Voice) -> str:
        terms = f"for {voice.pack.money(self.fee)}" if self.fee else "free of charge"
        return f"enters {voice.pack.path_named[self.path].name} {terms}"


class Completed(Act, frozen=True):
    beat: ClassVar[float] = 0.6
    path: str
    trips: int

    def does(self, voice: Voice) -> str:
        return f"completes trip {self.trips} through {voice.pack.path_named[self.path].name}"


class Graduated(Act, frozen=True):
    beat: ClassVar[float] = 0.6
    programme: str
    degrees: int

    def does(self, voice: Voice) -> str:
        board = voice.pack
        degree = board.degrees[self.degrees - 1].name
        return f"graduates in {board.programme_name(self.programme)}: {degree}"


class Qualified(Act, frozen=True):
    privilege: Literal["pharmacist", "retirement"]

    def does(self, voice: Voice) -> str:
        if self.privilege == "pharmacist":
            return f"is now a {voice.pack.pharmacist}"
        return f"may now retire to {voice.pack.name(voice.pack.resort)} instead of throwing"


class Released(Act, frozen=True):
    square: str
    fee: int = 0
    pharmacist: int | None = None

    def does(self, voice: Voice) -> str:
        to = "" if self.pharmacist is None else f" to {voice.name(self.pharmacist)}"
        pays = f"pays {voice.pack.money(self.fee)}{to} and " if self.fee else ""
        return f"{pays}is free to leave {voice.pack.name(self.square)}"


class StillHeld(Act, frozen=True):
    square: str

    def does(self, voice: Voice) -> str:
        return f"stays in {voice.pack.name(self.square)}"


class ThrewDouble(Act, frozen=True):
    in_a_row: int

    def does(self, voice: Voice) -> str:
        if self.in_a_row < 3:
            return "has a double, and will take another turn"
        return "has a third double in a row"


class Bought(Act, frozen=True):
    ware: Ware
    count: int
    price: int

    def does(self, voice: Voice) -> str:
        return f"buys {voice.pack.amount(self.ware, self.count)} for {voice.pack.money(self.price)}"


class Claimed(Act, frozen=True):
    beat: ClassVar[float] = 0.7
    what: Asset
    amount: int
    renewed: bool

    def does(self, voice: Voice) -> str:
        board = voice.pack
        renews = f", and renews it for {board.money(board.premium)}" * self.renewed
        return f"uses a policy to keep {board.amount(self.what, self.amount)}{renews}"


class SoldPolicy(Act, frozen=True):
    price: int

    def does(self, voice: Voice) -> str:
        return f"sells a policy to the bank for {voice.pack.money(self.price)}"


class FellShort(Act, frozen=True):
    amount: int
    cash: int

    def does(self, voice: Voice) -> str:
        return f"owes {voice.pack.money(self.amount)} and has {voice.pack.money(self.cash)}"


class WentBankrupt(Act, frozen=True):
    beat: ClassVar[float] = 1.2

    def does(self, voice: Voice) -> str:
        return "is bankrupt, and keeps only degrees and completed trips"


class Confronted(Act, frozen=True):
    beat: ClassVar[float] = 0.7
    victim: int
    deed: Literal["backstab", "bump", "bargain", "spare"]

    def does(self, voice: Voice) -> str:
        deeds = {"backstab": "backstabs", "bump": "bumps", "bargain": "invites an offer from"}
        return f"{deeds.get(self.deed, 'spares')} {voice.name(self.victim)}"


class Introduced(Act, frozen=True):
    badge: Badge

    def does(self, voice: Voice) -> str:
        name = self.badge.name
        alias = f"{name}: " if name and name != voice.name(self.seat) else ""
        return f"plays as {alias}{badge_words(voice.pack, self.badge)}"


class Reported(Act, frozen=True):
    boss: int

    def does(self, voice: Voice) -> str:
        return f"reports to {voice.name(self.boss)}"


class LaidOff(Act, frozen=True):
    beat: ClassVar[float] = 1.0
    victim: int

    def does(self, voice: Voice) -> str:
        return f"lays off {voice.name(self.victim)}, with regret"


class Reorganised(Act, frozen=True):
    beat: ClassVar[float] = 1.0
    subordinates: tuple[int, ...]

    def does(self, voice: Voice) -> str:
        return f"announces a reorg, which hits {voice.names(self.subordinates)}"


class UsedPass(Act, frozen=True):
    beat: ClassVar[float] = 0.7

    def does(self, voice: Voice) -> str:
        return "uses the free pass"


class OfferedNothing(Act, frozen=True):
    def does(self, voice: Voice) -> str:
        return "offers nothing"


class Offered(Event, frozen=True):
    """Everyone's copy counts the cards. The two parties get a `private` one that names them."""

    beat: ClassVar[float] = 0.8
    terms: Terms
    private: bool = False

    def tell(self, voice: Voice) -> str:
        terms, board = self.terms, voice.pack
        by, to = voice.name(terms.by), voice.name(terms.to)
        give, take = lots_words(board, terms.give), lots_words(board, terms.take)
        aside = "Between you: " * self.private
        if not terms.give:
            return f"{aside}{by} asks {to} for {take}."
        return f"{aside}{by} offers {to} {give}{f' for {take}' if terms.take else ''}."


class Answered(Act, frozen=True):
    terms: Terms
    accepted: bool

    def does(self, voice: Voice) -> str:
        return f"{'accepts' if self.accepted else 'declines'} {voice.name(self.terms.by)}’s offer"


class Repaid(Act, frozen=True):
    to: int
    amount: int

    def does(self, voice: Voice) -> str:
        return f"repays {voice.pack.money(self.amount)} to {voice.name(self.to)}"


class ReachedCheckpoint(Act, frozen=True):
    beat: ClassVar[float] = 1.0
    points: int

    def does(self, voice: Voice) -> str:
        return f"is first to the checkpoint at {self.points:,} points"


class TimeCalled(Event, frozen=True):
    # Who may still finish a move.
    finishing: int | None

    def tell(self, voice: Voice) -> str:
        if self.finishing is None:
            return "Time is up."
        return f"Time is up. {voice.name(self.finishing)} finishes the move."


class OvertimeBegan(Event, frozen=True):
    beat: ClassVar[float] = 1.0
    heading: ClassVar[bool] = True
    period: int
    contenders: tuple[int, ...]

    def tell(self, voice: Voice) -> str:
        return f"Overtime {self.period}, between {voice.names(self.contenders)}"

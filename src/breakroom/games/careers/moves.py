"""The moves of Careers."""

from breakroom.engine import Lot, Move, SideMove, Voice
from breakroom.engine.text import listing

from .badges import Badge
from .board import Board, Split, Way
from .effects import POINT, Shop

_WAYS: dict[Way, str] = {
    "ahead": "",
    "enter": " into the path",
    "shortcut": " by the shortcut",
    "back": " backward",
}


def formula_words(board: Board, formula: Split) -> str:
    return f"{board.money(formula.cash * POINT)}, {formula.happiness:,}♥ and {formula.fame:,}★"


def badge_words(board: Board, badge: Badge) -> str:
    """'Director at Amazon (Engineer)'."""
    company = board.company_of(badge.specialty)
    where = f"at {company.name}" if company else f"in {board.programme_name(badge.specialty)}"
    title = f" ({badge.title})" if badge.title else ""
    return f"{board.level_name(badge.level, badge.specialty)} {where}{title}"


def faces_words(faces: tuple[int, ...]) -> str:
    return f"{sum(faces)} ({' + '.join(map(str, faces))})" if len(faces) > 1 else str(sum(faces))


def lots_words(board: Board, lots: tuple[Lot, ...]) -> str:
    return listing(_lot_words(board, lot) for lot in lots)


def _lot_words(board: Board, lot: Lot) -> str:
    match lot.item:
        case "loan":
            return f"a loan of {board.money(lot.count)}"
        case "cash" | "policy" | "opportunity" | "experience" as item:
            return board.amount(item, lot.count)
    return f"{board.amount(board.deck_of[lot.item], lot.count)} “{board.card(lot.item).label}”"


class SetFormula(Move, frozen=True):
    """Write down a Success Formula. `cash` is in points of a thousand."""

    cash: int
    happiness: int
    fame: int

    def __str__(self) -> str:
        return f"Aim for {self.cash} cash points, {self.happiness} Happiness and {self.fame} Fame"

    def tell(self, voice: Voice) -> str:
        return formula_words(voice.pack, Split(self.cash, self.happiness, self.fame))


class Throw(Move, frozen=True):
    pass


class Enter(Move, frozen=True):
    """Pay the fee at an entrance and throw one die."""

    path: str
    fee: int

    def __str__(self) -> str:
        return f"Enter {self.path} for {self.fee:,}"

    def tell(self, voice: Voice) -> str:
        terms = f"for {voice.pack.money(self.fee)}" if self.fee else "free"
        return f"Enter {voice.pack.path_named[self.path].name} {terms}"


class TakeShortcut(Move, frozen=True):
    """Throw one die along the shortcut."""

    def __str__(self) -> str:
        return "Take the shortcut"


class PlayExperience(Move, frozen=True):
    """Play a card instead of a throw. A wild card calls the `faces` of the dice."""

    card: str
    faces: tuple[int, ...] = ()
    way: Way = "ahead"

    def __str__(self) -> str:
        return self._words(self.card)

    def tell(self, voice: Voice) -> str:
        return self._words(f"Experience {voice.pack.card(self.card).label}")

    def _words(self, card: str) -> str:
        call = f" as {faces_words(self.faces)}" if self.faces else ""
        return f"Play {card}{call}{_WAYS[self.way]}"


class PlayOpportunity(Move, frozen=True):
    """`to` is the border square's id, for a card that leaves the choice to the player."""

    card: str
    to: str | None = None

    def __str__(self) -> str:
        return f"Play {self.card}" + (f" to square {self.to}" if self.to else "")

    def tell(self, voice: Voice) -> str:
        to = f" to {voice.pack.name(self.to)} ({self.to})" if self.to else ""
        return f"Play “{voice.pack.card(self.card).label}”{to}"


class Retire(Move, frozen=True):
    def tell(self, voice: Voice) -> str:
        return f"Retire to {voice.pack.name(voice.pack.resort)}"


class Pay(Move, frozen=True):
    """Pay to be released, or to keep a job. `to` is a Pharmacist's seat, or None for the bank."""

    amount: int
    to: int | None = None

    def __str__(self) -> str:
        return f"Pay {self.amount:,}" + ("" if self.to is None else f" to seat {self.to}")

    def tell(self, voice: Voice) -> str:
        to = "" if self.to is None else f" to {voice.name(self.to)}"
        return f"Pay {voice.pack.money(self.amount)}{to}"


class MoveOn(Move, frozen=True):
    """Move by the throw just made."""


class Stay(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    """Do not buy, gamble, claim, backstab, bump or plead."""

    def __str__(self) -> str:
        return "No, thanks"


class Buy(Move, frozen=True):
    """Buy `count` of what is sold on the square with id `shop`."""

    shop: str
    count: int

    def __str__(self) -> str:
        return f"Buy {self.count}"

    def tell(self, voice: Voice) -> str:
        board = voice.pack
        shop = board.squares[self.shop].effect(Shop)
        return f"Buy {board.amount(shop.ware, self.count)} for {board.money(shop.cost(self.count))}"


class Gamble(Move, frozen=True):
    pass


class Graduate(Move, frozen=True):
    programme: str

    def __str__(self) -> str:
        return f"Graduate in {self.programme}"

    def tell(self, voice: Voice) -> str:
        board = voice.pack
        opens = [path.name for path in board.paths if path.programme == self.programme]
        name: str = board.programme_name(self.programme)
        return f"{name} (for {listing(opens)})" if opens else name


class Discard(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"Give up {self.card}"

    def tell(self, voice: Voice) -> str:
        return f"Give up Experience {voice.pack.card(self.card).label}"


class Claim(Move, frozen=True):
    """Spend a policy to cancel a loss."""

    renew: bool = False

    def __str__(self) -> str:
        return "Use a policy and renew it" if self.renew else "Use a policy"

    def tell(self, voice: Voice) -> str:
        return str(self) + (f" for {voice.pack.money(voice.pack.premium)}" if self.renew else "")


class Resign(Move, frozen=True):
    """Go to Unemployment rather than pay."""

    def __str__(self) -> str:
        return "Leave rather than pay"

    def tell(self, voice: Voice) -> str:
        return f"Go to {voice.pack.place_name('unemployment')}"


class _AtRival(Move, frozen=True):
    seat: int

    def __str__(self) -> str:
        return self._words(f"seat {self.seat}")

    def tell(self, voice: Voice) -> str:
        return self._words(voice.name(self.seat))

    def _words(self, rival: str) -> str:
        raise NotImplementedError


class Stab(_AtRival, frozen=True):
    def _words(self, rival: str) -> str:
        return f"Backstab {rival}"


class Bump(_AtRival, frozen=True):
    def _words(self, rival: str) -> str:
        return f"Bump {rival}"


class Bargain(_AtRival, frozen=True):
    """Hear one offer before deciding whether to bump."""

    def _words(self, rival: str) -> str:
        return f"Ask {rival} for an offer"


class ReportTo(_AtRival, frozen=True):
    """Pick a boss from among several superiors."""

    def _words(self, rival: str) -> str:
        return f"Report to {rival}"


class LayOff(_AtRival, frozen=True):
    def _words(self, rival: str) -> str:
        return f"Lay off {rival}"


class Reorganise(Move, frozen=True):
    def __str__(self) -> str:
        return "Announce a reorg"


class UsePass(Move, frozen=True):
    """Leave Unemployment free, as a Senior or above may once in a match."""

    def __str__(self) -> str:
        return "Use your free pass"


class Plead(Move, frozen=True):
    """Offer something in return for not being bumped."""

    give: tuple[Lot, ...]

    def __str__(self) -> str:
        return f"Offer {listing(f'{lot.count:,} {lot.item}' for lot in self.give)} to stay"

    def tell(self, voice: Voice) -> str:
        return f"Offer {lots_words(voice.pack, self.give)}"


class SellPolicy(SideMove, frozen=True):
    def __str__(self) -> str:
        return "Sell a policy to the bank"

    def tell(self, voice: Voice) -> str:
        return f"{self} for {voice.pack.money(voice.pack.surrender_value)}"


class Repay(SideMove, frozen=True):
    to: int
    amount: int

    def __str__(self) -> str:
        return f"Repay {self.amount:,} to seat {self.to}"


class DeclareBankruptcy(SideMove, frozen=True):
    pass


THROW, PASS = Throw(), Pass()

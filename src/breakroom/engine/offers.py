"""Offers between two seats. A game supplies a Desk; the engine runs the haggling."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from breakroom.engine.data import Lot, Move, SideMove, Terms
from breakroom.engine.errors import IllegalMove
from breakroom.engine.forms import Form, Goods, Item
from breakroom.engine.questions import Flow, Question, ask
from breakroom.engine.text import Voice, listing

MAX_LOTS = 60


def lots(counts: Mapping[str, int]) -> tuple[Lot, ...]:
    """`{"oil": 2}` as lots, leaving out the zeros."""
    return tuple(Lot(item, count) for item, count in counts.items() if count)


def _plainly(some: tuple[Lot, ...]) -> str:
    return listing(f"{lot.count:,} {lot.item.replace('_', ' ')}" for lot in some)


class Offer(SideMove, frozen=True):
    """Offer `give` to seat `to` in return for `take`."""

    to: int
    give: tuple[Lot, ...] = ()
    take: tuple[Lot, ...] = ()

    def __str__(self) -> str:
        return f"Offer seat {self.to} {_plainly(self.give)} for {_plainly(self.take)}"


class Accept(Move, frozen=True):
    pass


class Decline(Move, frozen=True):
    pass


class Counter(Move, frozen=True):
    """Turn the offer down and propose to hand over `give` in return for `take` instead."""

    give: tuple[Lot, ...] = ()
    take: tuple[Lot, ...] = ()

    def __str__(self) -> str:
        return f"Counter with {_plainly(self.give)} for {_plainly(self.take)}"


def check_lots(some: tuple[Lot, ...]) -> None:
    """Refuse a list of lots that is malformed in any game."""
    if len(some) > MAX_LOTS:
        raise IllegalMove(f"At most {MAX_LOTS} kinds of thing can change hands at once.")
    if any(lot.count < 1 for lot in some):
        raise IllegalMove("Every amount must be at least 1.")
    if len({lot.item for lot in some}) < len(some):
        raise IllegalMove("List each kind of thing once, with its whole amount.")


class Desk(ABC):
    """What a game's players can trade, and how it changes hands."""

    @abstractmethod
    def check_terms(self, world: Any, terms: Terms) -> None:
        """Raise IllegalMove for terms that are wrong on public facts alone."""

    @abstractmethod
    def check_party(self, world: Any, terms: Terms, seat: int) -> None:
        """Raise IllegalMove if this party cannot do its side. Only that party hears why."""

    @abstractmethod
    def announce(self, world: Any, terms: Terms) -> None:
        """Log that the offer was made."""

    @abstractmethod
    def declined(self, world: Any, terms: Terms) -> None:
        """Log that it was turned down."""

    @abstractmethod
    def settle(self, world: Any, terms: Terms) -> None:
        """Hand everything over, and log it."""

    @abstractmethod
    def items(self, world: Any, owner: int, viewer: int, voice: Voice) -> Sequence[Item]:
        """What `owner` might hand over, as far as `viewer` knows."""

    @abstractmethod
    def describe(self, some: tuple[Lot, ...], voice: Voice) -> str:
        """'2 Oil and 1 Steel'."""

    def check(self, world: Any, terms: Terms) -> None:
        """Refuse an offer that may not be made, without looking at the other side's secrets."""
        if terms.to == terms.by or not 0 <= terms.to < world.players:
            raise IllegalMove("An offer goes to one other player at the table.")
        if not terms.give and not terms.take:
            raise IllegalMove("An offer must give or ask for something.")
        check_lots(terms.give)
        check_lots(terms.take)
        self.check_terms(world, terms)
        self.check_party(world, terms, terms.by)

    def form(self, world: Any, seat: int, to: int, move: Move, label: str, voice: Voice) -> Form:
        """A composer for `move`, which has `give` and `take`."""
        give = Goods("give", "You give", tuple(self.items(world, seat, seat, voice)))
        take = Goods("take", "You get", tuple(self.items(world, to, seat, voice)))
        return Form(label, move, (give, take))


class Consider(Question, frozen=True):
    """Accept, decline or counter `state.offer`. Each game subclasses it to name its desk."""

    desk: ClassVar[Desk]
    by: int
    may_counter: bool = False

    def moves(self, world: Any, seat: int) -> Sequence[Move]:
        try:
            self.check(world, seat, Accept())
        except IllegalMove:
            return (Decline(),)
        return (Accept(), Decline())

    def check(self, world: Any, seat: int, move: Move) -> None:
        if isinstance(move, Accept):
            self.desk.check(world, world.state.offer)
            self.desk.check_party(world, world.state.offer, seat)
        elif not isinstance(move, Counter):
            self.refuse(world, seat, move)
        elif self.may_counter:
            self.desk.check(world, Terms(seat, self.by, move.give, move.take))
        else:
            raise IllegalMove("This offer can only be accepted or declined.")

    def forms(self, world: Any, seat: int, voice: Voice) -> Sequence[Form]:
        if not self.may_counter:
            return ()
        mirrored = Counter(world.state.offer.take, world.state.offer.give)
        return [self.desk.form(world, seat, self.by, mirrored, "Counter", voice)]

    def prompt(self, world: Any, seat: int, voice: Voice) -> str:
        terms = world.state.offer
        give, take = self.desk.describe(terms.give, voice), self.desk.describe(terms.take, voice)
        return f"{voice.name(self.by)} offers you {give} for {take}"

    def doing(self, world: Any, voice: Voice) -> str:
        return f"considering an offer from {voice.name(self.by)}"


def negotiate(
    world: Any, consider: type[Consider], terms: Terms, counters: int = 0
) -> Flow[Terms | None]:
    """Put checked terms to their recipient. Returns the terms that were settled, if any."""
    desk, state = consider.desk, world.state
    state.offer = terms
    # From here the terms are read from the state, where a redeal can replace a secret part.
    while True:
        desk.announce(world, state.offer)
        move = yield from ask(consider(state.offer.to, state.offer.by, may_counter=counters > 0))
        if not isinstance(move, Counter):
            break
        counters -= 1
        state.offer = Terms(state.offer.to, state.offer.by, move.give, move.take)
    final: Terms = state.offer
    state.offer = None
    if isinstance(move, Decline):
        desk.declined(world, final)
        return None
    desk.settle(world, final)
    return final

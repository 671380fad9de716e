"""Cards of the player's choice, from the bank."""

from collections.abc import Sequence
from functools import lru_cache

from breakroom.engine import Flow, Form, Goods, IllegalMove, Lot, Move, Question, Voice, ask

from .events import Change, Took
from .ledger import check_cards, post
from .moves import Take
from .payments import shape_of, shapes
from .resources import TIERS, Amount, card_items
from .state import World


@lru_cache(maxsize=200)
def _plain_prizes(amount: Amount) -> tuple[Take, ...]:
    """The prizes that are all of one kind, highest first. A form mixes the others."""
    ways = shapes(amount)
    plain = [shape for shape in ways if sum(shape) == max(shape)] or ways[:1]
    prizes = (
        tuple(Lot(tier[at % len(tier)], n) for tier, n in zip(TIERS, shape, strict=True) if n)
        for shape in plain
        for at in range(max(map(len, TIERS)))
    )
    return tuple(map(Take, dict.fromkeys(prizes)))


class ChoosePrize(Question, frozen=True):
    amount: Amount

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _plain_prizes(self.amount)

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Take):
            self.refuse(world, seat, move)
        cards = check_cards(move.cards)
        if "power" in cards or shape_of(cards) not in shapes(self.amount):
            raise IllegalMove(f"The prize is {self._ways()}, and never Power.")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        most = [max(counts) for counts in zip(*shapes(self.amount), strict=True)]
        if sum(most) < 2:
            return ()
        items = card_items({r: n for tier, n in zip(TIERS, most, strict=True) for r in tier})
        return [Form("Take a mix", Take(()), (Goods("cards", "You take", items),))]

    def _ways(self) -> str:
        return ", or ".join(str(Amount(*shape)) for shape in shapes(self.amount)[:4])

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Take {self._ways()}"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a prize"


def award(world: World, seats: Sequence[int], amount: Amount) -> Flow[None]:
    for seat in seats:
        move = yield from ask(ChoosePrize(seat, amount))
        assert isinstance(move, Take)
        post(world, Took((Change(seat, move.cards),)))

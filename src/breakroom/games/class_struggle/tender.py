"""Offering a square to the whole table: the rule book's informal auction."""

from collections.abc import Sequence

from msgspec import structs

from breakroom.engine import (
    Flow,
    Form,
    Goods,
    IllegalMove,
    Lot,
    Move,
    Question,
    Sealed,
    Terms,
    Voice,
    ask,
    seal,
)

from .deal_events import Passed, PriceNamed, SquareOffered, Unsold
from .desk import DESK, allowed
from .ledger import check_cards, show
from .moves import NamePrice, Pass, SellTo
from .ranks import has_flag, review
from .resources import WORTH, as_cards, card_items
from .state import Quote, Tender, World


def buyers(world: World, seller: int, square: str) -> tuple[int, ...]:
    """Those who could own the square and have a card to pay with."""
    players, trap = world.state.players, world.pack.sites[square].kind == "debt_trap"
    return tuple(
        seat
        for seat in world.clockwise(seller)[1:]
        if players[seat].size and has_flag(world, seat)
        if players[seat].rank == "upper" or not trap
    )


def _open(world: World) -> Tender:
    assert world.state.tender is not None
    return world.state.tender


class AskPrices(Sealed, frozen=True):
    """Everyone answers at once, and aloud."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        price = world.pack.price(_open(world).square)
        most = min(world.state.players[seat].hand[price.resource], price.cost)
        return [Pass(), *(NamePrice((Lot(price.resource, n),)) for n in range(1, most + 1))]

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, NamePrice):
            self.refuse(world, seat, move)
        if not check_cards(move.cards, world.state.players[seat].hand):
            raise IllegalMove("Name at least one card, or pass.")

    def keep(self, world: World, seat: int, move: NamePrice | Pass) -> None:
        tender, cards = _open(world), move.cards if isinstance(move, NamePrice) else ()
        world.state.tender = structs.replace(tender, quotes=(*tender.quotes, Quote(seat, cards)))
        show(world.state.players[seat], cards)
        world.emit(PriceNamed(seat, cards) if cards else Passed(seat))

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        items = card_items(world.state.players[seat].hand)
        return [Form("Name a price", NamePrice(()), (Goods("cards", "You pay", items),))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        tender = _open(world)
        site = world.pack.sites[tender.square]
        return f"{voice.name(tender.seller)} is selling {site}. Name a price, or pass"

    def doing(self, world: World, voice: Voice) -> str:
        return f"naming a price for {world.pack.sites[_open(world).square]}"


def _terms(tender: Tender, price: Quote | SellTo) -> Terms:
    return Terms(tender.seller, price.seat, (Lot(tender.square),), price.cards)


class ChooseBuyer(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        tender = _open(world)
        quotes = sorted(
            (quote for quote in tender.quotes if quote.cards),
            key=lambda quote: -sum(max(WORTH[r], 1) * n for r, n in as_cards(quote.cards).items()),
        )
        sales = [SellTo(q.seat, q.cards) for q in quotes if allowed(world, _terms(tender, q))]
        return [*sales, Pass()]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Take one price for {world.pack.sites[_open(world).square]}, or pass and keep it"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a buyer"


def offer_square(world: World, seat: int, square: str) -> Flow[None]:
    state = world.state
    state.tender = Tender(seat, square)
    world.emit(SquareOffered(seat, square))
    yield from seal(AskPrices(buyers(world, seat, square)))
    tender = _open(world)
    wanted = any(quote.cards for quote in tender.quotes)
    move = (yield from ask(ChooseBuyer(seat))) if wanted else None
    state.tender = None
    if isinstance(move, SellTo):
        DESK.settle(world, _terms(tender, move))
        yield from review(world, (seat, move.seat))
    else:
        world.emit(Unsold(square))

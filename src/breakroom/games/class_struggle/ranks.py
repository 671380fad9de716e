"""Buying and selling squares, and the rises and falls that follow."""

from collections.abc import Iterable, Sequence
from operator import countOf

from breakroom.engine import (
    Choice,
    Flow,
    Form,
    Goods,
    IllegalMove,
    Lot,
    Move,
    Question,
    Terms,
    Voice,
    ask,
)
from breakroom.engine.offers import negotiate

from .desk import DESK, ConsiderTrade
from .events import Bought, Change, RankChanged, Sold
from .ledger import check_cards, post
from .moves import Sell, SellTo
from .resources import RANKS, Lots, any_cards
from .state import World, in_turn
from .victory import check_victory


def has_flag(world: World, seat: int) -> bool:
    owners, flags = world.state.owners, world.pack.flags
    return len(owners) < flags or countOf(owners.values(), seat) < flags


def buy(world: World, seat: int, square: str, price: Lots) -> Flow[None]:
    post(world, Bought((Change(seat, (Lot(square),), price),), square))
    yield from review(world, [seat])


def sell(world: World, seat: int, square: str) -> Flow[None]:
    _to_bank(world, seat, square)
    yield from review(world, [seat])


def _to_bank(world: World, seat: int, square: str) -> None:
    post(world, Sold((Change(seat, world.pack.resale(square), (Lot(square),)),), square))


def review(world: World, seats: Iterable[int]) -> Flow[None]:
    """After holdings change: move pawns between rings, shed Debt Traps, and look for a winner."""
    state = world.state
    moved = [seat for seat in seats if _rerank(world, seat)]
    for seat in moved:
        for square in state.squares(seat) if state.players[seat].rank != "upper" else ():
            if world.pack.sites[square].kind == "debt_trap":
                yield from _shed(world, seat, square)
    check_victory(world)


def _rerank(world: World, seat: int) -> bool:
    state, sites = world.state, world.pack.sites
    player, rank = state.players[seat], world.pack.rank(state.squares(seat))
    if rank == player.rank:
        return False
    rising, route = RANKS.index(rank) > RANKS.index(player.rank), [player.square]
    while (site := sites[route[-1]]).ring != rank:
        route.append(site.up if rising else site.down)
    world.emit(RankChanged(seat, player.rank, rank, player.square, site.id, tuple(route[1:])))
    player.rank, player.square = rank, site.id
    if seat == state.active:
        state.visit = None
    return True


def _trap_buyers(world: World) -> list[int]:
    return [seat for seat in in_turn(world, "upper") if has_flag(world, seat)]


def _shed(world: World, seat: int, square: str) -> Flow[None]:
    move = (yield from ask(ShedTrap(seat, square))) if _trap_buyers(world) else None
    if isinstance(move, SellTo):
        terms = Terms(seat, move.seat, (Lot(square),), move.cards)
        if (yield from negotiate(world, ConsiderTrade, terms)):
            return
    _to_bank(world, seat, square)


class ShedTrap(Question, frozen=True):
    """A player who has left the Upper Class may make one offer before the bank takes the trap."""

    square: str

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return (Sell(self.square),)

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, SellTo):
            self.refuse(world, seat, move)
        check_cards(move.cards)
        DESK.check(world, Terms(seat, move.seat, (Lot(self.square),), move.cards))
        if move.seat not in _trap_buyers(world):
            raise IllegalMove("Only an Upper Class player may own a Debt Trap.")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        buyers, price = _trap_buyers(world), world.pack.price(self.square)
        most = max(world.state.players[buyer].size for buyer in buyers)
        fields = (
            Choice("seat", "To", tuple((buyer, voice.name(buyer)) for buyer in buyers)),
            Goods("cards", "Your price", any_cards(most)),
        )
        asking = (Lot(price.resource, min(price.resale + 1, most)),) if most else ()
        return [Form("Offer it to a player", SellTo(buyers[0], asking), fields)]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"You must give up {world.pack.sites[self.square]}. Sell it, or make one offer"

    def doing(self, world: World, voice: Voice) -> str:
        return "giving up a Debt Trap"

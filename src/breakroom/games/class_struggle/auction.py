"""The Auction square."""

from collections import deque
from collections.abc import Sequence

from msgspec import structs

from breakroom.engine import Flow, Form, IllegalMove, Lot, Move, Number, Question, Voice, ask

from .deal_events import AuctionOpened, BidMade, Passed, Unsold
from .ledger import check_held, could_hold, show
from .moves import Bid, Pass, PutUp
from .ranks import buy, has_flag
from .resources import some_of, title
from .state import Auction, World, in_turn


def for_auction(world: World) -> list[str]:
    """The unowned Lower industries or, failing those, the Middle ones."""
    owners = world.state.owners
    for ring in world.pack.lots:
        if free := [square for square in ring if square not in owners]:
            return free
    return []


def any_for_auction(world: World) -> bool:
    owned = world.state.owners.__contains__
    return not all(all(map(owned, ring)) for ring in world.pack.lots)


class ChooseLot(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        hand, price = world.state.players[seat].hand, world.pack.price
        squares = sorted(for_auction(world), key=lambda square: -hand[price(square).resource])
        return [PutUp(square) for square in squares]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, PutUp):
            raise IllegalMove(
                "Put up an unowned Lower industry or, if there is none, a Middle factory or plant."
            )
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Choose a square to put up for auction"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a square to auction"


def _open(world: World) -> Auction:
    assert world.state.auction is not None
    return world.state.auction


class Bidding(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        auction = _open(world)
        most = min(world.state.players[seat].hand[auction.resource], auction.bid + 3)
        return [*(Bid(auction.resource, n) for n in range(auction.bid + 1, most + 1)), Pass()]

    def check(self, world: World, seat: int, move: Move) -> None:
        auction = _open(world)
        if not isinstance(move, Bid):
            self.refuse(world, seat, move)
        if move.resource != auction.resource or move.count <= auction.bid:
            raise IllegalMove(f"Bid at least {some_of(auction.resource, auction.bid + 1)}.")
        check_held(world.state.players[seat].hand, {move.resource: move.count})

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        auction = _open(world)
        least, held = auction.bid + 1, world.state.players[seat].hand[auction.resource]
        amount = Number("count", title(auction.resource), least, held)
        return [Form("Bid", Bid(auction.resource, least), (amount,))] if held > least else []

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        auction = _open(world)
        least = some_of(auction.resource, auction.bid + 1)
        return f"Bid {least} or more for {world.pack.sites[auction.square]}, or pass for good"

    def doing(self, world: World, voice: Voice) -> str:
        return f"bidding for {world.pack.sites[_open(world).square]}"


def hold_auction(world: World, seat: int) -> Flow[None]:
    state, free = world.state, for_auction(world)
    choice = (yield from ask(ChooseLot(seat))) if len(free) > 1 else PutUp(free[0])
    assert isinstance(choice, PutUp)
    square, resource = choice.square, world.pack.price(choice.square).resource
    world.emit(AuctionOpened(seat, square))
    seats = [s for s in in_turn(world) if state.players[s].rank != "lower" and has_flag(world, s)]
    auction, queue = Auction(square, resource, tuple(seats)), deque(seats)
    while queue and queue[0] != auction.leader:
        state.auction, bidder = auction, queue.popleft()
        able = could_hold(state.players[bidder])[resource] > auction.bid
        move = (yield from ask(Bidding(bidder))) if able else None
        if isinstance(move, Bid):
            auction = structs.replace(auction, bid=move.count, leader=bidder)
            show(state.players[bidder], (Lot(resource, move.count),))
            world.emit(BidMade(bidder, resource, move.count))
            queue.append(bidder)
        else:
            auction = structs.replace(auction, bidders=tuple(s for s in seats if s in queue))
            if able:
                world.emit(Passed(bidder))
    state.auction = None
    if auction.leader is None:
        world.emit(Unsold(square))
    else:
        yield from buy(world, auction.leader, square, (Lot(resource, auction.bid),))

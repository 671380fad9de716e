"""The all-pay prestige auction, held at four points of a round."""

from collections.abc import Sequence

from breakroom.engine import Flow, Form, IllegalMove, Move, Number, Question, Voice, ask

from .events import POWERS, AuctionWon, BidMade, Passed
from .ledger import note_purchases
from .moves import Bid, Pass
from .state import Auction, Stake, State, World


def weight(state: State, seat: int) -> int:
    """What each prestige of the seat's bid counts for."""
    assert state.auction is not None
    return 2 if state.auction.stake == "trial" and state.players[seat].action == "politics" else 1


def standing(state: State) -> int:
    """The value to beat."""
    auction = state.auction
    if auction is None or auction.high is None:
        return 0
    return auction.bids[auction.high] * weight(state, auction.high)


class Bidding(Question, frozen=True):
    stake: Stake
    opening: bool
    least: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        least, most = self.least, world.state.players[seat].purse.prestige
        sample = {least, least + 1, least + 2, least + 5, (least + most) // 2, most}
        return [Pass(), *[Bid(bid) for bid in sorted(sample) if least <= bid <= most]]

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Bid):
            self.refuse(world, seat, move)
        held = world.state.players[seat].purse.prestige
        if move.prestige < self.least:
            beat = "" if self.opening else f", to beat the standing {standing(world.state)}"
            raise IllegalMove(f"You must bid at least {self.least}{beat}.")
        if move.prestige > held:
            raise IllegalMove(f"You cannot bid more prestige than the {held} you hold.")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        most = world.state.players[seat].purse.prestige
        amount = Number("prestige", "Prestige", self.least, most)
        return [Form("Bid", Bid(self.least), (amount,))] if self.least <= most else []

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        doubled = " Your bid counts double." if weight(world.state, seat) == 2 else ""
        if self.opening:
            return f"Bid prestige for the right to {POWERS[self.stake]}?{doubled}"
        return f"Beat {standing(world.state)} to {POWERS[self.stake]}, or drop out?{doubled}"

    def doing(self, world: World, voice: Voice) -> str:
        return f"deciding whether to {'bid' if self.opening else 'raise'} to {POWERS[self.stake]}"


def hold_auction(world: World, stake: Stake, first: int) -> Flow[int | None]:
    """The winner, or None if nobody opens. Everyone is asked, since holdings are secret."""
    state = world.state
    auction = state.auction = Auction(stake, [0] * world.players)
    for seat in world.clockwise(first):
        yield from _bid_or_pass(world, auction, seat)
        if auction.high is not None:
            break
    while auction.high is not None and len(auction.dropped) < world.players - 1:
        seat = (seat + 1) % world.players
        if seat not in auction.dropped:
            yield from _bid_or_pass(world, auction, seat)
    state.auction = None
    if auction.high is not None:
        for player, bid in zip(state.players, auction.bids, strict=True):
            player.purse.prestige -= bid
            player.counted.prestige -= bid
        world.emit(AuctionWon(auction.high, stake, tuple(auction.bids)))
    return auction.high


def _bid_or_pass(world: World, auction: Auction, seat: int) -> Flow[None]:
    opening, counts = auction.high is None, weight(world.state, seat)
    least = standing(world.state) // counts + 1
    move = yield from ask(Bidding(seat, auction.stake, opening, least))
    if isinstance(move, Bid):
        auction.bids[seat], auction.high = move.prestige, seat
        note_purchases(world.state)
        world.emit(BidMade(seat, auction.stake, move.prestige, move.prestige * counts))
    else:
        (auction.declined if opening else auction.dropped).append(seat)
        world.emit(Passed(seat, auction.stake, dropped=not opening))

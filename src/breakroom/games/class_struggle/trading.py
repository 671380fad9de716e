"""The side moves, and when they are open: trades, sales to the bank and offers to the table."""

from collections.abc import Iterator

from breakroom.engine import Choice, Flow, Form, IllegalMove, Lot, Move, SideMove, Terms, Voice
from breakroom.engine.offers import Offer, negotiate

from .components import Pack
from .debts import Settle, solvent
from .desk import DESK, ConsiderTrade, allowed
from .landing import Act, auction_due
from .moves import OfferSquare, Sell
from .payments import can_pay
from .ranks import review, sell
from .resources import some_of
from .state import World
from .tender import buyers, offer_square
from .turn import StartTurn

OFFERS_A_TURN = 5
COUNTERS = 3


def _closed(world: World, seat: int) -> str:
    """Why the seat can neither trade nor sell now, if it cannot."""
    state = world.state
    if not isinstance(world.question, (StartTurn, Act, Settle)):
        return "Trades and sales wait until the offer, card, vote, struggle or auction is over."
    if auction_due(world):
        return "Nobody trades or sells from a landing on Auction until the auction is over."
    if state.debt and state.debt.seat == seat and can_pay(state.debt, state.players[seat].hand):
        return "Your hand covers your debt, so pay it before you trade or sell."
    return ""


def partners(world: World, seat: int) -> list[int]:
    """Those to whom the seat may make an offer now."""
    state = world.state
    if _closed(world, seat) or state.players[seat].offers_made >= OFFERS_A_TURN:
        return []
    # Every trade includes the active player, and the debtor if there is one.
    others = world.clockwise(seat)[1:]
    for needed in (state.active, state.debt.seat if state.debt else seat):
        if needed != seat:
            others = [needed] if needed is not None and needed in others else []
    return others


def _for_bank(world: World, seat: int) -> list[str]:
    state, debt = world.state, world.state.debt
    may = (seat == debt.seat and solvent(world, debt)) if debt else seat == state.active
    return state.squares(seat) if may and not _closed(world, seat) else []


def _for_table(world: World, seat: int) -> list[str]:
    if seat != world.state.active or len(partners(world, seat)) < world.players - 1:
        return []
    squares, industries = world.state.squares(seat), world.pack.industries
    # Who could buy depends only on whether the square is a Debt Trap.
    sorts = {industries[square].trap: square for square in squares}
    wanted = [trap for trap, square in sorts.items() if buyers(world, seat, square)]
    return [square for square in squares if industries[square].trap in wanted]


def _swaps(world: World, seat: int) -> Iterator[Terms]:
    hand = world.state.players[seat].hand
    give = max(hand, key=hand.__getitem__)
    for other in partners(world, seat):
        known = world.state.players[other].at_least
        take = max((r for r in known if r != give), key=known.__getitem__)
        yield Terms(seat, other, (Lot(give),) * bool(hand[give]), (Lot(take),) * bool(known[take]))


def examples(world: World, seat: int) -> list[Move]:
    swap = next((terms for terms in _swaps(world, seat) if allowed(world, terms)), None)
    return [
        *([Offer(swap.to, swap.give, swap.take)] if swap else []),
        *map(OfferSquare, _for_table(world, seat)[:1]),
        *map(Sell, _for_bank(world, seat)[:1]),
    ]


def forms(world: World, seat: int, voice: Voice) -> list[Form]:
    pack = world.pack
    found = [DESK.form(world, seat, to, Offer(to), "Trade", voice) for to in partners(world, seat)]
    if squares := _for_table(world, seat):
        choice = Choice("square", "Square", tuple([(s, pack.items[s].label) for s in squares]))
        found.append(Form("Offer a square to the table", OfferSquare(squares[0]), (choice,)))
    if squares := _for_bank(world, seat):
        choice = Choice("square", "Square", tuple([(s, _sale(pack, squares, s)) for s in squares]))
        found.append(Form("Sell a square to the bank", Sell(squares[0]), (choice,)))
    return found


def _sale(pack: Pack, squares: list[str], square: str) -> str:
    falls = pack.rank([other for other in squares if other != square]) != pack.rank(squares)
    price = pack.price(square)
    label = f"{pack.items[square].label} for {some_of(price.resource, price.resale)}"
    return f"{label}, and rank down" if falls else label


def check(world: World, seat: int, move: SideMove) -> None:
    state = world.state
    if why := _closed(world, seat):
        raise IllegalMove(why)
    if isinstance(move, Sell | OfferSquare) and state.owners.get(move.square) != seat:
        raise IllegalMove("You can only sell a square that you own.")
    if isinstance(move, Sell):
        if move.square not in _for_bank(world, seat):
            raise IllegalMove("Sell to the bank on your own turn, or for a debt that you can meet.")
        return
    if state.players[seat].offers_made >= OFFERS_A_TURN:
        raise IllegalMove(f"You may make {OFFERS_A_TURN} offers a turn.")
    if isinstance(move, OfferSquare):
        if move.square not in _for_table(world, seat):
            raise IllegalMove("Offer a square to the table on your own turn, if anyone could buy.")
        return
    assert isinstance(move, Offer)
    if move.to not in partners(world, seat):
        debtor = " While a debt is open, the debtor must be in it too." if state.debt else ""
        raise IllegalMove(f"A trade is between the active player and one other.{debtor}")
    DESK.check(world, Terms(seat, move.to, move.give, move.take))


def play(world: World, seat: int, move: SideMove) -> Flow[None]:
    if isinstance(move, Sell):
        yield from sell(world, seat, move.square)
        return
    world.state.players[seat].offers_made += 1
    if isinstance(move, OfferSquare):
        yield from offer_square(world, seat, move.square)
        return
    assert isinstance(move, Offer)
    terms = Terms(seat, move.to, move.give, move.take)
    if (yield from negotiate(world, ConsiderTrade, terms, COUNTERS)):
        yield from review(world, (seat, move.to))

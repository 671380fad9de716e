"""Paying the bank, raising the means, going bankrupt, and the Debt Traps' loans."""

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
    Voice,
    ask,
    ask_once,
)
from breakroom.engine.text import listing

from . import events, market
from .board import START
from .events import Change
from .kept import holding, play_card, put_under
from .ledger import check_cards, post, show_all
from .moves import Borrow, Exchange, GoBankrupt, Liquidate, Pay, Sell
from .payments import can_pay, can_raise, shape_of, shapes, spare, ways_to_pay
from .ranks import sell
from .resources import (
    ADVANCED,
    BASICS,
    INTERMEDIATES,
    RESOURCES,
    WORTH,
    Amount,
    as_lots,
    card_items,
)
from .state import Debt, World


def open_debt(world: World) -> Debt:
    assert world.state.debt is not None
    return world.state.debt


def solvent(world: World, debt: Debt) -> bool:
    state = world.state
    return can_raise(world.pack, debt, state.players[debt.seat].hand, state.squares(debt.seat))


def _steps(world: World, debt: Debt) -> list[Move]:
    """The ways to raise a debt, cheapest first: cards before squares, and one's class last."""
    state, pack = world.state, world.pack
    player, squares = state.players[debt.seat], state.squares(debt.seat)
    hand, rate = player.hand, pack.market_rates["middle"]
    swaps = [swap for swap in market.exchanges(hand, rate) if swap.get == debt.resource]
    goods = sorted(
        spare(hand, INTERMEDIATES) + spare(hand, ADVANCED),
        key=lambda r: (WORTH[r], debt.resource not in pack.parts[r]),
    )

    falls: dict[str, bool] = {}

    def loss(square: str) -> tuple[bool, bool, bool, int]:
        price = pack.price(square)
        kind = pack.sites[square].kind
        if kind not in falls:
            falls[kind] = pack.rank([other for other in squares if other != square]) != player.rank
        useless = price.resource == "power"
        return (
            useless,
            falls[kind],
            price.resource != debt.resource,
            WORTH[price.resource] * price.cost,
        )

    return [*swaps, *map(Liquidate, goods), *map(Sell, sorted(squares, key=loss))]


class Settle(Question, frozen=True):
    """Pay `state.debt`, or take a step towards it."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        debt = open_debt(world)
        if ways := ways_to_pay(debt, world.state.players[seat].hand):
            return [Pay(way) for way in ways]
        return _steps(world, debt) if solvent(world, debt) else (GoBankrupt(),)

    def check(self, world: World, seat: int, move: Move) -> None:
        debt, hand = open_debt(world), world.state.players[seat].hand
        if isinstance(move, GoBankrupt):
            raise IllegalMove("You can cover this debt, and nobody goes bankrupt by choice.")
        if isinstance(move, Exchange | Liquidate) and can_pay(debt, hand):
            raise IllegalMove("Your hand covers the debt, so the Market is closed to you.")
        if not isinstance(move, Pay):
            self.refuse(world, seat, move)
        cards = check_cards(move.cards, hand)
        if "power" in cards:
            raise IllegalMove("Power cannot pay a debt.")
        fitting = [] if debt.resource else shapes(debt.amount, hand)
        if shape_of(cards) not in fitting:
            ways = listing((str(Amount(*shape)) for shape in fitting[:4]), "or")
            rule = f"From your hand that is exactly {ways}." if fitting else "Pay it exactly."
            raise IllegalMove(f"You owe {events.owed(debt.amount, debt.resource)}. {rule}")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        debt, hand = open_debt(world), world.state.players[seat].hand
        ways = ways_to_pay(debt, hand)
        if len(ways) < 2:
            return ()
        usable = {lot.item for way in ways for lot in way}
        items = card_items({r: min(n, debt.amount.worth) for r, n in hand.items() if r in usable})
        return [Form("Pay another way", Pay(ways[0]), (Goods("cards", "You pay", items),))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        debt = open_debt(world)
        owed = f"You owe {events.owed(debt.amount, debt.resource)}"
        if can_pay(debt, world.state.players[seat].hand):
            return owed
        if solvent(world, debt):
            return f"{owed}, and must raise it"
        return f"{owed}, more than you can raise. Only a trade can save you"

    def doing(self, world: World, voice: Voice) -> str:
        debt = open_debt(world)
        return f"paying {events.owed(debt.amount, debt.resource)}"


def _only_payment(world: World, debt: Debt) -> Pay | None:
    """The payment, if the whole table can tell that there is just the one."""
    player = world.state.players[debt.seat]
    known = debt.resource or player.at_least == player.hand
    ways = ways_to_pay(debt, player.at_least) if known else []
    return Pay(ways[0]) if len(ways) == 1 else None


def collect(world: World, debt: Debt, trap: str | None = None) -> Flow[None]:
    """Have the debt paid, or bankrupt the debtor. A loan is repaid at `trap`."""
    state, seat = world.state, debt.seat
    state.debt = debt
    world.emit(events.Charged(seat, debt.amount, debt.resource))
    move: Move | None = None
    while not isinstance(move, (Pay, GoBankrupt)):
        move = _only_payment(world, debt) or (yield from ask_once(Settle(seat)))
        if isinstance(move, (Exchange, Liquidate, Sell)):
            state.debt = structs.replace(debt, raising=True)
            if isinstance(move, Sell):
                yield from sell(world, seat, move.square)
            else:
                market.deal(world, seat, move)
    state.debt = None
    if isinstance(move, GoBankrupt):
        _bankrupt(world, seat)
        return
    changes = [Change(seat, lost=move.cards)]
    if debt.resource:
        state.players[seat].iou = None
        if trap in state.owners:
            changes.append(Change(state.owners[trap], (Lot(debt.resource),)))
    post(world, events.Paid(tuple(changes)))


def _bankrupt(world: World, seat: int) -> None:
    state, player = world.state, world.state.players[seat]
    for resource in RESOURCES:
        show_all(player, resource)
    lost = (*as_lots(player.hand), *map(Lot, state.squares(seat)))
    changes = (Change(seat, lost=lost),)
    post(world, events.WentBankrupt(changes, player.square, START, tuple(player.kept)))
    for card in player.kept:
        put_under(world, card)
    player.rank, player.square, player.iou, player.kept = "lower", START, None, []
    if seat == state.active:
        state.visit, state.pause = None, False


class ChooseLoan(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        waivers = (True, False) if holding(world, seat, "loan") else (False,)
        return [Borrow(resource, waive) for waive in waivers for resource in BASICS]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "The Debt Trap insists on lending to you. Choose a Basic"

    def doing(self, world: World, voice: Voice) -> str:
        return "taking a loan"


def face_trap(world: World, seat: int) -> Flow[None]:
    player, pack = world.state.players[seat], world.pack
    if player.iou:
        yield from collect(world, Debt(seat, Amount(pack.repayment), player.iou), player.square)
        return
    move = yield from ask(ChooseLoan(seat))
    assert isinstance(move, Borrow)
    if move.waive and (card := holding(world, seat, "loan")):
        play_card(world, seat, card)
    else:
        player.iou = move.resource
    post(world, events.Borrowed((Change(seat, (Lot(move.resource, pack.loan),)),), player.iou))

"""Gains, losses, insurance, debts and bankruptcy."""

from breakroom.engine import Flow, ask, ask_once

from . import events, hands
from .effects import Asset, Place, salary_share
from .moves import Claim, DeclareBankruptcy, Pay, Resign, SellPolicy
from .questions import Debt, Insure
from .state import Player, World, mover, turn_of

PAYDAYS_PER_RAISE = 10
RAISE_PERCENT = 10


def change(world: World, seat: int, what: Asset, amount: int, why: events.Why = "square") -> None:
    """Add to an asset, or take from it as far as it goes."""
    player = world.state.players[seat]
    held: int = getattr(player, what)
    if amount < -held:
        amount = -held
    if amount:
        setattr(player, what, held + amount)
        world.events.append((events.Changed(seat, what, amount, why), None))


def pay_salary(world: World, seat: int, player: Player, salaries: int = 1) -> None:
    change(world, seat, "cash", salaries * player.salary, "payday" if salaries > 1 else "salary")
    player.paydays += 1
    if world.options.annual_raise and player.paydays % PAYDAYS_PER_RAISE == 0:
        change(world, seat, "salary", salary_share(player.salary, RAISE_PERCENT), "raise")


def _claimed(world: World, what: Asset, amount: int) -> Flow[bool]:
    """Offer the mover's insurance against a loss, and say whether it was used."""
    seat, player = mover(world)
    move = yield from ask(Insure(seat, what, amount))
    if not isinstance(move, Claim):
        return False
    if move.renew:
        player.cash -= world.pack.premium
    else:
        player.policies -= 1
    world.emit(events.Claimed(seat, what, amount, move.renew))
    return True


def lose(world: World, what: Asset, amount: int, why: events.Why = "square") -> Flow[None]:
    """The mover loses up to this much, unless a policy prevents it."""
    seat, player = mover(world)
    amount = min(amount, getattr(player, what))
    if amount and not (player.policies and (yield from _claimed(world, what, amount))):
        change(world, seat, what, -amount, why)


def charge(
    world: World, amount: int, *, insurable: bool = True, or_unemployment: bool = False
) -> Flow[None]:
    """The mover pays in full, after raising the cash if need be, or takes the consequences."""
    turn = turn_of(world)
    seat, player = turn.seat, world.state.players[turn.seat]
    if not amount or (
        insurable and player.policies and (yield from _claimed(world, "cash", amount))
    ):
        return
    turn.offers = 0
    if player.cash < amount:
        world.emit(events.FellShort(seat, amount, player.cash))
    while player.cash < amount or or_unemployment:
        match (yield from ask_once(Debt(seat, amount, or_unemployment))):
            case Pay():
                break
            case SellPolicy():
                sell_policy(world, seat)
            case Resign():
                send(world, seat, "unemployment")
            case DeclareBankruptcy():
                go_bankrupt(world)
        if turn.over:
            return
    change(world, seat, "cash", -amount)


def sell_policy(world: World, seat: int) -> None:
    player = world.state.players[seat]
    player.policies -= 1
    player.cash += world.pack.surrender_value
    world.emit(events.SoldPolicy(seat, world.pack.surrender_value))


def confine(world: World, seat: int, place: Place) -> None:
    """Hold a piece that has reached Hospital or Unemployment."""
    player, turn = world.state.players[seat], turn_of(world)
    player.held = not (place == "hospital" and player.is_pharmacist(world.pack))
    turn.over |= seat == turn.seat


def send(world: World, seat: int, place: Place) -> None:
    put(world, seat, world.pack.places[place], "sent")
    confine(world, seat, place)


def put(world: World, seat: int, square: str, how: events.How) -> None:
    player = world.state.players[seat]
    world.emit(events.Moved(seat, player.square, (square,), how))
    player.square = square


def go_bankrupt(world: World) -> None:
    (seat, player), board = mover(world), world.pack
    world.emit(events.WentBankrupt(seat))
    cards = [card for hand in player.hands.values() for card in hand.cards]
    hands.discard(world, seat, cards, "bankrupt")
    player.cash, player.salary = board.starting_cash, board.starting_salary
    player.happiness = player.fame = player.policies = 0
    player.held = player.bought_licence = False
    player.loans = [0] * world.players
    for other in world.state.players:
        other.loans[seat] = 0
    world.state.rivals_gained = True
    put(world, seat, board.payday, "bankrupt")
    turn_of(world).over = True

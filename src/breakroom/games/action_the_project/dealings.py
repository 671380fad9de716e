"""Buying prestige and giving things away: secret, and allowed at any time."""

from breakroom.engine import Choice, Form, IllegalMove, Move, Number, SideMove, Voice

from .events import Bought, Gave
from .ledger import hand_over, note_purchases, pledged
from .moves import BuyPrestige, Give
from .state import World


def _free_prestige(world: World, seat: int) -> int:
    return world.state.players[seat].purse.prestige - pledged(world.state, seat)


def examples(world: World, seat: int) -> list[Move]:
    money, neighbour = world.state.players[seat].purse.money, (seat + 1) % world.players
    moves: list[Move] = [BuyPrestige()] if money >= world.pack.prestige_price else []
    if money:
        moves.append(Give(neighbour, money=1))
    if _free_prestige(world, seat):
        moves.append(Give(neighbour, prestige=1))
    return moves


def forms(world: World, seat: int, voice: Voice) -> list[Form]:
    money, price = world.state.players[seat].purse.money, world.pack.prestige_price
    prestige, others = _free_prestige(world, seat), world.clockwise(seat)[1:]
    offered = []
    if money or prestige:
        fields = (
            Choice("to", "To", tuple((other, voice.name(other)) for other in others)),
            Number("money", "Money", 0, money),
            Number("prestige", "Prestige", 0, prestige),
        )
        offered.append(Form("Give", Give(others[0]), fields))
    if money >= price:
        amount = Number("prestige", f"Prestige, at ${price} each", 1, money // price)
        offered.append(Form("Buy prestige", BuyPrestige(), (amount,)))
    return offered


def check(world: World, seat: int, move: SideMove) -> None:
    money = world.state.players[seat].purse.money
    if isinstance(move, BuyPrestige):
        price = world.pack.prestige_price
        if move.prestige < 1:
            raise IllegalMove("Buy at least 1 prestige. The bank does not buy it back.")
        if move.prestige * price > money:
            raise IllegalMove(f"Prestige costs ${price} each, and you have ${money:,}.")
        return
    assert isinstance(move, Give)
    if move.to == seat or not 0 <= move.to < world.players:
        raise IllegalMove("A gift goes to another player at the table.")
    if min(move.money, move.prestige) < 0 or not (move.money or move.prestige):
        raise IllegalMove("A gift must be a positive amount of money or prestige.")
    if move.money > money:
        raise IllegalMove(f"You have only ${money:,} to give.")
    if move.prestige > (free := _free_prestige(world, seat)):
        bid = " beyond what you have bid" if pledged(world.state, seat) else ""
        raise IllegalMove(f"You have only {free} prestige to give{bid}.")


def settle(world: World, seat: int, move: SideMove) -> None:
    if isinstance(move, BuyPrestige):
        cost = move.prestige * world.pack.prestige_price
        world.state.players[seat].purse.add(-cost, move.prestige)
        world.emit(Bought(seat, move.prestige, cost), to=(seat,))
        return
    assert isinstance(move, Give)
    hand_over(world.state, seat, move.to, move.money, move.prestige)
    note_purchases(world.state)
    world.emit(Gave(seat, move.to, move.money, move.prestige), to=(seat, move.to))

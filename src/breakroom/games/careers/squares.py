"""What a square does to the player who lands on it, short of drawing cards or moving on."""

from collections.abc import Callable
from typing import Any, Literal

from breakroom.engine import Flow, ask

from . import accounts, events, hands, rivalry
from . import effects as fx
from .moves import Buy, Discard, Gamble, PlayExperience
from .questions import Gambling, GiveUpCard, Shopping, counts_on_sale
from .state import DONE, Player, Rest, World, mover
from .throws import ThrowForAmount


def throw(world: World, seat: int, dice: int) -> tuple[int, ...]:
    die = world.chance.die
    faces = world.state.dice = (die(), die()) if dice == 2 else (die(),)
    world.events.append((events.Threw(seat, faces), None))
    return faces


def _throw_for(
    world: World,
    dice: Literal[1, 2],
    what: fx.Asset,
    amount: Callable[[int], int],
    times_a_die: tuple[int, ...] = (),
) -> Flow[int]:
    """The total of a throw for an amount, or of the wild card played in its place."""
    seat, player = mover(world)
    if player.hands["experience"].usable and any(amounts := tuple(map(amount, fx.totals(dice)))):
        move = yield from ask(ThrowForAmount(seat, dice, what, amounts, times_a_die))
        if type(move) is PlayExperience:
            hands.play(world, seat, move.card, move.faces)
            return sum(move.faces)
    return sum(throw(world, seat, dice))


def _gain(world: World, seat: int, player: Player, gain: fx.Gain, by_card: bool) -> Rest:
    for what, amount in gain.parts:
        if player.double_happiness and what == "happiness" and player.square in world.pack.path_of:
            amount *= 2
        if gain.dice:
            # A pack may give dice only to a Gain of one thing.
            return _gain_by_throw(world, seat, gain.dice, what, amount)
        accounts.change(world, seat, what, amount)
    return DONE


def _gain_by_throw(
    world: World, seat: int, dice: Literal[1, 2], what: fx.Asset, amount: int
) -> Flow[None]:
    total = yield from _throw_for(world, dice, what, lambda total: amount * total)
    accounts.change(world, seat, what, amount * total)


def _lose(world: World, seat: int, player: Player, lose: fx.Lose, by_card: bool) -> Rest:
    return accounts.lose(world, lose.what, lose.loss(getattr(player, lose.what)))


def _bill(world: World, seat: int, player: Player, bill: fx.Bill, by_card: bool) -> Rest:
    if bill.dice:
        return _bill_by_throw(world, player, bill, bill.dice)
    due = bill.due(player.cash, player.salary)
    return accounts.charge(world, due, or_unemployment=bill.or_unemployment)


def _bill_by_throw(world: World, player: Player, bill: fx.Bill, dice: Literal[1, 2]) -> Flow[None]:
    cash, salary = player.cash, player.salary
    total = yield from _throw_for(world, dice, "cash", lambda total: -bill.due(cash, salary, total))
    due = bill.due(cash, salary, total)
    yield from accounts.charge(world, due, or_unemployment=bill.or_unemployment)


def _tax(world: World, seat: int, player: Player, tax: fx.Tax, by_card: bool) -> Rest:
    return accounts.charge(world, tax.due(player.salary), insurable=False)


def _payday(world: World, seat: int, player: Player, payday: fx.Payday, by_card: bool) -> Rest:
    accounts.pay_salary(world, seat, player, payday.salaries)
    return DONE


def _favors(world: World, seat: int, player: Player, favors: fx.Favors, by_card: bool) -> Rest:
    hands.call_in_favors(world, seat, favors.deck)
    return DONE


def _backstab(world: World, seat: int, player: Player, stab: fx.Backstab, by_card: bool) -> Rest:
    return rivalry.backstab(world, stab)


def _send(world: World, seat: int, player: Player, send: fx.Send, by_card: bool) -> Rest:
    accounts.send(world, seat, send.to)
    return DONE


def _hold(world: World, seat: int, player: Player, hold: fx.Hold, by_card: bool) -> Rest:
    accounts.confine(world, seat, hold.place)
    return DONE


def _lose_turn(world: World, seat: int, player: Player, _: fx.LoseTurn, by_card: bool) -> Rest:
    player.loses_turn = True
    world.emit(events.TurnLost(seat, now=False))
    return DONE


def _casino(
    world: World, seat: int, player: Player, casino: fx.Casino, by_card: bool
) -> Flow[None]:
    if not by_card and type((yield from ask(Gambling(seat)))) is not Gamble:
        return
    plain = (*range(2, casino.lucky), *range(casino.lucky + 1, 13))
    total = yield from _throw_for(world, 2, "cash", casino.pays, plain)
    amount = stake = casino.pays(total)
    if total in plain:
        amount *= yield from _throw_for(world, 1, "cash", lambda face: stake * face)
    if amount < 0:
        yield from accounts.charge(world, -amount)
    else:
        accounts.change(world, seat, "cash", amount)


def _shop(world: World, seat: int, player: Player, shop: fx.Shop, by_card: bool) -> Flow[None]:
    compelled = by_card and shop.compels
    counts = counts_on_sale(world, player, shop)
    if compelled and len(counts) == 1:
        _buy(world, shop, counts[0])
    elif counts and type(move := (yield from ask(Shopping(seat, player.square, compelled)))) is Buy:
        _buy(world, shop, move.count)
    elif shop.penalty and shop.ware == "experience":
        yield from _give_up_a_card(world)
    elif shop.penalty and (shop.ware == "happiness" or shop.ware == "fame"):
        yield from accounts.lose(world, shop.ware, shop.penalty, "no_purchase")


def _buy(world: World, shop: fx.Shop, count: int) -> None:
    seat, player = mover(world)
    cost = shop.cost(count)
    player.cash -= cost
    world.emit(events.Bought(seat, shop.ware, count, cost))
    match shop.ware:
        case "experience":
            hands.draw(world, seat, "experience", count)
        case "policy":
            player.policies += count
        case "happiness":
            player.happiness += count
        case "fame":
            player.fame += count


def _give_up_a_card(world: World) -> Flow[None]:
    seat, player = mover(world)
    if len(player.hands["experience"].cards) > 1:
        move = yield from ask(GiveUpCard(seat))
        assert isinstance(move, Discard)
        hands.discard(world, seat, [move.card], "no_purchase")
    else:
        hands.discard(world, seat, player.hands["experience"].cards, "no_purchase")


# Each takes the world, the mover's seat and player, the effect, and whether a card led here.
ACTS: dict[type, Callable[[World, int, Player, Any, bool], Rest]] = {
    fx.Gain: _gain,
    fx.Lose: _lose,
    fx.Bill: _bill,
    fx.Tax: _tax,
    fx.Payday: _payday,
    fx.Favors: _favors,
    fx.Backstab: _backstab,
    fx.Send: _send,
    fx.Hold: _hold,
    fx.LoseTurn: _lose_turn,
    fx.Casino: _casino,
    fx.Shop: _shop,
}

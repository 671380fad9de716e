"""What a square does to the player who lands on it, short of moving them on."""

from typing import Literal

from breakroom.engine import Flow, ask

from . import accounts, events, hands, rivalry
from . import effects as fx
from .moves import Buy, Discard, Gamble, PlayExperience
from .questions import Gambling, GiveUpCard, Shopping
from .state import World, mover
from .throws import ThrowForAmount


def throw(world: World, dice: int) -> tuple[int, ...]:
    faces = world.state.dice = world.chance.dice(dice)
    world.emit(events.Threw(mover(world)[0], faces))
    return faces


def act(world: World, effect: fx.Effect, by_card: bool) -> Flow[None]:
    seat, player = mover(world)
    match effect:
        case fx.Draw():
            hands.draw(world, seat, effect.deck, effect.count)
        case fx.Gain():
            yield from _gain(world, effect)
        case fx.Lose():
            yield from accounts.lose(world, effect.what, effect.loss(getattr(player, effect.what)))
        case fx.Bill():
            yield from _bill(world, effect)
        case fx.Tax():
            yield from accounts.charge(world, effect.due(player.salary), insurable=False)
        case fx.Payday():
            accounts.pay_salary(world, effect.salaries)
        case fx.Favors():
            hands.call_in_favors(world, seat, effect.deck)
        case fx.Backstab():
            yield from rivalry.backstab(world, effect)
        case fx.Send():
            accounts.send(world, seat, effect.to)
        case fx.Hold():
            accounts.confine(world, seat, effect.place)
        case fx.LoseTurn():
            player.loses_turn = True
            world.emit(events.TurnLost(seat, now=False))
        case fx.Casino():
            if by_card or isinstance((yield from ask(Gambling(seat))), Gamble):
                yield from _gamble(world, effect)
        case fx.Shop():
            yield from _shop(world, effect, by_card and effect.compels)


def _throw_for(
    world: World,
    dice: Literal[1, 2],
    what: fx.Asset,
    amounts: list[int],
    times_a_die: tuple[int, ...] = (),
) -> Flow[int]:
    """The total of a throw for an amount, or of the wild card played in its place."""
    seat, player = mover(world)
    if player.hands["experience"].usable and any(amounts):
        move = yield from ask(ThrowForAmount(seat, dice, what, tuple(amounts), times_a_die))
        if isinstance(move, PlayExperience):
            hands.play(world, seat, move.card, move.faces)
            return sum(move.faces)
    return sum(throw(world, dice))


def _gain(world: World, gain: fx.Gain) -> Flow[None]:
    seat, player = mover(world)
    for what, amount in gain.parts():
        if what == "happiness" and player.double_happiness and player.square in world.pack.path_of:
            amount *= 2
        if gain.dice:
            amounts = [amount * total for total in fx.totals(gain.dice)]
            amount *= yield from _throw_for(world, gain.dice, what, amounts)
        accounts.change(world, seat, what, amount)


def _bill(world: World, bill: fx.Bill) -> Flow[None]:
    player, total = mover(world)[1], 1
    if bill.dice:
        amounts = [-bill.due(player.cash, player.salary, each) for each in fx.totals(bill.dice)]
        total = yield from _throw_for(world, bill.dice, "cash", amounts)
    due = bill.due(player.cash, player.salary, total)
    yield from accounts.charge(world, due, or_unemployment=bill.or_unemployment)


def _gamble(world: World, casino: fx.Casino) -> Flow[None]:
    stakes = {n: casino.stake if n > casino.lucky else -casino.stake for n in fx.totals(2)}
    amounts = stakes | {casino.lucky: casino.jackpot}
    plain = tuple(total for total in stakes if total != casino.lucky)
    total = yield from _throw_for(world, 2, "cash", list(amounts.values()), plain)
    amount = amounts[total]
    if total in plain:
        amount *= yield from _throw_for(world, 1, "cash", [amount * n for n in fx.totals(1)])
    if amount < 0:
        yield from accounts.charge(world, -amount)
    else:
        accounts.change(world, mover(world)[0], "cash", amount)


def _shop(world: World, shop: fx.Shop, compelled: bool) -> Flow[None]:
    seat, player = mover(world)
    question = Shopping(seat, player.square, compelled)
    counts = question.counts(world)
    if compelled and len(counts) == 1:
        _buy(world, shop, counts[0])
    elif counts and isinstance(move := (yield from ask(question)), Buy):
        _buy(world, shop, move.count)
    elif shop.penalty and shop.ware == "experience":
        yield from _give_up_a_card(world)
    elif shop.penalty and (shop.ware == "happiness" or shop.ware == "fame"):
        yield from accounts.lose(world, shop.ware, shop.penalty, "no_purchase")


def _buy(world: World, shop: fx.Shop, count: int) -> None:
    seat, player = mover(world)
    player.cash -= shop.cost(count)
    world.emit(events.Bought(seat, shop.ware, count, shop.cost(count)))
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

"""Moves cards and squares, and keeps count of what the table knows about each hand.

Every dealing is public but a theft. So a hand is its public count, corrected by the thefts that
touched it, and to imagine the hands is to imagine which cards were stolen.
"""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate
from typing import Any

from breakroom.engine import IllegalMove, Lot
from breakroom.engine.offers import check_lots

from .card_events import SawStolen, Stole
from .events import Change, Dealing
from .resources import BY_ID, RESOURCES, Cards, Lots, Resource, as_cards, as_lots, lacking, plainly
from .state import Player, State, Theft, World

# How often a redeal tries for hands that also suit the moment, before any possible hands will do.
_ATTEMPTS = 40
_NO_CARDS: Cards = dict.fromkeys(RESOURCES, 0)


def post(world: World, dealing: Dealing) -> None:
    """Carry out a public dealing and log it."""
    state = world.state
    for change in dealing.changes:
        player = state.players[change.seat]
        hand, least, most = player.hand, player.at_least, player.at_most
        for lot in change.lost:
            item: Any = lot.item
            if item in hand:
                hand[item] -= lot.count
                most[item] -= lot.count
                least[item] = least[item] - lot.count if least[item] > lot.count else 0
            else:
                del state.owners[item]
    for change in dealing.changes:
        player = state.players[change.seat]
        for lot in change.gained:
            item = lot.item
            if item in player.hand:
                player.hand[item] += lot.count
                player.at_most[item] += lot.count
                player.at_least[item] += lot.count
            else:
                state.owners[item] = change.seat
    world.emit(dealing)


def show(player: Player, some: Lots) -> None:
    """Note that a bid, an offer or a stake has proved that the player holds these."""
    for resource, count in as_cards(some).items():
        player.at_least[resource] = max(player.at_least[resource], count)


def show_all(player: Player, resource: Resource) -> None:
    player.at_least[resource] = player.at_most[resource] = player.hand[resource]


def unknown(player: Player) -> int:
    """How many of the player's cards the table cannot name."""
    return sum(player.hand.values()) - sum(player.at_least.values())


def could_hold(player: Player) -> Cards:
    """The most of each resource that the player could hold, on public facts."""
    least = player.at_least
    if least == player.hand:
        return least.copy()
    gap, most = unknown(player), player.at_most.copy()
    for resource, count in least.items():
        if count + gap < most[resource]:
            most[resource] = count + gap
    return most


def check_cards(some: Lots, hand: Mapping[Resource, int] | None = None) -> Cards:
    """Refuse anything but resource cards, or more of them than are in the hand."""
    check_lots(some)
    if any(lot.item not in BY_ID for lot in some):
        raise IllegalMove(f"Only resource cards will do here: {', '.join(RESOURCES)}.")
    cards = as_cards(some)
    if hand is not None:
        check_held(hand, cards)
    return cards


def check_held(hand: Mapping[Resource, int], cards: Cards) -> None:
    if short := lacking(hand, cards):
        raise IllegalMove(f"You are {plainly(as_lots(short))} short.")


def steal(world: World, thief: int, victim: int) -> None:
    state = world.state
    taker, loser = state.players[thief], state.players[victim]
    odds = {r: most for r, most in could_hold(loser).items() if most}
    card = _card_at(loser.hand, world.chance.card(loser.size))
    loser.hand[card] -= 1
    taker.hand[card] += 1
    for resource in odds:
        loser.at_least[resource] = max(loser.at_least[resource] - 1, 0)
        taker.at_most[resource] += 1
    if len(odds) == 1:
        loser.at_most[card] -= 1
        taker.at_least[card] += 1
    else:
        state.thefts.append(Theft(thief, victim, card, odds))
    world.emit(Stole(thief, victim))
    changes = (Change(thief, gained=(Lot(card),)), Change(victim, lost=(Lot(card),)))
    world.emit(SawStolen(changes), to=(thief, victim))


def _card_at(hand: Cards, place: int) -> Resource:
    """The card at this place in a hand that is sorted by kind."""
    return RESOURCES[bisect(list(accumulate(map(hand.__getitem__, RESOURCES))), place)]


def unseen_thefts(state: State, seat: int | None) -> list[Theft]:
    return [theft for theft in state.thefts if seat not in (theft.thief, theft.victim)]


def reckon(player: Player, owner: int, unseen: list[Theft]) -> tuple[Cards, Cards]:
    """A hand by the count of someone who missed these thefts, and the most that it could hold."""
    most, least = could_hold(player), player.at_least
    if least == player.hand:
        return most, most
    count, stolen = player.hand.copy(), _NO_CARDS.copy()
    for theft in unseen:
        if theft.victim == owner:
            count[theft.card] += 1
        elif theft.thief == owner:
            count[theft.card] -= 1
            for resource in theft.odds:
                stolen[resource] += 1
    for resource, counted in count.items():
        if counted + stolen[resource] < most[resource]:
            most[resource] = counted + stolen[resource]
        if counted < least[resource]:
            count[resource] = counted = least[resource]
        if counted > most[resource]:
            count[resource] = most[resource]
    return count, most


def restage(state: State, theft: Theft, card: Resource) -> None:
    """Make it so that this was the card stolen."""
    for seat, sign in ((theft.thief, 1), (theft.victim, -1)):
        state.players[seat].hand[theft.card] -= sign
        state.players[seat].hand[card] += sign
    theft.card = card


def redeal_hands(world: World, seat: int, suits: Callable[[], bool]) -> None:
    state, attempts = world.state, 0
    thefts = unseen_thefts(state, seat)
    draws = world.chance.stream()
    # What really happened is one solution, so the search ends.
    while thefts:
        attempts += 1
        for theft in thefts:
            place = next(draws) % sum(theft.odds.values())
            for card, most in theft.odds.items():
                if (place := place - most) < 0:
                    restage(state, theft, card)
                    break
        if _mend(state, thefts, draws) and (attempts > _ATTEMPTS or suits()):
            return


def _mend(state: State, thefts: list[Theft], draws: Iterator[int]) -> bool:
    """Change one theft at a time until every hand is within what the table knows of it."""
    players, steps_left = state.players, 20 * len(thefts)
    doubtful = [
        (seat, resource)
        for seat in range(len(players))
        for resource in RESOURCES
        if _excess(players[seat], resource)
    ]
    while doubtful:
        seat, resource = doubtful[-1]
        if not (excess := _excess(players[seat], resource)):
            doubtful.pop()
            continue
        fixes: list[tuple[Theft, Resource]] = []
        for theft in thefts:
            if seat == (theft.thief if excess > 0 else theft.victim):
                if theft.card == resource:
                    fixes += [(theft, card) for card in theft.odds if card != resource]
            elif (
                seat in (theft.thief, theft.victim)
                and resource in theft.odds
                and resource != theft.card
            ):
                fixes.append((theft, resource))
        if not fixes or not (steps_left := steps_left - 1):
            return False
        harmless = [fix for fix in fixes if _harmless(players, *fix)]
        choices = harmless or fixes
        theft, card = choices[next(draws) % len(choices)]
        doubtful += [(s, r) for s in (theft.thief, theft.victim) for r in (theft.card, card)]
        restage(state, theft, card)
    return True


def _harmless(players: list[Player], theft: Theft, card: Resource) -> bool:
    """Whether both hands have room for this card to be the stolen one."""
    taker, loser, was = players[theft.thief], players[theft.victim], theft.card
    return (
        taker.hand[card] < taker.at_most[card]
        and taker.hand[was] > taker.at_least[was]
        and loser.hand[card] > loser.at_least[card]
        and loser.hand[was] < loser.at_most[was]
    )


def _excess(player: Player, resource: Resource) -> int:
    """Above zero if the hand has more than is known to be possible, and below if it has less."""
    held = player.hand[resource]
    return (held > player.at_most[resource]) - (held < player.at_least[resource])

"""Moves cards and squares, and keeps count of what the table knows about each hand.

Every dealing is public but a theft. So a hand is its public count, corrected by the thefts that
touched it, and to imagine the hands is to imagine which cards were stolen.
"""

from collections.abc import Callable, Mapping

from breakroom.engine import Chance, IllegalMove, Lot
from breakroom.engine.offers import check_lots

from .card_events import SawStolen, Stole
from .events import Change, Dealing
from .resources import BY_ID, RESOURCES, Cards, Lots, Resource, as_cards, as_lots, lacking, plainly
from .state import Player, State, Theft, World

# How often a redeal tries for hands that also suit the moment, before any possible hands will do.
_ATTEMPTS = 40


def post(world: World, dealing: Dealing) -> None:
    """Carry out a public dealing and log it."""
    state = world.state
    for change in dealing.changes:
        for lot in change.lost:
            if resource := BY_ID.get(lot.item):
                _add(state.players[change.seat], resource, -lot.count)
            else:
                del state.owners[lot.item]
    for change in dealing.changes:
        for lot in change.gained:
            if resource := BY_ID.get(lot.item):
                _add(state.players[change.seat], resource, lot.count)
            else:
                state.owners[lot.item] = change.seat
    world.emit(dealing)


def _add(player: Player, resource: Resource, count: int) -> None:
    player.hand[resource] += count
    player.at_most[resource] += count
    player.at_least[resource] = max(player.at_least[resource] + count, 0)


def show(player: Player, some: Lots) -> None:
    """Note that a bid, an offer or a stake has proved that the player holds these."""
    for resource, count in as_cards(some).items():
        player.at_least[resource] = max(player.at_least[resource], count)


def show_all(player: Player, resource: Resource) -> None:
    player.at_least[resource] = player.at_most[resource] = player.hand[resource]


def unknown(player: Player) -> int:
    """How many of the player's cards the table cannot name."""
    return player.size - sum(player.at_least.values())


def could_hold(player: Player) -> Cards:
    """The most of each resource that the player could hold, on public facts."""
    if not (gap := unknown(player)):
        return dict(player.at_least)
    return {r: min(most, player.at_least[r] + gap) for r, most in player.at_most.items()}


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
    card = _spread(loser.hand)[world.chance.card(loser.size)]
    if len(odds) == 1:
        _add(loser, card, -1)
        _add(taker, card, 1)
    else:
        loser.hand[card] -= 1
        taker.hand[card] += 1
        for resource in odds:
            loser.at_least[resource] = max(loser.at_least[resource] - 1, 0)
            taker.at_most[resource] += 1
        state.thefts.append(Theft(thief, victim, card, odds))
    world.emit(Stole(thief, victim))
    changes = (Change(thief, gained=(Lot(card),)), Change(victim, lost=(Lot(card),)))
    world.emit(SawStolen(changes), to=(thief, victim))


def _spread(cards: Cards) -> list[Resource]:
    return [resource for resource in RESOURCES for _ in range(cards.get(resource, 0))]


def unseen_thefts(state: State, seat: int | None) -> list[Theft]:
    return [theft for theft in state.thefts if seat not in (theft.thief, theft.victim)]


def reckon(player: Player, owner: int, unseen: list[Theft]) -> tuple[Cards, Cards]:
    """A hand by the count of someone who missed these thefts, and the most that it could hold."""
    most = could_hold(player)
    if not unknown(player):
        return most, dict(most)
    count, stolen = dict(player.hand), dict.fromkeys(RESOURCES, 0)
    for theft in unseen:
        if theft.victim == owner:
            count[theft.card] += 1
        elif theft.thief == owner:
            count[theft.card] -= 1
            for resource in theft.odds:
                stolen[resource] += 1
    most = {r: min(most[r], count[r] + stolen[r]) for r in RESOURCES}
    return {r: min(max(count[r], player.at_least[r]), most[r]) for r in RESOURCES}, most


def restage(state: State, theft: Theft, card: Resource) -> None:
    """Make it so that this was the card stolen."""
    for seat, sign in ((theft.thief, 1), (theft.victim, -1)):
        state.players[seat].hand[theft.card] -= sign
        state.players[seat].hand[card] += sign
    theft.card = card


def redeal_hands(world: World, seat: int, suits: Callable[[], bool]) -> None:
    state, chance = world.state, world.chance
    thefts, attempts = unseen_thefts(state, seat), 0
    # What really happened is one solution, so the search ends.
    while thefts:
        attempts += 1
        for theft in thefts:
            restage(state, theft, chance.pick(_spread(theft.odds)))
        if _mend(state, thefts, chance) and (attempts > _ATTEMPTS or suits()):
            return


def _mend(state: State, thefts: list[Theft], chance: Chance) -> bool:
    """Change one theft at a time until every hand is within what the table knows of it."""
    for _ in range(20 * len(thefts)):
        fixes: list[tuple[Theft, Resource]] = []
        for theft in thefts:
            taker, loser = state.players[theft.thief], state.players[theft.victim]
            wrong = _excess(taker, theft.card) > 0 or _excess(loser, theft.card) < 0
            fixes += [
                (theft, card)
                for card in theft.odds
                if card != theft.card
                and (wrong or _excess(taker, card) < 0 or _excess(loser, card) > 0)
            ]
        if not fixes:
            return True
        restage(state, *chance.pick(fixes))
    return False


def _excess(player: Player, resource: Resource) -> int:
    """How far the hand is above (or, if negative, below) what is known of it."""
    held = player.hand[resource]
    return held - min(max(held, player.at_least[resource]), player.at_most[resource])

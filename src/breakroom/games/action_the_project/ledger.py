"""What one seat can work out about the others' hidden money and prestige."""

from .state import Purse, State, World


def pledged(state: State, seat: int) -> int:
    """Prestige that the seat has bid, and so cannot give away."""
    return state.auction.bids[seat] if state.auction else 0


def count(state: State, seat: int | None, owner: int) -> Purse:
    """Another's purse by the seat's count. It is negative if they spent what came in secret."""
    public = state.players[owner].counted
    given = Purse() if seat is None else state.players[seat].given[owner]
    return Purse(public.money + given.money, public.prestige + given.prestige)


def note_purchases(state: State) -> None:
    """Prestige that the others bid or give beyond their joint count must have been bought."""
    seats = range(len(state.players))
    for seat, player in enumerate(state.players):
        short = sum(
            pledged(state, other) - count(state, seat, other).prestige
            for other in seats
            if other != seat
        )
        player.others_bought = max(player.others_bought, short)


def hand_over(state: State, giver: int, taker: int, money: int, prestige: int) -> None:
    state.players[giver].purse.add(-money, -prestige)
    state.players[giver].given[taker].add(money, prestige)
    state.players[taker].purse.add(money, prestige)
    state.players[taker].given[giver].add(-money, -prestige)


def redeal_purses(world: World, seat: int) -> None:
    """Give the others their count, plus just the purchases and gifts that explain their play."""
    state, others = world.state, world.clockwise(seat)[1:]
    for owner in others:
        player = state.players[owner]
        player.purse, player.others_bought = count(state, seat, owner), 0
        player.given = [gift if to == seat else Purse() for to, gift in enumerate(player.given)]

    def spare(owner: int) -> int:
        return state.players[owner].purse.prestige - pledged(state, owner)

    for _ in range(state.players[seat].others_bought):
        state.players[min(others, key=spare)].purse.add(-world.pack.prestige_price, 1)
    world.chance.shuffle(others)
    for taker in others:
        for giver in others:
            has, needs = state.players[giver].purse, state.players[taker].purse
            money = max(0, min(has.money, -needs.money))
            hand_over(state, giver, taker, money, max(0, min(spare(giver), -spare(taker))))
    note_purchases(state)

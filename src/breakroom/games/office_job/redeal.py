"""Deals again every card that one seat cannot place."""

from .state import Glimpse, World


def redeal(world: World, seat: int) -> None:
    state, scramble = world.state, world.chance.scramble
    known: list[list[str]] = [[] for _ in state.players]
    if state.glimpses:
        _forget_others_glimpses(world, seat)
        for glimpse in state.glimpses:
            if glimpse.viewer == seat:
                known[glimpse.holder].append(glimpse.card)

    buried = len(state.pile) - state.shown
    unseen = state.pile[:buried]
    for holder, player in enumerate(state.players):
        unseen += player.deck
        if holder != seat:
            unseen += player.hand
        for card in known[holder]:
            unseen.remove(card)
        for at in player.marked:
            unseen.remove(player.deck[at])
    unseen.sort()
    scramble(unseen)
    if state.recycled:
        unseen = _recycled_first(unseen, state.recycled, buried)

    state.pile[:buried], dealt = unseen[:buried], buried
    for holder, player in enumerate(state.players):
        size = len(player.deck) - len(player.marked)
        deck = unseen[dealt : dealt + size]
        for at in player.marked:
            deck.insert(at, player.deck[at])
        player.deck, dealt = deck, dealt + size
        if holder != seat:
            size = len(player.hand) - len(known[holder])
            player.hand, dealt = known[holder] + unseen[dealt : dealt + size], dealt + size


def _forget_others_glimpses(world: World, seat: int) -> None:
    """The others keep what is public and what they know of this seat's hand."""
    state = world.state
    kept = [g for g in state.glimpses if g.viewer in (None, seat) or g.holder == seat]
    kept += [
        Glimpse(other, public.holder, public.card)
        for public in kept
        if public.viewer is None and public.holder != seat
        for other in range(world.players)
        if other not in (seat, public.holder)
    ]
    state.glimpses = sorted(kept, key=lambda g: (g.viewer is None, g.viewer, g.holder, g.card))


def _recycled_first(unseen: list[str], recycled: list[str], count: int) -> list[str]:
    """A rebuilt pile can only hold cards that were in the discards."""
    pile: list[str] = []
    rest: list[str] = []
    spare = dict.fromkeys(unseen, 0)
    for card in recycled:
        spare[card] = spare.get(card, 0) + 1
    for card in unseen:
        fits = spare[card] > 0 and len(pile) < count
        spare[card] -= fits
        (pile if fits else rest).append(card)
    return pile + rest

"""Moves cards between hands, decks and the pile, and notes who can tell where they are."""

from . import events
from .state import Glimpse, State, World


def _show_in_hand(world: World, holder: int, card: str) -> None:
    viewers = (None, *range(world.players))
    world.state.glimpses += [Glimpse(seat, holder, card) for seat in viewers if seat != holder]


def leave_hand(state: State, holder: int, at: int) -> str:
    """Take a card out of a hand, face up."""
    card = state.players[holder].hand.pop(at)
    if state.glimpses:
        for known in {g for g in state.glimpses if g.card == card and g.holder == holder}:
            state.glimpses.remove(known)
    return card


def _receive(world: World, seat: int, card: str, public: bool) -> bool:
    """Put a drawn card in hand, unless it is a second C-Suite Skill."""
    state = world.state
    player = state.players[seat]
    if player.skilled and world.pack.designs[card].skill:
        state.pile.append(card)
        state.shown += 1
        world.emit(events.PutBack(seat, card))
        return False
    player.hand.append(card)
    world.emit(events.Drew(seat, card), (seat,))
    if public:
        _show_in_hand(world, seat, card)
    return True


def draw_from_deck(world: World, seat: int) -> bool:
    """Whether the card reached the hand."""
    player = world.state.players[seat]
    card = player.deck.pop()
    marked = len(player.deck) in player.marked
    if marked:
        player.marked.remove(len(player.deck))
    return _receive(world, seat, card, marked)


def _off_the_pile(world: World) -> tuple[str | None, bool]:
    """The top card, if there is any, and whether everyone knows what it is."""
    state = world.state
    if not state.pile:
        if not state.discards:
            return None, False
        state.pile, state.discards, state.recycled = state.discards, [], state.discards[:]
        world.chance.scramble(state.pile)
        world.emit(events.Reshuffled())
    if state.shown:
        state.shown -= 1
        return state.pile.pop(), True
    return state.pile.pop(), False


def swap(world: World, seat: int) -> None:
    state = world.state
    hand = state.players[seat].hand
    # A twin that someone saw earlier is still held. Only a skill can be seen as it is drawn.
    card = leave_hand(state, seat, -1) if world.pack.designs[hand[-1]].skill else hand.pop()
    state.discards.append(card)
    world.emit(events.Swapped(seat, card))
    replacement, public = _off_the_pile(world)
    assert replacement is not None
    _receive(world, seat, replacement, public)


def draw(world: World, actor: int, seat: int, count: int) -> None:
    for _ in range(count):
        card, public = _off_the_pile(world)
        if card is None:
            return
        world.emit(events.DrewFromPile(seat))
        if not _receive(world, seat, card, public):
            return


def discard(world: World, actor: int, seat: int, count: int) -> None:
    state = world.state
    hand = state.players[seat].hand
    cards = [
        leave_hand(state, seat, world.chance.card(len(hand))) for _ in range(min(count, len(hand)))
    ]
    if cards:
        state.discards += cards
        world.emit(events.Discarded(seat, tuple(cards), "random"))


def discard_hand(world: World, seat: int) -> None:
    state = world.state
    player = state.players[seat]
    # Sorted, since the order of a hand tells when each card was drawn.
    cards, player.hand = sorted(player.hand), []
    state.discards += cards
    if state.glimpses:
        state.glimpses = [known for known in state.glimpses if known.holder != seat]
    world.emit(events.Discarded(seat, tuple(cards), "out"))


def mill(world: World, actor: int, seat: int, count: int) -> None:
    player = world.state.players[seat]
    if cards := [player.deck.pop() for _ in range(min(count, len(player.deck)))]:
        player.marked = [at for at in player.marked if at < len(player.deck)]
        world.state.discards += cards
        world.emit(events.Discarded(seat, tuple(cards), "milled"))


def stock(world: World, actor: int, seat: int, count: int) -> None:
    player = world.state.players[seat]
    for _ in range(count if player.deck else 0):
        card, public = _off_the_pile(world)
        if card is None:
            return
        player.deck.insert(0, card)
        player.marked = [0] * public + [at + 1 for at in player.marked]
        world.emit(events.Stocked(seat))


def take(world: World, actor: int, seat: int, count: int) -> None:
    state = world.state
    hand = state.players[seat].hand
    for _ in range(0 if seat == actor else min(count, len(hand))):
        card = hand.pop(world.chance.card(len(hand)))
        state.players[actor].hand.append(card)
        # Onlookers cannot tell which card went, so they are sure of none that stayed.
        state.glimpses = [g for g in state.glimpses if g.holder != seat or g.viewer == actor]
        if (known := Glimpse(actor, seat, card)) in state.glimpses:
            state.glimpses.remove(known)
        state.glimpses.append(Glimpse(seat, actor, card))
        world.emit(events.Took(actor, seat))
        world.emit(events.Taken(card), (actor, seat))


def peek(world: World, actor: int, seat: int, count: int) -> None:
    if seat == actor:
        return
    state = world.state
    cards = sorted(state.players[seat].hand)
    state.glimpses = [g for g in state.glimpses if g.holder != seat or g.viewer != actor]
    state.glimpses += [Glimpse(actor, seat, card) for card in cards]
    world.emit(events.Peeked(actor, seat))
    world.emit(events.Saw(seat, tuple(cards)), (actor,))


def fetch(world: World, actor: int, seat: int, count: int) -> None:
    state, designs = world.state, world.pack.designs
    if state.players[seat].skilled:
        return
    card = next((card for card in reversed(state.pile) if designs[card].skill), None)
    if card is not None:
        state.pile.remove(card)
        state.players[seat].hand.append(card)
        _show_in_hand(world, seat, card)
    else:
        state.recycled = [c for c in state.recycled or world.pack.deck if not designs[c].skill]
    world.chance.scramble(state.pile)
    state.shown = 0
    world.emit(events.Fetched(seat, card))

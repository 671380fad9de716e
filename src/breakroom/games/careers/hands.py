"""Moves cards between decks and hands, and keeps track of who has seen which."""

from collections import Counter

from . import events
from .effects import DeckName
from .state import Hand, World


def draw(world: World, seat: int, deck: DeckName, count: int) -> None:
    """Draw what there is of `count` cards."""
    pile, hand = world.state.decks[deck], world.state.players[seat].hands[deck]
    if count == 1 and pile.pile:
        cards: tuple[str, ...] = (pile.pile.pop(),)
    else:
        cards = tuple(filter(None, map(pile.draw, [world.chance] * count)))
        count = len(cards)
    hand.cards += cards
    hand.fresh += count
    world.events.append((events.Drew(seat, deck, count), None))
    if cards:
        world.events.append((events.Received(seat, cards), (seat,)))


def _remove(hand: Hand, at: int, witness: int | None) -> str:
    """Take a card out, seen by one seat alone or, with None, by all."""
    if hand.fresh and at >= len(hand.cards) - hand.fresh:
        hand.fresh -= 1
    card = hand.cards.pop(at)
    if any(hand.known):
        for seat, known in enumerate(hand.known):
            if witness is not None and witness != seat:
                known.clear()
            elif card in known:
                known.remove(card)
    return card


def _last(hand: Hand, card: str) -> int:
    # Of two alike, the one that cannot be played yet is the one to part with.
    return len(hand.cards) - 1 - hand.cards[::-1].index(card)


def play(world: World, seat: int, card: str, faces: tuple[int, ...] = ()) -> None:
    deck = world.pack.deck_of[card]
    hand = world.state.players[seat].hands[deck]
    world.state.decks[deck].discards.append(_remove(hand, hand.cards.index(card), None))
    world.events.append((events.PlayedCard(seat, deck, card, faces), None))


def discard(world: World, seat: int, cards: list[str], why: events.Forfeit) -> None:
    shown = tuple(sorted(cards))
    for card in shown:
        deck = world.pack.deck_of[card]
        hand = world.state.players[seat].hands[deck]
        world.state.decks[deck].discards.append(_remove(hand, _last(hand, card), None))
    if shown:
        world.emit(events.Discarded(seat, shown, why))


def hand_over(world: World, owner: int, to: int, deck: DeckName, card: str | None = None) -> str:
    """Take a card out of a hand for another seat: the one named, or one picked blind."""
    hand = world.state.players[owner].hands[deck]
    at = world.chance.card(len(hand.cards)) if card is None else _last(hand, card)
    return _remove(hand, at, to)


def receive(world: World, seat: int, source: int, cards: list[str], *, fresh: bool) -> None:
    for card in cards:
        hand = world.state.players[seat].hands[world.pack.deck_of[card]]
        hand.cards.insert(len(hand.cards) if fresh else 0, card)
        hand.fresh += fresh
        hand.known[source].append(card)
    if cards:
        world.emit(events.Received(seat, tuple(cards)), to=(seat, source))


def show(world: World, owner: int, to: int, card: str, count: int) -> None:
    known = world.state.players[owner].hands[world.pack.deck_of[card]].known[to]
    known += [card] * (count - Counter(known)[card])


def call_in_favors(world: World, seat: int, deck: DeckName) -> None:
    players = world.state.players
    holders = [other for other in world.clockwise(seat)[1:] if players[other].hands[deck].cards]
    if not holders:
        world.emit(events.FoundNoFavors(seat, deck))
    for other in holders:
        world.emit(events.Drew(seat, deck, 1, other))
        receive(world, seat, other, [hand_over(world, other, seat, deck)], fresh=True)

"""Imagines the cards and formulas that one seat cannot see."""

from . import formulas
from .board import Split
from .desk import masked
from .effects import DECKS, DeckName
from .state import Player, World

GUESSES = 20


def redeal(world: World, seat: int) -> None:
    state = world.state
    if state.offer and seat not in (state.offer.by, state.offer.to):
        state.offer = masked(world.pack, state.offer)
    for deck in DECKS:
        _redeal_cards(world, seat, deck)
    for owner, player in enumerate(state.players):
        if owner != seat and player.formula and formulas.is_secret(world):
            player.formula = _guess_formula(world, player)


def _redeal_cards(world: World, seat: int, name: DeckName) -> None:
    deck = world.state.decks[name]
    hands = [world.state.players[other].hands[name] for other in world.clockwise(seat)[1:]]
    unseen = sorted(deck.pile + [card for hand in hands for card in hand.cards])
    for hand in hands:
        hand.known = [known if other == seat else [] for other, known in enumerate(hand.known)]
        for card in hand.known[seat]:
            unseen.remove(card)
    world.chance.scramble(unseen)
    for hand in hands:
        known = sorted(hand.known[seat])
        hand.cards = known + [unseen.pop() for _ in range(len(hand.cards) - len(known))]
        # The order says which cards are fresh, and which a blind pick takes.
        if known:
            world.chance.scramble(hand.cards)
    deck.pile = unseen


def _guess_formula(world: World, player: Player) -> Split:
    """A likely formula that the player has not met yet."""
    points, chance, held = world.options.points, world.chance, player.points
    for _ in range(GUESSES):
        if world.options.formula == "random":
            guess = formulas.drawn(points, chance)
        else:
            guess = formulas.scaled(points, [2 + chance.below(7) for _ in range(3)])
        if not formulas.is_met(held, guess):
            return guess
    weakest = held.parts.index(min(held.parts))
    return Split(*[points * (part == weakest) for part in range(3)])

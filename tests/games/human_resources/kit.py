"""What the conformance suite needs to know about Human Resources."""

from collections import Counter

from breakroom.games.human_resources.state import Cubicle
from tests.games.human_resources.obvious import joined

QUICK = {}
OPTION_SETS = [{"promos": True}]


def cards(world):
    state = world.state
    places = [state.deck, state.discards, [cubicle.card for cubicle in state.office]]
    places += [player.hand + player.projects + player.scored for player in state.players]
    return Counter(card for place in [*places, [state.held, state.hired]] for card in place if card)


def audit(world):
    state, floor = world.state, world.state.floor
    assert cards(world) == Counter(world.pack.deck(world.options.promos))
    office = {cubicle.cell: world.pack.cards[cubicle.card].back for cubicle in state.office}
    assert [cubicle.colour for cubicle in state.office] == list(office.values())
    assert joined(office)
    for colour, bits in (("dark", floor.dark), ("light", floor.light)):
        assert floor.frame.cells(bits) == sorted(cell for cell in office if office[cell] == colour)
    for seat, player in enumerate(state.players):
        assert player.hand == sorted(player.hand)
        face_down = {*state.deck, *state.players[1 - seat].hand, state.held}
        assert len(set(player.seen)) == len(player.seen)
        assert not set(player.lost) & set(state.deck)
        assert set(player.seen) <= face_down | {cubicle.card for cubicle in state.office}


def _trade_faces(world, card, rng):
    """Swap the card with a like one deep in the deck. Returns who knew either, or None."""
    state, faces = world.state, world.pack.cards
    alike = [o for o in state.deck[:-1] if faces[o].back == faces[card].back and o != card]
    if not alike:
        return None
    other = rng.choice(alike)
    knowers = {
        seat
        for seat, player in enumerate(state.players)
        if {card, other} & {*player.hand, *player.seen, *player.lost}
        or (seat == state.turn and state.held in (card, other))
    }

    def new(old):
        return {card: other, other: card}.get(old, old)

    state.deck, state.held = list(map(new, state.deck)), new(state.held)
    state.office = [Cubicle(old.cell, old.colour, new(old.card)) for old in state.office]
    for player in state.players:
        player.hand, player.seen = sorted(map(new, player.hand)), list(map(new, player.seen))
        player.lost = sorted(map(new, player.lost))
    return knowers


def another_hand(world, rng):
    hand = rng.choice(world.state.players).hand
    return _trade_faces(world, rng.choice(hand), rng) if hand else None


def another_cubicle(world, rng):
    return _trade_faces(world, rng.choice(world.state.office).card, rng)


def another_held_card(world, rng):
    return world.state.held and _trade_faces(world, world.state.held, rng)


def another_deck(world, rng):
    deck = world.state.deck
    deep = deck[:-4]
    rng.shuffle(deep)
    deck[:-4] = deep
    return set()


SECRETS = [another_hand, another_cubicle, another_held_card, another_deck]

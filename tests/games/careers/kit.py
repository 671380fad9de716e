"""What the conformance suite needs to know about Careers."""

from collections import Counter

from breakroom.engine import Lot, Terms
from breakroom.games.careers import formulas
from breakroom.games.careers.effects import DECKS

BOARD = {
    "occupations": ["tesla"],
    "college": "MIT",
    "opportunity": [{"action": {"type": "GoTo", "square": 23}, "count": 4}],
    "experience": [{"value": 12, "count": 4}],
    "random_squares": [{"square": "fmc-4", "happiness": "?", "fame": "??"}],
}
# Options under which random play must reach a real ending, and then those to try on top.
QUICK = {"points": 30}
OPTION_SETS = [
    {"points": 30, "formula": "random", "doubles": True, "backward_cards": True},
    {"points": 30, "formula": "random_shared", "annual_raise": True},
    {"points": 200, "formula": "common", "common_preset": "40/40/20", "checkpoints": True},
    {"points": 9, "formula": "common", "common_cash": 0, "common_happiness": 5, "common_fame": 4},
    {"timed_rounds": 12},
    {"timed_rounds": 6, "minutes": 30, "opening_cards": False},
    {"points": 30, "edition": "london"},
    {"points": 30, "edition": "jazz", "board": BOARD},
    {"points": 30, "characters": [{"level": level} for level in ("senior", "vp", "vp", "manager")]},
]


def cards(world):
    state = world.state
    piles = [deck.pile + deck.discards for deck in state.decks.values()]
    piles += [hand.cards for player in state.players for hand in player.hands.values()]
    return Counter(card for pile in piles for card in pile)


def audit(world):
    board = world.pack
    for seat, player in enumerate(world.state.players):
        assert min(player.cash, player.happiness, player.fame, player.policies, *player.loans) >= 0
        assert player.cash % 100 == player.salary % 1000 == player.loans[seat] == 0
        assert player.salary >= 1000
        assert player.square in (board.holds if player.held else board.squares)
        assert all(count <= len(board.degrees) for count in player.degrees.values())
        records = [*player.degrees.values(), *player.trips.values()]
        assert not player.novice or max(records, default=0) < board.retire_after
        for deck, hand in player.hands.items():
            assert 0 <= hand.fresh <= len(hand.cards)
            assert all(board.deck_of[card] == deck for card in hand.cards)
            assert all(Counter(known) <= Counter(hand.cards) for known in hand.known if known)


def another_pile(world, rng):
    for deck in world.state.decks.values():
        rng.shuffle(deck.pile)
    return set()


def another_card(world, rng):
    state, seat, deck = world.state, rng.randrange(world.players), rng.choice(DECKS)
    hand, pile = state.players[seat].hands[deck], state.decks[deck].pile
    if not hand.cards or not pile:
        return None
    at = rng.randrange(len(hand.cards))
    knowers = {other for other, known in enumerate(hand.known) if hand.cards[at] in known}
    hand.cards[at], pile[-1] = pile[-1], hand.cards[at]
    return {seat, *knowers}


def another_formula(world, rng):
    seat = rng.randrange(world.players)
    player = world.state.players[seat]
    if player.formula is None or not formulas.is_secret(world):
        return None
    player.formula = formulas.scaled(world.options.points, [rng.randint(1, 9) for _ in range(3)])
    return {seat}


def another_card_on_offer(world, rng):
    terms = world.state.offer
    if terms is None or not terms.give or terms.give[0].item not in DECKS:
        return None
    card = world.state.players[terms.by].hands[terms.give[0].item].cards[0]
    world.state.offer = Terms(terms.by, terms.to, (Lot(card), *terms.give[1:]), terms.take)
    return {terms.by, terms.to}


# Each changes one secret in place and returns the seats that know it, or None if it cannot now.
SECRETS = [another_pile, another_card, another_formula, another_card_on_offer]

"""What the conformance suite needs to know about Class Struggle."""

from collections import Counter

from breakroom.games.class_struggle.ledger import restage

QUICK = {"short_game": True}
OPTION_SETS = [{}, {"coups": True}]


def cards(world):
    state = world.state
    piles = [deck.pile for deck in state.decks.values()] + [p.kept for p in state.players]
    piles += [state.protections, [state.card] * bool(state.card)]
    return Counter(card for pile in piles for card in pile)


def within_what_is_known(player):
    return all(0 <= player.at_least[r] <= n <= player.at_most[r] for r, n in player.hand.items())


def audit(world):
    state, pack = world.state, world.pack
    shedding = any(type(question).__name__ == "ShedTrap" for question in world.questions)
    for seat, player in enumerate(state.players):
        squares = state.squares(seat)
        assert within_what_is_known(player)
        assert player.rank == pack.rank(squares) == pack.sites[player.square].ring
        assert len(squares) <= pack.flags
        if player.rank != "upper" and not shedding and not state.offer:
            assert all(pack.sites[square].kind != "debt_trap" for square in squares)


def another_deck_order(world, rng):
    deck = rng.choice(list(world.state.decks.values()))
    unseen = deck.pile[deck.known_bottom :]
    rng.shuffle(unseen)
    deck.pile[deck.known_bottom :] = unseen
    return set()


def another_stolen_card(world, rng):
    state = world.state
    for theft in rng.sample(state.thefts, len(state.thefts)):
        real = theft.card
        for card in [card for card in theft.odds if card != real]:
            restage(state, theft, card)
            if all(map(within_what_is_known, state.players)):
                return {theft.thief, theft.victim}
        restage(state, theft, real)
    return None


def another_vote(world, rng):
    votes = world.state.votes
    if not (cast := [seat for seat, vote in enumerate(votes) if vote is not None]):
        return None
    seat = rng.choice(cast)
    votes[seat] = not votes[seat]
    return {seat}


SECRETS = [another_deck_order, another_stolen_card, another_vote]

"""What the conformance suite needs to know about Office Job."""

from collections import Counter

from breakroom.games.office_job.ladder import earned_rank

QUICK = {}
OPTION_SETS = [{"long_game": True}]


def cards(world):
    state = world.state
    found = Counter(state.pile + state.discards)
    for player in state.players:
        found.update(player.hand + player.deck + [laid.card for laid in player.in_play])
    return found


def audit(world):
    state, designs = world.state, world.pack.designs
    holds = [hold for player in state.players for laid in player.in_play for hold in laid.holds]
    for seat, player in enumerate(state.players):
        assert player.points >= 0
        effects = Counter()
        for hold in holds:
            effects[hold.verb] += hold.amount * (hold.seat == seat)
        assert player.effects == {verb: total for verb, total in effects.items() if total}
        wanted = min(max(earned_rank(world, player) + effects["rank"], 1), 3)
        assert wanted == player.rank or effects["nopromote" if wanted > player.rank else "nodemote"]
        assert player.skilled == sum(designs[c.card].skill and not c.due for c in player.in_play)
        assert all(not laid.due or laid.due >= player.turns for laid in player.in_play)
        assert all(designs[player.deck[at]].skill for at in player.marked)
        public = _known(state, None, seat)
        for viewer in set(range(world.players)) - {seat}:
            assert public <= _known(state, viewer, seat) <= Counter(player.hand)
    buried = len(state.pile) - state.shown
    assert all(designs[card].skill for card in state.pile[buried:])


def _known(state, viewer, holder):
    return Counter(g.card for g in state.glimpses if (g.viewer, g.holder) == (viewer, holder))


def _unmarked(player):
    return [at for at in range(len(player.deck)) if at not in player.marked]


def another_deck(world, rng):
    one, other = rng.sample(world.state.players, 2)
    if not _unmarked(one) or not _unmarked(other):
        return None
    here, there = rng.choice(_unmarked(one)), rng.choice(_unmarked(other))
    one.deck[here], other.deck[there] = other.deck[there], one.deck[here]
    return set()


def another_pile(world, rng):
    state = world.state
    buried = state.pile[: len(state.pile) - state.shown]
    rng.shuffle(buried)
    state.pile[: len(buried)] = buried
    return set()


def another_hand(world, rng):
    state, seat = world.state, rng.randrange(world.players)
    player = state.players[seat]
    if not player.hand or not _unmarked(player):
        return None
    here, there = rng.randrange(len(player.hand)), rng.choice(_unmarked(player))
    knowers = {g.viewer for g in state.glimpses if (g.holder, g.card) == (seat, player.hand[here])}
    if None in knowers:
        return None
    player.hand[here], player.deck[there] = player.deck[there], player.hand[here]
    return {seat} | knowers


SECRETS = [another_deck, another_pile, another_hand]

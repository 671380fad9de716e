"""What the conformance suite needs to know about Action the Project!"""

from collections import Counter

from breakroom.games.action_the_project.ledger import pledged
from breakroom.games.action_the_project.state import ACTIONS

# Options under which random play must reach a real ending, and then those to try on top.
QUICK = {}
OPTION_SETS = [{"fate": True}]


def cards(world):
    state = world.state
    played = [debrief.project for debrief in state.debriefs]
    return Counter(state.stack + state.boxed + played + [state.project] * bool(state.project))


def audit(world):
    state = world.state
    for seat, player in enumerate(state.players):
        assert player.purse.money >= 0
        assert player.purse.prestige >= pledged(state, seat)
    # Gifts only move things about, so the purses differ from the public count by purchases alone.
    spent = sum(player.counted.money - player.purse.money for player in state.players)
    bought = sum(player.purse.prestige - player.counted.prestige for player in state.players)
    assert spent == bought * world.pack.prestige_price >= 0
    assert set(state.returned) <= set(state.stack)


def another_stack(world, rng):
    state = world.state
    unknown = [at for at, card in enumerate(state.stack) if card not in state.returned]
    if not unknown:
        return None
    at = rng.choice(unknown)
    state.stack[at], state.boxed[0] = state.boxed[0], state.stack[at]
    rng.shuffle(state.stack)
    return set()


def another_action(world, rng):
    state, seat = world.state, rng.randrange(world.players)
    player = state.players[seat]
    if player.action is None or state.revealed:
        return None
    player.action = rng.choice([action for action in ACTIONS if action != player.action])
    return {state.overruler if seat == state.overruled else seat}


def another_purse(world, rng):
    seat = rng.randrange(world.players)
    world.state.players[seat].purse.add(7, 3)
    return {seat}


# Each changes one secret in place and returns the seats that know it, or None if it cannot now.
SECRETS = [another_stack, another_action, another_purse]

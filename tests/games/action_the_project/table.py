"""Stages rounds of Action the Project! and plays through their dull parts."""

from breakroom.games.action_the_project import Bid, Pass, Place
from breakroom.games.action_the_project.auction import Bidding
from breakroom.games.action_the_project.state import Purse
from tests.staging import stage, state_of, world_of

GAME = "action-the-project"
ANN, BO, CY, DI = range(4)
# Positions among the six Fate cards, and among the five left after a -1.
PLUS, ZERO, MINUS = 0, 2, 4
_LETTERS = {"s": "support", "o": "oppose", "a": "abstain", "p": "politics"}


def table(*projects, players=4, draws=(ANN,), purses=(), last=False, fate=False, seed=1, also=None):
    """A match with these projects on top, and no others if `last`. Ann is asked first.

    `draws` scripts the leader cards and the Fate cards.
    `purses` is (money, prestige) by seat, as public knowledge.
    """

    def arrange(state):
        rest = [card for card in sorted(state.stack + state.boxed) if card not in projects]
        state.boxed = rest[:players]
        state.stack = ([] if last else rest[players:]) + list(reversed(projects))
        state.first, state.round = ANN, 2 * players + 1 - len(state.stack)
        for player, purse in zip(state.players, purses, strict=False):
            player.purse, player.counted = Purse(*purse), Purse(*purse)
        if also:
            also(state)

    return stage(GAME, players, arrange, dice=draws, options={"fate": fate}, seed=seed)


def stake(match):
    """What is being auctioned, if anything."""
    question = world_of(match).question
    return question.stake if isinstance(question, Bidding) else None


def pass_on(match, *stakes):
    """Everyone passes for as long as one of these is being auctioned."""
    while stake(match) in stakes:
        match.play(match.waiting[0], Pass())


def lay(match, letters):
    """Pass the first two auctions and lay actions by seat: 'ssoa'."""
    pass_on(match, "project", "leader")
    for seat, letter in enumerate(letters):
        match.play(seat, Place(_LETTERS[letter]))


def reveal(match, letters):
    lay(match, letters)
    pass_on(match, "action")


def play_round(match, letters):
    reveal(match, letters)
    pass_on(match, "trial")


def win(match, seat, prestige=1):
    """The seat takes the open auction with its only bid."""
    at_stake = stake(match)
    while match.waiting != (seat,):
        match.play(match.waiting[0], Pass())
    match.play(seat, Bid(prestige))
    pass_on(match, at_stake)


def money(match):
    return [player.purse.money for player in state_of(match).players]


def prestige(match):
    return [player.purse.prestige for player in state_of(match).players]


def gains(match):
    """Each seat's change in money, and in prestige, since the standard start."""
    players = match.players
    return [m - 100 * players for m in money(match)], [p - players for p in prestige(match)]

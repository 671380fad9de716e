"""A sixth game whose truth is known. Each turn, a player plays one of two cards and throws a die.

A leader is offered the Crown, which does nothing at all. Nobody ever wants the Junk.
"""

import sys

from breakroom import engine
from breakroom.engine import Event, Game, Move, Question, ask


class Pack(engine.Pack, frozen=True):
    steps: dict[str, int]
    rounds: int
    # Throws wasted at the start, which change the luck and nothing else.
    wasted: int = 0


class State(engine.State, kw_only=True):
    scores: list[int]
    seat: int = 0
    hand: tuple[str, ...] = ()


class Play(Move, frozen=True):
    card: str


class Played(Event, frozen=True):
    seat: int
    card: str


class Choose(Question, frozen=True):
    def moves(self, world, seat):
        return [Play(card) for card in world.state.hand]


class Race(Game):
    id, title, designer = "race", "The Race", "Breakroom"
    min_players, max_players, usual_players = 2, 4, 4
    state_type, options_type, pack_type = State, engine.Options, Pack
    vocabulary = (sys.modules[__name__],)

    def setup(self, players, options, pack, chance):
        for _ in range(pack.wasted):
            chance.below(6)
        return State(chance=chance, scores=[0] * players)

    def flow(self, world):
        state, seat = world.state, world.state.seat
        cards = list(world.pack.steps)
        lead = state.scores[seat] - max(state.scores[:seat] + state.scores[seat + 1 :])
        crowned = lead > 0 and world.chance.below(2)
        state.hand = ("Crown" if crowned else cards[world.chance.below(len(cards))], "Junk")
        move = yield from ask(Choose(seat))
        world.emit(Played(seat, move.card))
        if move.card != "Junk":
            state.scores[seat] += world.pack.steps.get(move.card, 0) + world.chance.below(6)
        state.seat = (seat + 1) % world.players
        if not state.seat and state.round == world.pack.rounds:
            best = max(state.scores)
            winners = (seat for seat, score in enumerate(state.scores) if score == best)
            world.finish(tuple(winners), "the most steps")
        state.round += not state.seat

    def scores(self, world):
        return world.state.scores

    def advise(self, seat, rng):
        return seat.moves()[0]

    def prospects(self, world):
        # Far too timid, so that the lab cannot take it at its word.
        odds = [1.15**score for score in world.state.scores]
        return [each / sum(odds) for each in odds]

    view = redeal = sketch = scorecard = None


GAME = Race()

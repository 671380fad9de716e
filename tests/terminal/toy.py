"""Stones: take one to three, and the last wins. Small enough to reason about, with a clock."""

import sys

from msgspec import Struct

from breakroom import engine
from breakroom.engine import Clock, Game, Match, Move, Panel, Question, ask

TRICKY = "[bold red]:smile:[/nope]"


class Take(Move, frozen=True):
    stones: int

    def __str__(self):
        return f"Take {self.stones}"


class Turn(Question, frozen=True):
    def moves(self, world, seat):
        return [Take(stones) for stones in (1, 2, 3) if stones <= world.state.stones]

    def prompt(self, world, seat, voice):
        return f"Take some {TRICKY}"

    def doing(self, world, voice):
        return "taking stones"


class State(engine.State):
    stones: int
    period: int = 0


class Options(engine.Options, frozen=True):
    stones: int = 20
    seconds: int | None = None


class View(Struct):
    stones: int


class Stones(Game):
    id, title, designer, blurb = "stones", "Stones", "tradition", f"{TRICKY}\x1b[2J"
    min_players = max_players = usual_players = 2
    state_type, options_type, pack_type, view_type = State, Options, engine.Pack, View
    vocabulary = (sys.modules[__name__],)

    def setup(self, players, options, pack, chance):
        return State(options.stones, chance=chance)

    def flow(self, world):
        for seat in range(world.players):
            move = yield from ask(Turn(seat))
            world.state.stones -= move.stones
            if not world.state.stones:
                world.finish((seat,), "the last stone")
        world.state.round += 1

    def timed(self, options):
        return bool(options.seconds)

    def clock(self, world):
        return world.options.seconds and Clock(world.state.period, world.options.seconds)

    def time_up(self, world):
        if world.state.period:
            world.finish((0, 1), "time ran out")
        world.state.period = 1

    def scores(self, world):
        return (0, 0)

    def view(self, world, seat):
        return View(world.state.stones)

    def redeal(self, world, seat):
        """Nothing is hidden."""

    def advise(self, seat, rng):
        return Take(1)

    def prospects(self, world):
        return (0.5, 0.5)

    def sketch(self, view, voice):
        return [Panel(TRICKY, (TRICKY,), ((f"{view.stones} stones {TRICKY}",),), TRICKY)]

    def scorecard(self, world, voice):
        return Panel("Scores", (), tuple((voice.name(seat),) for seat in (0, 1)))


STONES = Stones()


def start_toy(**options):
    return Match.start(STONES, 2, Options(**options), engine.Pack(), seed=0)

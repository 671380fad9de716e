"""Human Resources, as the engine sees it."""

from collections.abc import Sequence
from random import Random

from breakroom.engine import Chance, Flow, Game, Move, Panel, Seat, Voice
from breakroom.engine.game import Search

from . import bot, checks, events, moves, questions, rules, sketch
from .cards import Pack
from .scoring import standing
from .state import Options, State, World
from .view import View, build_view, redeal


class HumanResources(Game[State, Options, Pack]):
    id = "human-resources"
    title = "Human Resources"
    designer = "Nat Levan"
    blurb = "Lay out one shared office so that the cubicles fall into your patterns, not theirs."
    length = "15–25 min"
    min_players, max_players, usual_players = 2, 2, 2
    race_measure = "Points"
    stride = 32
    search = Search(handovers=2, least_gain=0.0, least_errors=0.5, playouts=400)
    state_type, options_type, pack_type, view_type = State, Options, Pack, View
    vocabulary = (moves, events, questions)

    def setup(self, players: int, options: Options, pack: Pack, chance: Chance) -> State:
        return rules.setup(options, pack, chance)

    def flow(self, world: World) -> Flow[None]:
        return rules.play_round(world)

    def scores(self, world: World) -> Sequence[int]:
        return [standing(world, seat)[0] for seat in (0, 1)]

    def check_pack(self, pack: Pack) -> None:
        checks.check_pack(pack)

    def view(self, world: World, seat: int | None) -> View:
        return build_view(world, seat)

    def redeal(self, world: World, seat: int) -> None:
        redeal(world, seat)

    def advise(self, seat: Seat, rng: Random) -> Move:
        return bot.ranked(seat, rng)[0]

    def candidates(self, seat: Seat, rng: Random) -> Sequence[Move]:
        return bot.ranked(seat, rng)

    def prospects(self, world: World) -> Sequence[float]:
        return bot.prospects(world)

    def sketch(self, view: View, voice: Voice) -> Sequence[Panel]:
        return sketch.sketch(view, voice)

    def scorecard(self, world: World, voice: Voice) -> Panel:
        return sketch.scorecard(world, voice)

    def race(self, view: View) -> Sequence[float]:
        return [player.score for player in view.players]

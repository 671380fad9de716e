"""Office Job, as the engine sees it."""

from collections.abc import Sequence
from random import Random

from breakroom.engine import Chance, Flow, Game, Move, Panel, Seat, Voice
from breakroom.engine.game import Search

from . import bot, checks, events, moves, outlook, questions, rules, sketch
from .cards import Pack
from .redeal import redeal
from .state import Options, State, World
from .view import View, build_view, glance


class OfficeJob(Game[State, Options, Pack]):
    id = "office-job"
    title = "Office Job"
    designer = "an unknown author"
    blurb = "Climb the corporate ladder by hard work, determination and delegating the blame."
    length = "15–25 min"
    min_players, max_players, usual_players = 2, 5, 4
    stride = 12
    # Playing on past its own turn adds more noise than foresight.
    search = Search(flows=1, least_errors=0.5, playouts=150)
    race_measure = "Career points"
    state_type, options_type, pack_type, view_type = State, Options, Pack, View
    vocabulary = (moves, events, questions)

    def setup(self, players: int, options: Options, pack: Pack, chance: Chance) -> State:
        return rules.setup(players, options, pack, chance)

    def flow(self, world: World) -> Flow[None]:
        return rules.take_turn(world)

    def scores(self, world: World) -> Sequence[int]:
        return [player.points for player in world.state.players]

    def check_seating(self, players: int, options: Options) -> None:
        if options.long_game and players > 4:
            raise ValueError(f"The long game of Office Job takes 2 to 4 players, not {players}.")

    def check_pack(self, pack: Pack) -> None:
        checks.check_pack(pack)

    def view(self, world: World, seat: int | None) -> View:
        return build_view(world, seat)

    def glance(self, world: World, seat: int) -> View:
        return glance(world, seat)

    def redeal(self, world: World, seat: int) -> None:
        redeal(world, seat)

    def advise(self, seat: Seat, rng: Random) -> Move:
        return bot.advise(seat, rng)

    def candidates(self, seat: Seat, rng: Random) -> Sequence[Move]:
        return bot.candidates(seat, rng)

    def prospects(self, world: World) -> Sequence[float]:
        return outlook.prospects(world)

    def sketch(self, view: View, voice: Voice) -> Sequence[Panel]:
        return sketch.sketch(view, voice)

    def scorecard(self, world: World, voice: Voice) -> Panel:
        return sketch.scorecard(world, voice)

    def race(self, view: View) -> Sequence[float]:
        return [player.points for player in view.players]

"""Action the Project!, as the engine sees it."""

from collections.abc import Sequence
from math import exp
from random import Random

from breakroom.engine import (
    Chance,
    Flow,
    Form,
    Game,
    Move,
    Order,
    PackFault,
    Panel,
    Search,
    Seat,
    SideMove,
    Voice,
)

from . import auction, bot, dealings, events, moves, questions, rules, sketch
from .state import Options, Pack, State, World
from .view import View, build_view, redeal


class ActionTheProject(Game[State, Options, Pack]):
    id = "action-the-project"
    title = "Action the Project!"
    designer = "Curufea"
    blurb = "Back the project or sink it, bid for influence, and break a promise or two."
    length = "10–30 min"
    min_players, max_players, usual_players = 2, 6, 4
    race_measure = "Money"
    search = Search(rounds=1, least_gain=0.003, playouts=120)
    orders = (
        Order("pass_round", "Pass for me this round", one_round=True, discreet=True),
        Order("pass_always", "Pass for me until I say", discreet=True),
    )
    state_type, options_type, pack_type, view_type = State, Options, Pack, View
    vocabulary = (moves, events, questions, auction)

    def setup(self, players: int, options: Options, pack: Pack, chance: Chance) -> State:
        return rules.setup(players, pack, chance)

    def flow(self, world: World) -> Flow[None]:
        return rules.play_round(world)

    def scores(self, world: World) -> Sequence[int]:
        return [player.purse.money for player in world.state.players]

    def side_moves(self, world: World, seat: int) -> Sequence[Move]:
        return dealings.examples(world, seat)

    def side_forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        return dealings.forms(world, seat, voice)

    def check_side(self, world: World, seat: int, move: SideMove) -> None:
        dealings.check(world, seat, move)

    def play_side(self, world: World, seat: int, move: SideMove) -> None:
        dealings.settle(world, seat, move)

    def check_pack(self, pack: Pack) -> None:
        values, needed = [project.value for project in pack.projects], 3 * self.max_players
        faults = [
            PackFault(
                f"another project has the value {value}. Give each its own",
                ("projects", at, "value"),
            )
            for at, value in enumerate(values)
            if values.index(value) < at
        ]
        if len(values) < needed:
            faults.append(
                PackFault(
                    f"needs {needed} projects or more, and has {len(values)}. Add some",
                    ("projects",),
                )
            )
        if faults:
            raise ExceptionGroup("faults", faults)

    def view(self, world: World, seat: int | None) -> View:
        return build_view(world, seat)

    def redeal(self, world: World, seat: int) -> None:
        redeal(world, seat)

    def advise(self, seat: Seat, rng: Random) -> Move:
        return bot.advise(seat, rng)

    def candidates(self, seat: Seat, rng: Random) -> Sequence[Move]:
        return bot.candidates(seat, rng)

    def slips(self, seat: Seat) -> Sequence[Move]:
        return bot.slips(seat)

    def prospects(self, world: World) -> Sequence[float]:
        state = world.state
        # A lead matters by its size beside the money that is still to be paid out, of which
        # prestige can win about half. Both weights are fitted to 700 matches of normal bots.
        to_come = sum(state.stack) + (state.project or 0) + state.carried
        prestige = sum(player.purse.prestige for player in state.players) + world.players
        worths = [
            player.purse.money + 0.5 * to_come * player.purse.prestige / prestige
            for player in state.players
        ]
        odds = [
            exp((worth - max(worths)) / (1 + 1.2 * to_come / world.players)) for worth in worths
        ]
        return [chance / sum(odds) for chance in odds]

    def race(self, view: View) -> Sequence[float]:
        return [(player.purse or player.counted).money for player in view.players]

    def obey(self, world: World, seat: int, order: str) -> Move | None:
        return moves.Pass() if isinstance(world.question, auction.Bidding) else None

    def sketch(self, view: View, voice: Voice) -> Sequence[Panel]:
        return sketch.sketch(view, voice)

    def scorecard(self, world: World, voice: Voice) -> Panel:
        return sketch.scorecard(world, voice)

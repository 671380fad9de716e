"""Careers Hi-Tech, as the engine sees it."""

from collections.abc import Sequence
from random import Random

from breakroom.engine import (
    Chance,
    Clock,
    Flow,
    Form,
    Game,
    Move,
    Order,
    Panel,
    Seat,
    SideMove,
    Voice,
    offers,
    opening,
)
from breakroom.engine.game import Search

from . import (
    bot,
    checks,
    dealings,
    desk,
    ending,
    events,
    expert,
    formulas,
    layers,
    moves,
    questions,
    rivalry,
    rules,
    sketch,
    throws,
    tournament,
)
from .edition import Pack
from .options import Options, check_options
from .previews import bare_cards
from .prospects import prospects
from .redeal import redeal
from .state import State, World
from .view import View, build_view


class Careers(Game[State, Options, Pack]):
    id = "careers"
    title = "Careers Hi-Tech"
    designer = "Donald Bacon"
    blurb = "Decide what success means to you, then chase it through nine companies and a college."
    length = "30–90 min"
    min_players, max_players, usual_players = 2, 6, 3
    # Discreet, because an instant throw would show that no card in the hand could replace it.
    orders = (Order("throw", "Throw for me", discreet=True),)
    search = Search(rounds=2, least_gain=0.01, least_errors=1.5, playouts=240)
    stride = 24
    race_measure = "Points"
    state_type, options_type, pack_type, view_type = State, Options, Pack, View
    vocabulary = (
        moves,
        events,
        formulas,
        throws,
        questions,
        rivalry,
        tournament,
        desk,
        offers,
        opening,
    )

    flow = staticmethod(rules.flow)

    def setup(self, players: int, options: Options, pack: Pack, chance: Chance) -> State:
        return rules.setup(players, options, pack, chance)

    def scores(self, world: World) -> Sequence[int]:
        return [ending.score(player) for player in world.state.players]

    def side_moves(self, world: World, seat: int) -> Sequence[Move]:
        return dealings.examples(world, seat)

    def side_forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        return dealings.forms(world, seat, voice)

    def check_side(self, world: World, seat: int, move: SideMove) -> None:
        dealings.check(world, seat, move)

    def play_side(self, world: World, seat: int, move: SideMove) -> Flow[None] | None:
        return dealings.settle(world, seat, move)

    def timed(self, options: Options) -> bool:
        return options.minutes is not None

    def clock(self, world: World) -> Clock | None:
        return ending.clock(world)

    def time_up(self, world: World) -> None:
        ending.time_up(world)

    def check_options(self, options: Options) -> None:
        check_options(options)

    def check_pack(self, pack: Pack) -> None:
        checks.check_pack(pack)

    def layer(self, pack: Pack, options: Options) -> Pack:
        return layers.layer(pack, options)

    def house_rules(self, pack: Pack, options: Options) -> Sequence[str]:
        return layers.house_rules(pack, options)

    def view(self, world: World, seat: int | None) -> View:
        return build_view(world, seat)

    def glance(self, world: World, seat: int) -> View:
        return build_view(world, seat, bare_cards)

    def redeal(self, world: World, seat: int) -> None:
        redeal(world, seat)

    def advise(self, seat: Seat, rng: Random) -> Move:
        return bot.advise(seat, rng)

    def slips(self, seat: Seat) -> Sequence[Move]:
        return bot.slips(seat)

    def candidates(self, seat: Seat, rng: Random) -> Sequence[Move]:
        return expert.candidates(seat, rng)

    def play_on(self, world: World, seat: Seat, rng: Random) -> Move:
        return expert.play_on(world, seat, rng)

    def prospects(self, world: World) -> Sequence[float]:
        return prospects(world)

    def obey(self, world: World, seat: int, order: str) -> Move | None:
        only = list(world.questions[-1].moves(world, seat)) == [moves.Throw()]
        return moves.Throw() if only else None

    def sketch(self, view: View, voice: Voice) -> Sequence[Panel]:
        return sketch.sketch(view, voice)

    def scorecard(self, world: World, voice: Voice) -> Panel:
        return sketch.scorecard(world, voice)

    def race(self, view: View) -> Sequence[float]:
        # All points, since progress toward a formula would give the formula away.
        return [sum(sheet.points.parts) for sheet in view.players]

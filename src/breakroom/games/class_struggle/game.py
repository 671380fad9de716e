"""Class Struggle, as the engine sees it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType

from breakroom.engine import (
    Chance,
    Flow,
    Form,
    Game,
    Move,
    Order,
    Panel,
    Search,
    Seat,
    SideMove,
    Voice,
    offers,
    opening,
)

from . import (
    auction,
    bot,
    card_events,
    cards,
    checks,
    deal_events,
    debts,
    desk,
    events,
    gambles,
    kept,
    landing,
    moves,
    prizes,
    ranks,
    sketch,
    struggles,
    tender,
    trading,
    turn,
    victory,
)
from .components import Pack
from .industries import MOST_PLAYERS
from .state import Options, State, World
from .view import View, build_view, progress, redeal

# The questions that a standing order answers when the hand leaves one choice.
_ROUTINE = (turn.StartTurn, landing.Act, debts.Settle, auction.Bidding, gambles.ChooseStake)


class ClassStruggle(Game[State, Options, Pack]):
    id = "class-struggle"
    title = "Class Struggle"
    designer = "Adrian Nagy"
    blurb = "Work, buy and trade your way from the factory floor to the Upper Class."
    length = "30–60 min, or hours by the book"
    min_players, max_players, usual_players = 3, MOST_PLAYERS, 4
    search = Search(least_gain=0.005, least_errors=1.5, playouts=200)
    usual_options = MappingProxyType({"short_game": True})
    # The manual gives the method, and a test keeps its table the same as this.
    typical_rounds = MappingProxyType(
        {
            "short": {3: 90, 4: 70, 5: 62, 6: 54, 7: 48, 8: 46},
            "full": {3: 193, 4: 159, 5: 128, 6: 114, 7: 104, 8: 101},
        }
    )
    stride = 16
    race_measure = "Percent of the way to victory"
    orders = (Order("roll", "Roll for me"),)
    state_type, options_type, pack_type, view_type = State, Options, Pack, View
    vocabulary = (
        *(moves, offers, opening, events, card_events, deal_events),
        *(turn, landing, debts, prizes, struggles, cards, gambles, kept),
        *(auction, desk, ranks, tender),
    )

    def setup(self, players: int, options: Options, pack: Pack, chance: Chance) -> State:
        return turn.setup(players, pack, chance)

    def flow(self, world: World) -> Flow[None]:
        return turn.play_turn(world)

    def scores(self, world: World) -> Sequence[int]:
        return [victory.score(world, seat) for seat in range(world.players)]

    def side_moves(self, world: World, seat: int) -> Sequence[Move]:
        return trading.examples(world, seat)

    def side_forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        return trading.forms(world, seat, voice)

    def check_side(self, world: World, seat: int, move: SideMove) -> None:
        trading.check(world, seat, move)

    def play_side(self, world: World, seat: int, move: SideMove) -> Flow[None]:
        return trading.play(world, seat, move)

    def check_options(self, options: Options) -> None:
        if options.coups and options.short_game:
            raise ValueError("The short game has no coups. Turn off 'coups' or 'short_game'.")

    def check_pack(self, pack: Pack) -> None:
        checks.check_pack(pack)

    def view(self, world: World, seat: int | None) -> View:
        return build_view(world, seat)

    def redeal(self, world: World, seat: int) -> None:
        redeal(world, seat)

    def advise(self, seat: Seat, rng: Random) -> Move:
        return bot.advise(seat, rng)

    def slips(self, seat: Seat) -> Sequence[Move]:
        return bot.slips(seat)

    def candidates(self, seat: Seat, rng: Random) -> Sequence[Move]:
        return bot.candidates(seat, rng)

    def play_on(self, world: World, seat: Seat, rng: Random) -> Move:
        return bot.play_on(world, seat, rng)

    def prospects(self, world: World) -> Sequence[float]:
        return bot.prospects(world)

    def race(self, view: View) -> Sequence[float]:
        return [progress(view, player) for player in view.players]

    def obey(self, world: World, seat: int, order: str) -> Move | None:
        question = world.question
        if not isinstance(question, _ROUTINE) or seat not in world.waiting:
            return None
        move, *others = question.moves(world, seat)
        if isinstance(question, landing.Act) and world.state.pause:
            return None
        more = not isinstance(move, moves.Roll) and question.forms(world, seat, Voice(world.pack))
        # A debtor who is short may prefer a trade to the one step that is left.
        short = isinstance(question, debts.Settle) and not isinstance(move, moves.Pay)
        return None if others or more or short else move

    def sketch(self, view: View, voice: Voice) -> Sequence[Panel]:
        return sketch.sketch(view, voice)

    def scorecard(self, world: World, voice: Voice) -> Panel:
        return sketch.scorecard(world, voice)

"""Setting up, and a turn from the roll to the next player."""

from collections.abc import Sequence

from breakroom.engine import Chance, Deck, Flow, Form, Move, Question, Voice
from breakroom.engine.opening import throw_for_start

from . import market
from .auction import any_for_auction, hold_auction
from .board import Kind
from .cards import draw
from .components import DECKS, Pack
from .debts import face_trap
from .events import Change, Produced, TurnBegan, Worked
from .landing import END_TURN, Act, auction_due, dividend_to, duty, walk, worth_asking
from .ledger import post
from .moves import Buy, EndTurn, Exchange, Liquidate, Produce, Resolve, Roll, Work
from .ranks import buy
from .resources import RESOURCES
from .state import Player, State, Visit, World
from .struggles import lead_struggle, lower_class_united
from .victory import check_victory

_ROLL = (Roll(),)
# Shared, since the log keeps every throw.
_THROWS = [[(first, second) for second in range(7)] for first in range(7)]


def setup(players: int, pack: Pack, chance: Chance) -> State:
    cards = [(name, card.deck) for name, card in pack.cards.items() for _ in range(card.copies)]
    empty = dict.fromkeys(RESOURCES, 0)
    return State(
        chance=chance,
        players=[Player(dict(empty), dict(empty), dict(empty)) for _ in range(players)],
        decks={
            deck: Deck.shuffled((name for name, home in cards if home == deck), chance)
            for deck in DECKS
        },
    )


class StartTurn(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _ROLL

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Roll):
            self.refuse(world, seat, move)

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        return [Form(str(Roll(pause=True)), Roll(pause=True))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Your turn. Roll, or trade first"

    def doing(self, world: World, voice: Voice) -> str:
        return "about to roll"


def play_turn(world: World) -> Flow[None]:
    state = world.state
    if state.active is None:
        state.active = state.first = throw_for_start(world, 2)
    seat = state.active
    world.emit(TurnBegan(seat, state.round))
    while (roll := (yield StartTurn(seat))) is None:
        pass
    assert isinstance(roll, Roll)
    chance, player = world.chance, state.players[seat]
    dice = state.dice = _THROWS[chance.die()][chance.die()]
    state.pause = roll.pause
    walk(world, seat, world.pack.stops[player.square].routes[dice[0] + dice[1]], dice, True)
    interrupted = False
    while True:
        if interrupted or state.pause or worth_asking(world, seat):
            move = yield Act(seat)
        else:
            move = duty(world) or END_TURN
        if type(move) is EndTurn:
            break
        interrupted = move is None
        if move is not None:
            assert state.visit is not None
            if rest := _interact(world, seat, state.visit, move):
                yield from rest
    # A change of class or a bankruptcy has ended the visit, and is no landing.
    if state.visit and player.rank == "lower" and lower_class_united(world):
        yield from lead_struggle(world, seat)
    state.visit, state.dice, state.pause = None, (), False
    for anyone in state.players:
        anyone.offers_made = 0
    state.active = (seat + 1) % world.players
    state.round += state.active == state.first


def _interact(world: World, seat: int, visit: Visit, move: Move) -> Flow[None] | None:
    """Carry out the move, or return the flow that will."""
    if type(move) is Work or type(move) is Produce:
        _use_up(visit, move.square)
        _produce(world, seat, move)
    elif type(move) is Exchange or type(move) is Liquidate:
        visit.dealt = True
        # No deal can win: it gives no Advanced card, and a victory takes nothing else.
        market.deal(world, seat, move)
    elif type(move) is Buy:
        _use_up(visit, move.square)
        return _buy(world, seat, visit, move.square)
    else:
        assert isinstance(move, Resolve)
        visit.square_used = True
        return _resolve(world, seat, move.kind)
    return None


def _use_up(visit: Visit, square: str) -> None:
    if square == visit.square:
        visit.square_used = True
    else:
        # Turning to an adjacent square ends a visit to the Market that has begun.
        visit.adjacent_used = True
        visit.square_used |= visit.dealt


def _buy(world: World, seat: int, visit: Visit, square: str) -> Flow[None]:
    yield from buy(world, seat, square, world.pack.industries[square].buy.cost)
    # Buying the last free square next door calls the auction off.
    visit.square_used |= auction_due(world) and not any_for_auction(world)


def _produce(world: World, seat: int, move: Work | Produce) -> None:
    industry, owner = world.pack.industries[move.square], dividend_to(world, seat, move.square)
    dividend = () if owner is None else industry.dividends[owner]
    if type(move) is Work:
        # A wage is the same as a dividend.
        post(world, Worked(industry.dividends[seat] + dividend, move.square))
    else:
        assert industry.produce is not None
        batch = Change(seat, industry.produce.gain, industry.produce.cost)
        post(world, Produced((batch, *dividend), move.square))
    if industry.decisive:
        check_victory(world)


def _face_trap(world: World, seat: int) -> Flow[None]:
    yield from face_trap(world, seat)
    check_victory(world)


def _resolve(world: World, seat: int, kind: Kind) -> Flow[None]:
    match kind:
        case "debt_trap":
            return _face_trap(world, seat)
        case "struggle":
            return lead_struggle(world, seat)
        case "auction":
            return hold_auction(world, seat)
        case "state_events":
            return draw(world, seat, "state")
        case "world_events":
            return draw(world, seat, "world")
        case _:
            return draw(world, seat, world.state.players[seat].rank)

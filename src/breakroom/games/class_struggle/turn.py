"""Setting up, and a turn from the roll to the next player."""

from collections.abc import Sequence

from breakroom.engine import Chance, Deck, Flow, Form, Lot, Move, Question, Voice, ask, ask_once
from breakroom.engine.opening import throw_for_start

from . import market
from .auction import for_auction, hold_auction
from .board import OUTPUTS, Kind
from .cards import draw
from .components import DECKS, Pack
from .debts import face_trap
from .events import Change, Produced, TurnBegan, Worked
from .landing import Act, auction_due, dividend_to, duty, walk, worth_asking
from .ledger import post
from .moves import Buy, EndTurn, Exchange, Liquidate, Produce, Resolve, Roll, Work
from .ranks import buy
from .resources import RESOURCES, as_lots
from .state import Player, State, Visit, World
from .struggles import lead_struggle, lower_class_united
from .victory import check_victory

_ROLL = (Roll(),)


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
    roll = yield from ask(StartTurn(seat))
    assert isinstance(roll, Roll)
    state.dice, state.pause = world.chance.dice(2), roll.pause
    walk(world, seat, sum(state.dice), state.dice)
    check_victory(world)
    yield from _visit(world, seat)
    # A change of class or a bankruptcy has ended the visit, and is no landing.
    if state.visit and state.players[seat].rank == "lower" and lower_class_united(world):
        yield from lead_struggle(world, seat)
    state.visit, state.dice, state.pause = None, (), False
    for player in state.players:
        player.offers_made = 0
    state.active = (seat + 1) % world.players
    state.round += state.active == state.first


def _visit(world: World, seat: int) -> Flow[None]:
    state, interrupted = world.state, False
    while True:
        if interrupted or state.pause or worth_asking(world, seat):
            move = yield from ask_once(Act(seat))
        else:
            move = duty(world) or EndTurn()
        if isinstance(move, EndTurn):
            return
        interrupted = move is None
        if move is not None:
            assert state.visit is not None
            yield from _interact(world, seat, state.visit, move)
            check_victory(world)


def _interact(world: World, seat: int, visit: Visit, move: Move) -> Flow[None]:
    if isinstance(move, Exchange | Liquidate):
        visit.dealt = True
        market.deal(world, seat, move)
        return
    if isinstance(move, Resolve):
        visit.square_used = True
        yield from _resolve(world, seat, move.kind)
        return
    assert isinstance(move, Work | Produce | Buy)
    # Turning to an adjacent square ends a visit to the Market that has begun.
    visit.square_used |= move.square == visit.square or visit.dealt
    visit.adjacent_used |= move.square != visit.square
    if isinstance(move, Buy):
        yield from buy(world, seat, move.square, world.pack.cost(move.square))
        # Buying the last free square next door calls the auction off.
        visit.square_used |= auction_due(world) and not for_auction(world)
    else:
        _produce(world, seat, move)


def _produce(world: World, seat: int, move: Work | Produce) -> None:
    kind = world.pack.sites[move.square].kind
    output, owner = OUTPUTS[kind], dividend_to(world, seat, move.square)
    dividend = () if owner is None else (Change(owner, (Lot(output),)),)
    if isinstance(move, Work):
        post(world, Worked((Change(seat, (Lot(output),)), *dividend), move.square))
    else:
        recipe = world.pack.recipes[kind]
        batch = Change(seat, (Lot(output, recipe.makes),), as_lots(recipe.inputs))
        post(world, Produced((batch, *dividend), move.square))


def _resolve(world: World, seat: int, kind: Kind) -> Flow[None]:
    match kind:
        case "debt_trap":
            return face_trap(world, seat)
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

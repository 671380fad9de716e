"""Setting up, and a turn of Careers from start to finish."""

from itertools import chain

from breakroom.engine import Chance, Deck, Flow, Move, ask
from breakroom.engine.opening import throw_for_start

from . import accounts, ending, events, formulas, hands, ranks, tournament, travel
from . import effects as fx
from .badges import check_badges
from .board import Way
from .edition import Pack
from .moves import (
    Enter,
    LayOff,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Reorganise,
    Retire,
    Stay,
    TakeShortcut,
    Throw,
    UsePass,
)
from .options import Options
from .questions import Linger
from .state import DONE, Hand, Player, Rest, State, Turn, World, mover
from .throws import LeaveHold, TakeTurn

OPENING_CARDS: dict[fx.DeckName, int] = {"opportunity": 1, "experience": 2}


def setup(players: int, options: Options, pack: Pack, chance: Chance) -> State:
    if options.characters:
        check_badges(options.characters, pack, players)

    def player() -> Player:
        empty = {deck: Hand([], [[] for _ in range(players)]) for deck in fx.DECKS}
        return Player(pack.payday, pack.starting_cash, pack.starting_salary, empty, [0] * players)

    def deck(name: fx.DeckName) -> Deck:
        cards = pack.cards_in_play(name, options.backward_cards)
        return Deck.shuffled(chain.from_iterable([card.id] * card.count for card in cards), chance)

    return State(
        chance=chance,
        players=[player() for _ in range(players)],
        decks={name: deck(name) for name in fx.DECKS},
        checkpoints=ending.checkpoints(options),
        deadline=options.timed_rounds and options.timed_rounds * players,
        posts=[ranks.post_of(badge) for badge in options.characters],
    )


def flow(world: World) -> Flow[None]:
    """The opening, or the turns that are left of a round."""
    state = world.state
    if (turn := state.turn) is None:
        yield from _open(world)
        return
    this_round = state.round
    while state.round == this_round:
        seat = turn.seat
        player = state.players[seat]
        # The commonest events, here and elsewhere, skip `emit` for speed.
        world.events.append((events.TurnBegan(seat, this_round, turn.extra), None))
        if player.loses_turn:
            player.loses_turn, turn.over = False, True
            world.emit(events.TurnLost(seat, now=True))
        while not turn.over:
            # The answer is None if a side move has come between.
            move = yield TakeTurn(seat)
            if type(move) is Throw and (spot := world.pack.spots[player.square]).ordinary:
                turn.moving = state.clock_started = True
                yield from travel.throw_ahead(world, seat, player, spot)
                break
            if move is not None and not _prepared(world, turn, move):
                turn.moving = state.clock_started = True
                yield from _move(world, turn, player, move)
                break
        turn = state.turn = _end_turn(world, turn, player)


def _open(world: World) -> Flow[None]:
    state, options = world.state, world.options
    for player in state.players:
        player.novice = not player.may_retire(world.pack)
    yield from tournament.introduce(world)
    if not options.timed:
        yield from formulas.settle(world)
    elif options.opening_cards:
        for seat, player in enumerate(state.players):
            for deck, count in OPENING_CARDS.items():
                hands.draw(world, seat, deck, count)
                player.hands[deck].fresh = 0
    state.first = throw_for_start(world, 1)
    state.turn = Turn(state.first)


def _end_turn(world: World, turn: Turn, player: Player) -> Turn:
    """Returns the next turn."""
    state = world.state
    player.hands["opportunity"].fresh = player.hands["experience"].fresh = 0
    if turn.doubled or state.extra_turns:
        state.extra_turns += turn.doubled - 1
        ending.review(world, player)
        return Turn(turn.seat, extra=True)
    passes = state.passes = state.passes + 1
    state.doubles_in_a_row = 0
    ending.review(world, player)
    state.round = passes // world.players + 1
    return Turn((state.first + passes) % world.players)


def _prepared(world: World, turn: Turn, move: Move) -> bool:
    """Carry out an answer that leaves the move still to make, if this is one."""
    if type(move) is PlayOpportunity:
        action = type(world.pack.opportunities[move.card].action)
        if action is fx.GetOut:
            hands.play(world, turn.seat, move.card)
            turn.card = "get_out"
            _release(world)
        elif action is fx.ExtraTurn:
            hands.play(world, turn.seat, move.card)
            turn.card = "played"
            world.state.extra_turns += 1
        else:
            return False
    elif type(move) is Pay:
        _release(world, move.amount, move.to)
    elif type(move) is UsePass:
        tournament.use_pass(world)
        _release(world)
    else:
        return False
    return True


def _release(world: World, fee: int = 0, pharmacist: int | None = None) -> None:
    seat, player = mover(world)
    player.held = False
    player.cash -= fee
    if pharmacist is not None:
        world.state.players[pharmacist].cash += fee
        world.state.rivals_gained = True
    world.emit(events.Released(seat, player.square, fee, pharmacist))


def _move(world: World, turn: Turn, player: Player, move: Move) -> Rest:
    seat = turn.seat
    if type(move) is PlayOpportunity:
        hands.play(world, seat, move.card)
        turn.card = "played"
        return travel.take_opportunity(world, seat, player, move)
    if type(move) is Retire:
        return travel.retire(world, seat, player)
    if type(move) is LayOff:
        tournament.lay_off(world, move.seat)
        return DONE
    if type(move) is Reorganise:
        tournament.reorganise(world)
        return DONE
    if player.held:
        return _try_to_leave(world, turn, player, move)
    spot, way = world.pack.spots[player.square], way_of(move)
    if spot.resort and way != "back":
        return _linger_or_leave(world, seat, spot.resort, move)
    if spot.entrance and way == "enter":
        travel.enter(world, seat, spot.entrance, player.fee(spot.entrance))
    return travel.set_off(world, seat, player, move, way)


def way_of(move: Move) -> Way:
    if type(move) is PlayExperience:
        return move.way
    return "enter" if type(move) is Enter else "shortcut" if type(move) is TakeShortcut else "ahead"


def _try_to_leave(world: World, turn: Turn, player: Player, move: Move) -> Flow[None]:
    steps, faces = travel.roll(world, turn.seat, move, 2)
    # A numbered card shows no faces, and only the one that frees the piece can be played.
    if faces and not world.pack.holds[player.square].frees(faces):
        world.emit(events.StillHeld(turn.seat, player.square))
        return
    _release(world)
    if faces and turn.card != "played" and player.hands["opportunity"].usable:
        instead = yield from ask(LeaveHold(turn.seat, steps))
        if type(instead) is PlayOpportunity:
            yield from _move(world, turn, player, instead)
            return
    yield from travel.walk(world, move, steps, faces)


def _linger_or_leave(world: World, seat: int, resort: fx.Resort, move: Move) -> Flow[None]:
    steps, faces = travel.roll(world, seat, move, 2)
    if 0 < steps <= resort.most and type((yield from ask(Linger(seat, steps)))) is Stay:
        accounts.change(world, seat, "happiness", resort.happiness, "stay")
    elif not travel.third_double(world, move, faces):
        yield from travel.walk(world, move, steps, faces)

"""Setting up, and a turn of Careers from start to finish."""

from breakroom.engine import Chance, Deck, Flow, Move, ask, ask_once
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
    UsePass,
)
from .options import Options
from .questions import Linger
from .state import Hand, Player, State, Turn, World, mover, turn_of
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
        return Deck.shuffled((card.id for card in cards for _ in range(card.count)), chance)

    return State(
        chance=chance,
        players=[player() for _ in range(players)],
        decks={name: deck(name) for name in fx.DECKS},
        checkpoints=ending.checkpoints(options),
        deadline=options.timed_rounds and options.timed_rounds * players,
        posts=[ranks.post_of(badge) for badge in options.characters],
    )


def flow(world: World) -> Flow[None]:
    if world.state.turn is None:
        yield from _open(world)
        return
    (seat, player), turn = mover(world), turn_of(world)
    world.emit(events.TurnBegan(seat, world.state.round, turn.extra))
    if player.loses_turn:
        player.loses_turn = False
        world.emit(events.TurnLost(seat, now=True))
    else:
        yield from _take_turn(world)
    _end_turn(world)


def _open(world: World) -> Flow[None]:
    state, options = world.state, world.options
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


def _end_turn(world: World) -> None:
    state, turn = world.state, turn_of(world)
    for hand in state.players[turn.seat].hands.values():
        hand.fresh = 0
    state.extra_turns += turn.doubled
    again = state.extra_turns > 0
    if again:
        state.extra_turns -= 1
    else:
        state.passes += 1
        state.doubles_in_a_row = 0
    ending.review(world)
    state.turn = Turn((state.first + state.passes) % world.players, extra=again)
    state.round = state.passes // world.players + 1


def _take_turn(world: World) -> Flow[None]:
    turn = turn_of(world)
    while not turn.over:
        move = yield from ask_once(TakeTurn(turn.seat))
        if move is not None and not _prepared(world, move):
            turn.moving = world.state.clock_started = True
            yield from _move(world, move)
            return


def _prepared(world: World, move: Move) -> bool:
    """Carry out an answer that leaves the move still to make, if this is one."""
    if isinstance(move, Pay):
        _release(world, move.amount, move.to)
        return True
    if world.state.posts and isinstance(move, UsePass):
        tournament.use_pass(world)
        _release(world)
        return True
    if not isinstance(move, PlayOpportunity):
        return False
    action = world.pack.opportunities[move.card].action
    if not isinstance(action, fx.GetOut | fx.ExtraTurn):
        return False
    _play_opportunity(world, move)
    if isinstance(action, fx.GetOut):
        turn_of(world).card = "get_out"
        _release(world)
    else:
        world.state.extra_turns += 1
    return True


def _play_opportunity(world: World, move: PlayOpportunity) -> None:
    turn = turn_of(world)
    hands.play(world, turn.seat, move.card)
    turn.card = "played"


def _release(world: World, fee: int = 0, pharmacist: int | None = None) -> None:
    seat, player = mover(world)
    player.held = False
    player.cash -= fee
    if pharmacist is not None:
        world.state.players[pharmacist].cash += fee
    world.emit(events.Released(seat, player.square, fee, pharmacist))


def _move(world: World, move: Move) -> Flow[None]:
    player, board = mover(world)[1], world.pack
    if isinstance(move, PlayOpportunity):
        _play_opportunity(world, move)
        yield from travel.take_opportunity(world, move)
    elif isinstance(move, Retire):
        yield from travel.retire(world)
    elif world.state.posts and isinstance(move, LayOff):
        tournament.lay_off(world, move.seat)
    elif world.state.posts and isinstance(move, Reorganise):
        tournament.reorganise(world)
    elif player.held:
        yield from _try_to_leave(world, move)
    elif player.square == board.resort and way_of(move) != "back":
        yield from _linger_or_leave(world, move)
    else:
        way = way_of(move)
        if way == "enter":
            path = board.entrances[player.square]
            travel.enter(world, path, player.fee(path))
        yield from travel.set_off(world, move, way)


def way_of(move: Move) -> Way:
    if isinstance(move, PlayExperience):
        return move.way
    return "enter" if isinstance(move, Enter) else "shortcut" if move == TakeShortcut() else "ahead"


def _try_to_leave(world: World, move: Move) -> Flow[None]:
    (seat, player), turn = mover(world), turn_of(world)
    steps, faces = travel.roll(world, move, "ahead")
    # A numbered card shows no faces, and only the one that frees the piece can be played.
    if faces and not world.pack.holds[player.square].frees(faces):
        world.emit(events.StillHeld(seat, player.square))
        return
    _release(world)
    if faces and turn.card != "played" and player.hands["opportunity"].usable:
        instead = yield from ask(LeaveHold(seat, steps))
        if isinstance(instead, PlayOpportunity):
            yield from _move(world, instead)
            return
    yield from travel.walk(world, move, "ahead", steps, faces)


def _linger_or_leave(world: World, move: Move) -> Flow[None]:
    seat, board = mover(world)[0], world.pack
    resort = board.squares[board.resort].effect(fx.Resort)
    assert resort is not None
    steps, faces = travel.roll(world, move, "ahead")
    if 0 < steps <= resort.most and isinstance((yield from ask(Linger(seat, steps))), Stay):
        accounts.change(world, seat, "happiness", resort.happiness, "stay")
    elif not travel.third_double(world, move, faces):
        yield from travel.walk(world, move, "ahead", steps, faces)

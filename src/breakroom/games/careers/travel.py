"""Moves the piece whose turn it is, and sees the move through to its end."""

from breakroom.engine import Flow, Move, ask

from . import accounts, events, hands, ranks, rivalry, squares
from . import effects as fx
from .board import Path, Route, Way
from .moves import Graduate, PlayExperience, PlayOpportunity, Throw
from .plays import entry_fee, target
from .questions import ChooseDegree
from .state import World, mover, turn_of
from .throws import ThrowToMove

MOST_DOUBLES = 3


def roll(world: World, move: Move, way: Way) -> tuple[int, tuple[int, ...]]:
    """The steps and the faces of a throw, or of the Experience card played in its place."""
    seat, player = mover(world)
    if isinstance(move, PlayExperience):
        hands.play(world, seat, move.card, move.faces)
        return world.pack.experiences[move.card].steps or sum(move.faces), move.faces
    faces = squares.throw(world, world.pack.dice(player.square, way))
    return sum(faces), faces


def walk(world: World, move: Move, way: Way, steps: int, faces: tuple[int, ...]) -> Flow[None]:
    how: events.How = "experience" if isinstance(move, PlayExperience) else "dice"
    route = world.pack.route(mover(world)[1].square, steps, way)
    yield from _follow(world, route, how, faces)
    yield from _land(world)


def third_double(world: World, move: Move, faces: tuple[int, ...]) -> bool:
    """Apply the house rule to a throw that is about to move a piece; True if it does not move."""
    state, turn = world.state, turn_of(world)
    if not world.options.doubles or isinstance(move, PlayExperience) or len(faces) != 2:
        return False
    if faces[0] != faces[1]:
        state.doubles_in_a_row = 0
        return False
    state.doubles_in_a_row += 1
    world.emit(events.ThrewDouble(turn.seat, state.doubles_in_a_row))
    turn.doubled = state.doubles_in_a_row < MOST_DOUBLES
    if not turn.doubled:
        state.doubles_in_a_row = 0
        accounts.send(world, turn.seat, "unemployment")
    return not turn.doubled


def set_off(world: World, move: Move, way: Way) -> Flow[None]:
    steps, faces = roll(world, move, way)
    if not third_double(world, move, faces):
        yield from walk(world, move, way, steps, faces)


def _throw_again(world: World, way: Way = "ahead") -> Flow[None]:
    seat, player = mover(world)
    move: Move = Throw()
    if player.hands["experience"].usable:
        move = yield from ask(ThrowToMove(seat, way))
    yield from set_off(world, move, move.way if isinstance(move, PlayExperience) else way)


def enter(world: World, path: Path, fee: int, double_happiness: bool = False) -> None:
    seat, player = mover(world)
    player.cash -= fee
    player.fee_paid, player.double_happiness = fee, double_happiness
    world.emit(events.Entered(seat, path.id, fee))
    if path.licenses and fee:
        if not player.is_pharmacist(world.pack):
            world.emit(events.Qualified(seat, "pharmacist"))
        player.bought_licence = True


def retire(world: World) -> Flow[None]:
    yield from _follow(world, world.pack.jump(mover(world)[1].square, world.pack.resort), "retire")
    yield from _land(world)


def take_opportunity(world: World, move: PlayOpportunity) -> Flow[None]:
    """Carry out a card that takes the turn: every kind but Get-out and Extra Turn."""
    (seat, player), board = mover(world), world.pack
    action, square = board.opportunities[move.card].action, target(board, player, move)
    if square is None:
        assert isinstance(action, fx.Favors)
        hands.call_in_favors(world, seat, action.deck)
        return
    yield from _follow(world, board.jump(player.square, square), "card")
    if path := board.entrances.get(square):
        double = isinstance(action, fx.Join) and action.double_happiness
        enter(world, path, entry_fee(player, path, action), double)
        yield from _throw_again(world, "enter")
    else:
        yield from _land(world, by_card=True, again=isinstance(action, fx.Nearest))


def _follow(world: World, route: Route, how: events.How, faces: tuple[int, ...] = ()) -> Flow[None]:
    seat, player = mover(world)
    world.emit(events.Moved(seat, player.square, route.squares, how, faces))
    player.square = route.squares[-1]
    if route.completes:
        yield from _complete(world, route.completes)
    if route.passes_payday:
        accounts.pay_salary(world)


def _land(world: World, by_card: bool = False, again: bool = False) -> Flow[None]:
    player, board = mover(world)[1], world.pack
    for effect in board.squares[player.square].effects:
        match effect:
            case fx.Advance():
                yield from _follow(world, board.route(player.square, effect.steps), "advance")
                yield from _land(world)
                return
            case fx.Station():
                ride = board.jump(player.square, board.nearest(player.square, "station"))
                yield from _follow(world, ride, "ride")
                again = True
            case fx.ThrowAgain():
                again = True
            case _:
                yield from squares.act(world, effect, by_card)
        if turn_of(world).over:
            return
    yield from _throw_again(world) if again else rivalry.bump(world)


def _complete(world: World, path: Path) -> Flow[None]:
    (seat, player), board = mover(world), world.pack
    could_retire = player.may_retire(board)
    if path.university:
        yield from _graduate(world)
    else:
        trips = player.trips[path.id] = player.trips.get(path.id, 0) + 1
        world.emit(events.Completed(seat, path.id, trips))
        hands.draw(world, seat, "experience", min(trips, board.most_completion_cards))
    if not could_retire and ranks.may_retire(world, seat):
        world.emit(events.Qualified(seat, "retirement"))


def _graduate(world: World) -> Flow[None]:
    (seat, player), board = mover(world), world.pack
    programme, *others = player.open_programmes(board)
    if others:
        move = yield from ask(ChooseDegree(seat))
        assert isinstance(move, Graduate)
        programme = move.programme
    was_pharmacist = player.is_pharmacist(board)
    held = player.degrees[programme] = player.degrees.get(programme, 0) + 1
    world.emit(events.Graduated(seat, programme, held))
    degree = board.degrees[held - 1]
    accounts.change(world, seat, "salary", degree.salary)
    if degree.refunds_tuition:
        accounts.change(world, seat, "cash", player.fee_paid, "refund")
    if not was_pharmacist and player.is_pharmacist(board):
        world.emit(events.Qualified(seat, "pharmacist"))

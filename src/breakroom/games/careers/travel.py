"""Moves the piece whose turn it is, and sees the move through to its end."""

from breakroom.engine import Flow, Move, ask

from . import accounts, events, hands, ranks, rivalry, squares
from . import effects as fx
from .board import Path, Route, Way
from .moves import THROW, Graduate, PlayExperience, PlayOpportunity
from .questions import ChooseDegree
from .spots import Spot
from .squares import ACTS
from .state import DONE, Player, Rest, World, mover, turn_of
from .throws import ThrowToMove

MOST_DOUBLES = 3


def roll(world: World, seat: int, move: Move, dice: int) -> tuple[int, tuple[int, ...]]:
    """The steps and the faces of a throw, or of the Experience card played in its place."""
    if type(move) is PlayExperience:
        hands.play(world, seat, move.card, move.faces)
        return world.pack.experiences[move.card].steps or sum(move.faces), move.faces
    faces = squares.throw(world, seat, dice)
    return sum(faces), faces


def walk(world: World, move: Move, steps: int, faces: tuple[int, ...]) -> Rest:
    """Go straight on by a throw that has been made already."""
    seat, player = mover(world)
    how: events.How = "experience" if type(move) is PlayExperience else "dice"
    return _arrive(world, seat, player, world.pack.spots[player.square].ahead[steps], how, faces)


def third_double(world: World, move: Move, faces: tuple[int, ...]) -> bool:
    """Apply the house rule to a throw that is about to move a piece; True if it does not move."""
    state, turn = world.state, turn_of(world)
    if not world.options.doubles or type(move) is PlayExperience or len(faces) != 2:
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


def throw_ahead(world: World, seat: int, player: Player, spot: Spot) -> Rest:
    """What `set_off` does with the commonest move of all, in fewer steps."""
    die = world.chance.die
    faces = world.state.dice = (die(), die()) if spot.dice == 2 else (die(),)
    world.events.append((events.Threw(seat, faces), None))
    if world.options.doubles and third_double(world, THROW, faces):
        return DONE
    return _arrive(world, seat, player, spot.ahead[sum(faces)], "dice", faces)


def set_off(world: World, seat: int, player: Player, move: Move, way: Way) -> Rest:
    spot = world.pack.spots[player.square]
    steps, faces = roll(world, seat, move, 1 if way == "enter" else spot.dice)
    if world.options.doubles and third_double(world, move, faces):
        return DONE
    how: events.How = "experience" if type(move) is PlayExperience else "dice"
    route = spot.ahead[steps] if way == "ahead" else world.pack.route(player.square, steps, way)
    return _arrive(world, seat, player, route, how, faces)


def _throw_again(world: World, seat: int, player: Player, way: Way = "ahead") -> Rest:
    hand = player.hands["experience"]
    if len(hand.cards) > hand.fresh:
        return _throw_or_play(world, seat, player, way)
    return set_off(world, seat, player, THROW, way)


def _throw_or_play(world: World, seat: int, player: Player, way: Way) -> Flow[None]:
    move = yield from ask(ThrowToMove(seat, way))
    yield from set_off(world, seat, player, move, move.way if type(move) is PlayExperience else way)


def enter(world: World, seat: int, path: Path, fee: int, double_happiness: bool = False) -> None:
    player = world.state.players[seat]
    player.cash -= fee
    player.fee_paid, player.double_happiness = fee, double_happiness
    world.events.append((events.Entered(seat, path.id, fee), None))
    if path.licenses and fee:
        if not player.is_pharmacist(world.pack):
            world.emit(events.Qualified(seat, "pharmacist"))
        player.bought_licence = True


def retire(world: World, seat: int, player: Player) -> Rest:
    route = world.pack.spots[player.square].leaps[world.pack.resort]
    return _arrive(world, seat, player, route, "retire")


def take_opportunity(world: World, seat: int, player: Player, move: PlayOpportunity) -> Rest:
    """Carry out a card that takes the turn: every kind but Get-out and Extra Turn."""
    jump = world.pack.jump_of[move]
    action, route = jump.action, world.pack.spots[player.square].route(jump)
    if route is None:
        assert isinstance(action, fx.Favors)
        hands.call_in_favors(world, seat, action.deck)
        return DONE
    if jump.path is None:
        return _arrive(world, seat, player, route, "card", (), type(action) is fx.Nearest)
    _pass_through(world, seat, player, route, "card")
    double = type(action) is fx.Join and action.double_happiness
    enter(world, seat, jump.path, 0 if jump.expenses_paid else player.fee(jump.path), double)
    return _throw_again(world, seat, player, "enter")


def _pass_through(world: World, seat: int, player: Player, route: Route, how: events.How) -> None:
    """Go round the border to a square that does not act."""
    world.events.append((events.Moved(seat, player.square, route.squares, how, ()), None))
    player.square = route.squares[-1]
    if route.passes_payday:
        accounts.pay_salary(world, seat, player)


def _arrive(
    world: World,
    seat: int,
    player: Player,
    route: Route,
    how: events.How,
    faces: tuple[int, ...] = (),
    again: bool = False,
) -> Flow[None]:
    """Follow a route, let its last square act, and then throw again or bump."""
    world.events.append((events.Moved(seat, player.square, route.squares, how, faces), None))
    player.square = square = route.squares[-1]
    if route.completes:
        yield from _complete(world, route.completes)
    if route.passes_payday:
        accounts.pay_salary(world, seat, player)
    for effect in world.pack.spots[square].effects:
        if type(effect) is fx.Draw:
            hands.draw(world, seat, effect.deck, effect.count)
        elif act := ACTS.get(type(effect)):
            yield from act(world, seat, player, effect, how == "card")
            if world.state.turn and world.state.turn.over:
                return
        elif type(effect) is fx.Station:
            _pass_through(world, seat, player, world.pack.rides[square], "ride")
            again = True
        elif type(effect) is fx.ThrowAgain:
            again = True
        elif type(effect) is fx.Advance:
            route = world.pack.route(square, effect.steps)
            yield from _arrive(world, seat, player, route, "advance")
            return
    if again:
        yield from _throw_again(world, seat, player)
        return
    for other in world.state.players:
        if other.square == square and other is not player:
            yield from rivalry.bump(world)
            return


def _complete(world: World, path: Path) -> Flow[None]:
    (seat, player), board = mover(world), world.pack
    could_retire = player.may_retire(board)
    if path.university:
        count = yield from _graduate(world)
    else:
        count = player.trips[path.id] = player.trips.get(path.id, 0) + 1
        world.emit(events.Completed(seat, path.id, count))
        hands.draw(world, seat, "experience", min(count, board.most_completion_cards))
    if count >= board.retire_after:
        player.novice = False
    if not could_retire and ranks.may_retire(world, seat):
        world.emit(events.Qualified(seat, "retirement"))


def _graduate(world: World) -> Flow[int]:
    """Returns how many degrees the player then holds in the chosen programme."""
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
    return held

"""Tournament play: bosses, layoffs and reorgs."""

from collections.abc import Sequence

from breakroom.engine import Flow, IllegalMove, Move, Question, Voice, ask

from . import accounts, events, hands, ranks
from .moves import LayOff, Reorganise, ReportTo, UsePass
from .state import World, turn_of


class ChooseBoss(Question, frozen=True):
    superiors: tuple[int, ...]

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return [ReportTo(superior) for superior in self.superiors]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"{voice.names(self.superiors)} outrank you. Who is your boss in this match?"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a boss"


def introduce(world: World) -> Flow[None]:
    for seat, badge in enumerate(world.options.characters):
        world.emit(events.Introduced(seat, badge))
    for seat, post in enumerate(world.state.posts):
        if superiors := ranks.superiors(world, seat):
            move: Move = ReportTo(superiors[0])
            if len(superiors) > 1:
                move = yield from ask(ChooseBoss(seat, superiors))
            assert isinstance(move, ReportTo)
            post.boss = move.seat
            world.emit(events.Reported(seat, move.seat))


def powers(world: World, seat: int) -> list[Move]:
    """The moves that a character's level adds at the start of a turn."""
    post = world.state.posts[seat]
    moves: list[Move] = []
    if post.passes and world.state.players[seat].held and not ranks.why_not_use_pass(world, seat):
        moves.append(UsePass())
    if post.layoffs and not ranks.why_not_lay_off(world, seat):
        moves += map(LayOff, ranks.subordinates(world, seat))
    if post.reorgs and not ranks.why_not_reorganise(world, seat):
        moves.append(Reorganise())
    return moves


def refusal(world: World, seat: int, move: LayOff | Reorganise | UsePass) -> IllegalMove:
    """Why `powers` did not list this move."""
    if isinstance(move, LayOff):
        fault = ranks.why_not_lay_off(world, seat)
        return IllegalMove(fault or "You can lay off only a subordinate.")
    why_not = ranks.why_not_use_pass if isinstance(move, UsePass) else ranks.why_not_reorganise
    return IllegalMove(why_not(world, seat))


def use_pass(world: World) -> None:
    turn = turn_of(world)
    world.state.posts[turn.seat].passes -= 1
    turn.card = "get_out"
    world.emit(events.UsedPass(turn.seat))


def lay_off(world: World, victim: int) -> None:
    seat = turn_of(world).seat
    world.state.posts[seat].layoffs -= 1
    world.emit(events.LaidOff(seat, victim))
    accounts.send(world, victim, "unemployment")
    world.state.players[victim].loses_turn = True
    world.emit(events.TurnLost(victim, now=False))


def reorganise(world: World) -> None:
    seat = turn_of(world).seat
    subordinates = ranks.subordinates(world, seat)
    world.state.posts[seat].reorgs -= 1
    world.emit(events.Reorganised(seat, subordinates))
    for other in subordinates:
        player = world.state.players[other]
        hands.discard(world, other, player.hands["experience"].cards, "reorg")
        if path := world.pack.path_of.get(player.square):
            accounts.put(world, other, str(path.entrance), "sent")

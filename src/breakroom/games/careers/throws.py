"""The questions that offer a throw, and the cards that may replace it."""

from collections.abc import Sequence
from typing import Literal

from breakroom.engine import IllegalMove, Move, Question, Voice
from breakroom.engine.text import counted

from . import plays, ranks, tournament
from .board import Way
from .effects import Asset, Resort, share
from .explain import freeing_throws
from .moves import (
    THROW,
    Enter,
    LayOff,
    MoveOn,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Reorganise,
    Retire,
    TakeShortcut,
    UsePass,
)
from .state import World, turn_of


def forbid(fault: str | None) -> None:
    if fault:
        raise IllegalMove(fault)


def _check_experience(world: World, seat: int, move: PlayExperience, ways: Sequence[Way]) -> None:
    board, player = world.pack, world.state.players[seat]
    forbid(plays.why_not_held(board, player, "experience", move.card))
    if move.way not in ways and not (move.way == "back" and "ahead" in ways):
        raise IllegalMove(f"The way must be {' or '.join(map(repr, ways))} now.")
    forbid(plays.why_not_step(board, player, move))


def _check_opportunity(world: World, seat: int, move: PlayOpportunity) -> None:
    forbid(plays.why_not_held(world.pack, world.state.players[seat], "opportunity", move.card))
    forbid(plays.why_not_opportunity(world, turn_of(world), move))


def _why_not_retire(world: World, seat: int) -> str | None:
    if not ranks.ranks_to_retire(world, seat):
        return ranks.why_not_rank(world, seat, "vp", "In tournament play, retiring")
    return plays.why_not_retire(world.pack, world.state.players[seat])


def release_payments(world: World, seat: int) -> list[Pay]:
    """The fee that frees a held piece, once for each player who could collect it."""
    board, players = world.pack, world.state.players
    hold = board.holds[players[seat].square]
    fee = share(players[seat].salary, hold.fee_percent)
    if hold.place != "hospital":
        return [Pay(fee)]
    others = world.clockwise(seat)[1:]
    return [Pay(fee, to) for to in others if players[to].is_pharmacist(board)] or [Pay(fee)]


class TakeTurn(Question, frozen=True):
    """Put at the start of a turn, and again after a fee or card that leaves the move to come."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        board, state = world.pack, world.state
        player = state.players[seat]
        spot, ways = board.spots[player.square], plays.AHEAD
        moves: list[Move] = [THROW]
        if spot.junction:
            ways = plays.ways(board, player)
            if spot.fork:
                moves.append(TakeShortcut())
            elif spot.entrance and "enter" in ways:
                moves.append(Enter(spot.entrance.id, player.fee(spot.entrance)))
        if spot.ordinary:
            if not player.novice and ranks.may_retire(world, seat):
                moves.append(Retire())
        elif player.held and (payments := release_payments(world, seat))[0].amount <= player.cash:
            moves += payments
        if state.posts:
            moves += tournament.powers(world, seat)
        if (hand := player.hands["opportunity"]).cards and state.turn:
            moves += plays.opportunity_plays(world, state.turn, player, spot.anchor, hand.kinds())
        if (hand := player.hands["experience"]).cards:
            moves += plays.experience_plays(board, player, hand.kinds(), ways)
        return moves

    def check(self, world: World, seat: int, move: Move) -> None:
        board, player = world.pack, world.state.players[seat]
        if isinstance(move, PlayExperience):
            _check_experience(world, seat, move, plays.ways(board, player))
            return
        if isinstance(move, PlayOpportunity):
            _check_opportunity(world, seat, move)
            return
        if isinstance(move, LayOff | Reorganise | UsePass):
            raise tournament.refusal(world, seat, move)
        if isinstance(move, Retire):
            forbid(_why_not_retire(world, seat))
        elif isinstance(move, TakeShortcut):
            forbid("A shortcut is open only to a piece that has landed on its square.")
        elif isinstance(move, Enter):
            path = board.entrances.get(player.square)
            if path is None or path.id != move.path:
                raise IllegalMove("You can enter a path only from its entrance.")
            forbid(plays.why_not_enter(board, player, path, player.fee(path)))
            forbid(f"Your fee for {path.name} is {board.money(player.fee(path))}.")
        elif isinstance(move, Pay) and player.held:
            fee = release_payments(world, seat)[0].amount
            if fee > player.cash:
                forbid(f"The fee is {board.money(fee)}, and you have {board.money(player.cash)}.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        board, player = world.pack, world.state.players[seat]
        here = board.name(player.square)
        if player.held:
            fee = board.money(release_payments(world, seat)[0].amount)
            return (
                f"Throw {freeing_throws(board.holds[player.square])} to leave {here}, or pay {fee}"
            )
        if "enter" in plays.ways(board, player):
            return f"Enter {here}, or throw to pass it by"
        if board.leads(player.square, "shortcut"):
            return "Take the shortcut, or throw to go the long way"
        if resort := board.squares[player.square].effect(Resort):
            return f"Throw 2 dice: on {resort.most} or less you may stay for {resort.happiness}♥"
        return f"Your turn: throw {counted(board.dice(player.square, 'ahead'), 'die', 'dice')}"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a move"


class ThrowToMove(Question, frozen=True):
    """A later throw of the turn: after a ride, or into a path that a card has opened."""

    way: Way

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        player = world.state.players[seat]
        cards = player.hands["experience"].kinds()
        return [THROW, *plays.experience_plays(world.pack, player, cards, (self.way,))]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, PlayExperience):
            _check_experience(world, seat, move, [self.way])
            return
        if isinstance(move, PlayOpportunity):
            forbid("An Opportunity card replaces only the first throw of a turn.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Throw {'to enter' if self.way == 'enter' else 'again'}, or use your Experience"

    def doing(self, world: World, voice: Voice) -> str:
        return "about to throw"


class LeaveHold(Question, frozen=True):
    """Just released: move by the throw, or play an Opportunity card instead."""

    steps: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        player = world.state.players[seat]
        spot, cards = world.pack.spots[player.square], player.hands["opportunity"].kinds()
        return [
            MoveOn(),
            *plays.opportunity_plays(world, turn_of(world), player, spot.anchor, cards),
        ]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, PlayOpportunity):
            _check_opportunity(world, seat, move)
            return
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        end = world.pack.route(world.state.players[seat].square, self.steps).squares[-1]
        return f"You are free. Move {self.steps} to {world.pack.name(end)}, or play an Opportunity"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing how to leave"


class ThrowForAmount(Question, frozen=True):
    """Put to anyone with a usable Experience card, so that it does not betray a wild one."""

    dice: Literal[1, 2]
    what: Asset
    # What each total brings, from the lowest up; a loss is negative.
    amounts: tuple[int, ...]
    # The totals whose amount is then multiplied by one more die.
    times_a_die: tuple[int, ...] = ()

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        cards = world.state.players[seat].hands["experience"].kinds()
        return [THROW, *(m for c in cards for m in plays.wild_plays(world.pack, c, self.dice))]

    def check(self, world: World, seat: int, move: Move) -> None:
        board = world.pack
        if not isinstance(move, PlayExperience) or move.way != "ahead":
            self.refuse(world, seat, move)
        forbid(plays.why_not_held(board, world.state.players[seat], "experience", move.card))
        if not board.experiences[move.card].wild:
            forbid("Only a wild card can replace a throw for an amount.")
        forbid(plays.why_not_call(board, move, self.dice))

    def outcome(self, world: World, total: int) -> str:
        amount = self.amounts[total - self.dice]
        words = world.pack.amount(self.what, abs(amount))
        return f"{'Lose' if amount < 0 else 'Gain'} {words}" + " × one die" * (
            total in self.times_a_die
        )

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        if self.times_a_die:
            return "Throw two dice for your gamble"
        low, high = (world.pack.amount(self.what, abs(self.amounts[at])) for at in (0, -1))
        return f"Throw to see what you {'pay' if self.amounts[-1] < 0 else 'gain'}: {low} to {high}"

    def doing(self, world: World, voice: Voice) -> str:
        return "about to throw"

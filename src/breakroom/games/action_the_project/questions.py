"""The choices of a round, other than bids."""

from collections.abc import Sequence

from breakroom.engine import IllegalMove, Move, Question, Sealed, Voice

from .events import POWERS, Chose, Placed
from .moves import DeclareTrial, LeaveIt, Overrule, Place, Redraw, WorkOvertime
from .payout import votes
from .state import ACTIONS, Stake, World

_PLACINGS = tuple(Place(action) for action in ACTIONS)


def victims(world: World, seat: int) -> list[int]:
    """Whose action the seat could change."""
    return [other for other in range(world.players) if other not in (seat, world.state.leader)]


class ChooseAction(Sealed, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _PLACINGS

    def keep(self, world: World, seat: int, move: Place) -> None:
        world.state.players[seat].action = move.action
        world.emit(Placed(seat))
        world.emit(Chose(seat, seat, move.action), to=(seat,))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Lay your action face down"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing an action"


class ChooseForVictim(Sealed, frozen=True):
    victim: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _PLACINGS

    def keep(self, world: World, seat: int, move: Place) -> None:
        state = world.state
        state.players[self.victim].action = move.action
        state.overruled, state.overruler = self.victim, seat
        world.emit(Chose(seat, self.victim, move.action), to=(seat,))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Choose {voice.name(self.victim)}’s action"

    def doing(self, world: World, voice: Voice) -> str:
        return f"choosing {voice.name(self.victim)}’s action"


class UsePower(Question, frozen=True):
    """Put to an auction's winner."""

    stake: Stake

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        if self.stake == "action":
            return [*map(Overrule, victims(world, seat)), LeaveIt()]
        return (DeclareTrial() if self.stake == "trial" else Redraw(), LeaveIt())

    def check(self, world: World, seat: int, move: Move) -> None:
        if self.stake == "action" and isinstance(move, Overrule):
            raise IllegalMove("Pick another player at the table, and not the Team Leader.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"You won the auction. Will you {POWERS[self.stake]}?"

    def doing(self, world: World, voice: Voice) -> str:
        return f"deciding whether to {POWERS[self.stake]}"


class Overtime(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return (LeaveIt(), WorkOvertime("prestige"), WorkOvertime("money"))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        state = world.state
        support, oppose = votes([player.action for player in state.players], state.fate)
        return f"It stands at {support} for, {oppose} against. Work overtime for a new Fate card?"

    def doing(self, world: World, voice: Voice) -> str:
        return "deciding whether to work overtime"

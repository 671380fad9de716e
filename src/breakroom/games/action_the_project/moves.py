"""The moves of Action the Project!"""

from breakroom.engine import Move, SideMove, Voice
from breakroom.engine.text import listing

from .state import Action, Currency


def amounts(money: int, prestige: int) -> str:
    """'$5 and 5 prestige', leaving out a zero."""
    parts = [f"${money:,}"] if money else []
    return listing([*parts, f"{prestige:,} prestige"] if prestige else parts)


class Pass(Move, frozen=True):
    """Decline to open an auction, or drop out of one."""


class Bid(Move, frozen=True):
    prestige: int

    def __str__(self) -> str:
        return f"Bid {self.prestige} prestige"


class Place(Move, frozen=True):
    """Lay an action face down: your own, or that of the player you are overruling."""

    action: Action

    def __str__(self) -> str:
        return "Play politics" if self.action == "politics" else self.action.capitalize()


class LeaveIt(Move, frozen=True):
    """Do not use the power on offer."""

    def __str__(self) -> str:
        return "Leave it as it is"


class Redraw(Move, frozen=True):
    def __str__(self) -> str:
        return "Reshuffle and redraw"


class Overrule(Move, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"Change the action of seat {self.seat}"

    def tell(self, voice: Voice) -> str:
        return f"Change {voice.name(self.seat)}’s action"


class DeclareTrial(Move, frozen=True):
    def __str__(self) -> str:
        return "Declare it a trial"


class WorkOvertime(Move, frozen=True):
    forfeit: Currency

    def __str__(self) -> str:
        return f"Give up my {self.forfeit} share for a new Fate card"


class BuyPrestige(SideMove, frozen=True):
    prestige: int = 1

    def __str__(self) -> str:
        return f"Buy {self.prestige} prestige"


class Give(SideMove, frozen=True):
    to: int
    money: int = 0
    prestige: int = 0

    def __str__(self) -> str:
        return f"Give {amounts(self.money, self.prestige)} to seat {self.to}"

    def tell(self, voice: Voice) -> str:
        return f"Give {amounts(self.money, self.prestige)} to {voice.name(self.to)}"

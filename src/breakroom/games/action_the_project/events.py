"""What happens in Action the Project!, and how it is told."""

from itertools import groupby
from typing import ClassVar

from breakroom.engine import Event, Voice
from breakroom.engine.text import listing

from .moves import amounts
from .state import ACTIONS, Action, Currency, Debrief, Share, Stake

POWERS: dict[Stake, str] = {
    "project": "redraw the project",
    "leader": "redraw the leader",
    "action": "change someone’s action",
    "trial": "declare a trial",
}
_FATES = {1: "+1, a vote in support", 0: "0, no vote", -1: "−1, a vote against"}
_ROLES = {
    "leader": "as leader",
    "supporter": "for supporting",
    "opposer": "for opposing",
    "abstainer": "from the leftovers, for abstaining",
    "leftover": "as what is left for the leader",
}


class RoundBegan(Event, frozen=True):
    heading: ClassVar[bool] = True
    round: int
    rounds: int

    def tell(self, voice: Voice) -> str:
        return f"Round {self.round} of {self.rounds}"


class ProjectDrawn(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    reveals: ClassVar[bool] = True
    project: int
    carried: int

    def tell(self, voice: Voice) -> str:
        carried = f", plus {self.carried} carried over" if self.carried else ""
        return f"The project is “{voice.pack.name(self.project)}”, worth {self.project}{carried}."


class LeaderDrawn(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    reveals: ClassVar[bool] = True
    seat: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} is drawn as Team Leader."


class Passed(Event, frozen=True):
    seat: int
    stake: Stake
    dropped: bool

    def tell(self, voice: Voice) -> str:
        # Declining to open is most of a match, and would drown the story.
        return f"{voice.name(self.seat)} drops out." if self.dropped else ""


class BidMade(Event, frozen=True):
    beat: ClassVar[float] = 0.9
    seat: int
    stake: Stake
    prestige: int
    counts: int

    def tell(self, voice: Voice) -> str:
        doubled = f" (counting {self.counts})" if self.counts != self.prestige else ""
        return (
            f"{voice.name(self.seat)} bids {self.prestige} prestige{doubled}"
            f" for the right to {POWERS[self.stake]}."
        )


class AuctionWon(Event, frozen=True):
    beat: ClassVar[float] = 1.0
    seat: int
    stake: Stake
    paid: tuple[int, ...]

    def tell(self, voice: Voice) -> str:
        paid = listing(
            f"{voice.name(seat)} pays {bid}" for seat, bid in enumerate(self.paid) if bid
        )
        return f"{voice.name(self.seat)} wins the auction. {paid} prestige."


class PowerUsed(Event, frozen=True):
    """An auction's winner redraws, declares a trial, or leaves things be."""

    beat: ClassVar[float] = 0.8
    seat: int
    stake: Stake
    used: bool

    def tell(self, voice: Voice) -> str:
        return (
            f"{voice.name(self.seat)} chooses {'' if self.used else 'not '}to {POWERS[self.stake]}."
        )


class Placed(Event, frozen=True):
    seat: int

    def tell(self, voice: Voice) -> str:
        return ""


class Chose(Event, frozen=True):
    """Private: the face of a card that the reader laid."""

    seat: int
    owner: int
    action: Action

    def tell(self, voice: Voice) -> str:
        whose = "" if self.owner == self.seat else f" for {voice.name(self.owner)}"
        return f"{voice.name(self.seat)} lays {self.action.capitalize()} face down{whose}."


class Overruled(Event, frozen=True):
    beat: ClassVar[float] = 1.2
    seat: int
    victim: int

    def tell(self, voice: Voice) -> str:
        return (
            f"{voice.name(self.seat)} takes {voice.name(self.victim)}’s cards to choose for them."
        )


class Revealed(Event, frozen=True):
    beat: ClassVar[float] = 1.6
    reveals: ClassVar[bool] = True
    actions: tuple[Action, ...]

    def tell(self, voice: Voice) -> str:
        camps = [
            f"{action.capitalize()}: {voice.names(seats)}."
            for action in ACTIONS
            if (seats := [seat for seat, played in enumerate(self.actions) if played == action])
        ]
        return f"The cards turn over. {' '.join(camps)}"


class PlayedPolitics(Event, frozen=True):
    seat: int
    prestige: int

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} gains {self.prestige} prestige from politics."


class FateShown(Event, frozen=True):
    beat: ClassVar[float] = 1.2
    reveals: ClassVar[bool] = True
    card: int

    def tell(self, voice: Voice) -> str:
        return f"Fate shows {_FATES[self.card]}."


class WorkedOvertime(Event, frozen=True):
    beat: ClassVar[float] = 0.8
    seat: int
    forfeit: Currency

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.seat)} works overtime, giving up their {self.forfeit} share."


class Voted(Event, frozen=True):
    support: int
    oppose: int

    def tell(self, voice: Voice) -> str:
        outcome = "succeeds" if self.support > self.oppose else "fails"
        return f"The project {outcome}: {self.support} for, {self.oppose} against."


class Debriefed(Event, frozen=True):
    beat: ClassVar[float] = 3.0
    debrief: Debrief

    def tell(self, voice: Voice) -> str:
        if self.debrief.outcome == "trial":
            return f"Nobody is paid. The pile of {self.debrief.pile} joins the next project."
        groups = groupby(self.debrief.shares, key=lambda share: share.why)
        return " ".join(_tell_step(list(shares), voice) for _, shares in groups)


def _tell_step(shares: list[Share], voice: Voice) -> str:
    first = shares[0]
    verb = "gets" if len(shares) == 1 else "each get"
    who = voice.names(share.seat for share in shares)
    return f"{who} {verb} {amounts(first.money, first.prestige)} {_ROLES[first.why]}."


class Bought(Event, frozen=True):
    seat: int
    prestige: int
    money: int

    def tell(self, voice: Voice) -> str:
        return (
            f"{voice.name(self.seat)} secretly buys {self.prestige} prestige for ${self.money:,}."
        )


class Gave(Event, frozen=True):
    seat: int
    to: int
    money: int
    prestige: int

    def tell(self, voice: Voice) -> str:
        gift = amounts(self.money, self.prestige)
        return f"{voice.name(self.seat)} secretly gives {voice.name(self.to)} {gift}."

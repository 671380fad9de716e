"""The options, the pack and the state of Action the Project!"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from breakroom import engine

Action: TypeAlias = Literal["support", "oppose", "abstain", "politics"]
ACTIONS: tuple[Action, ...] = ("support", "oppose", "abstain", "politics")
# What each of the four auctions is for, in the order of a round.
Stake: TypeAlias = Literal["project", "leader", "action", "trial"]
Role: TypeAlias = Literal["leader", "supporter", "opposer", "abstainer", "leftover"]
Currency: TypeAlias = Literal["money", "prestige"]


class Options(engine.Options, frozen=True, kw_only=True):
    fate: Annotated[
        bool,
        Meta(
            title="Fate variant",
            description="A Fate card adds a vote to each project, and the leader may pay to"
            " draw another.",
        ),
    ] = False


class Project(Struct, frozen=True, forbid_unknown_fields=True):
    value: Annotated[int, Meta(ge=1, le=1_000_000)]
    name: str


class Pack(engine.Pack, frozen=True):
    projects: tuple[Project, ...]
    fate: Annotated[tuple[Literal[-1, 0, 1], ...], Meta(min_length=2)]
    money_per_player: Annotated[int, Meta(ge=0, le=1_000_000)]
    prestige_price: Annotated[int, Meta(ge=1, le=1_000_000)]

    def deck(self, players: int) -> list[int]:
        """The values of the cards that a match of this size may use."""
        return sorted(project.value for project in self.projects)[: 3 * players]

    def name(self, value: int) -> str:
        return next(project.name for project in self.projects if project.value == value)


class Purse(Struct):
    money: int = 0
    prestige: int = 0

    def add(self, money: int, prestige: int) -> None:
        self.money += money
        self.prestige += prestige


class Player(Struct):
    purse: Purse
    # The purse as anyone could count it: the start, payouts and bids, but no gift or purchase.
    counted: Purse
    # What this player has given each seat, less what they were given back.
    given: list[Purse]
    action: Action | None = None
    last_led: int = 0
    # The least prestige that the others can have bought, by what this player has seen.
    others_bought: int = 0


class Auction(Struct):
    stake: Stake
    # Each seat's last bid, which is what it pays.
    bids: list[int]
    # Seats that declined to open. They may still raise.
    declined: list[int] = []
    dropped: list[int] = []
    high: int | None = None


class Share(Struct, frozen=True):
    """One step of a payout, for one seat."""

    seat: int
    why: Role
    money: int
    prestige: int


class Debrief(Struct, frozen=True):
    """How one round came out."""

    round: int
    project: int
    pile: int
    leader: int
    actions: tuple[Action, ...]
    overruled: int | None
    fate: tuple[int, ...]
    forfeit: Currency | None
    support: int
    oppose: int
    outcome: Literal["success", "failure", "trial"]
    shares: tuple[Share, ...]


class State(engine.State, kw_only=True):
    players: list[Player]
    # Project cards by value. The top of the stack is the end of the list.
    stack: list[int]
    boxed: list[int]
    # Cards that everyone saw shuffled back into the stack.
    returned: list[int] = []
    project: int | None = None
    carried: int = 0
    leader: int | None = None
    auction: Auction | None = None
    revealed: bool = False
    overruled: int | None = None
    overruler: int | None = None
    # The Fate cards turned up this round. The last one counts.
    fate: list[int] = []
    forfeit: Currency | None = None
    debriefs: list[Debrief] = []


World: TypeAlias = engine.World[State, Options, Pack]

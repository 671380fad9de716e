"""The options and the state of Class Struggle."""

from functools import cache
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from breakroom import engine
from breakroom.engine import Deck

from .board import START
from .components import DeckId, Pack
from .resources import Amount, Cards, Lots, Rank, Resource


class Options(engine.Options, frozen=True, kw_only=True):
    short_game: Annotated[
        bool,
        Meta(
            title="Short game (house rule)",
            description="Win with 4 Automobiles, 3 Weapons or 3 Computers. It takes about half as"
            " long.",
        ),
    ] = False
    coups: Annotated[
        bool,
        Meta(
            title="Coups",
            description="Three more ways to win the full game, each with two kinds of Advanced"
            " card. Not for the short game.",
        ),
    ] = False


class Player(Struct):
    hand: Cards
    # What anyone who has followed the match knows of the hand. Only thefts open a gap.
    at_least: Cards
    at_most: Cards
    rank: Rank = "lower"
    square: str = START
    iou: Resource | None = None
    kept: list[str] = []
    offers_made: int = 0
    # The round in which an offer was last put to this player, and how many in a row have failed.
    last_approached: int = 0
    declined: int = 0

    @property
    def size(self) -> int:
        return sum(self.hand.values())


class Theft(Struct):
    """A stolen card that only the thief and the victim saw."""

    thief: int
    victim: int
    card: Resource
    # The most of each kind that the victim could have held.
    odds: Cards


class Visit(Struct, gc=False):
    """What is left of the active player's landing."""

    square: str
    adjacent: tuple[str, ...]
    # The Market's rate, where the square is one this turn.
    rate: int | None
    # The squares that paid a passive dividend.
    paid: tuple[str, ...] = ()
    square_used: bool = False
    adjacent_used: bool = False
    dealt: bool = False


class Debt(Struct, frozen=True, gc=False):
    seat: int
    amount: Amount
    # Set for an IOU, which takes this Basic and no other.
    resource: Resource | None = None
    # True once the debtor has begun to raise it, which shows that it can be met.
    raising: bool = False


class Auction(Struct, frozen=True):
    square: str
    resource: Resource
    # Those who have not passed, clockwise from the player who landed.
    bidders: tuple[int, ...]
    bid: int = 0
    leader: int | None = None


class Quote(Struct, frozen=True):
    """One answer to a square that is offered to the whole table. No cards is a pass."""

    seat: int
    cards: Lots


class Tender(Struct, frozen=True):
    seller: int
    square: str
    quotes: tuple[Quote, ...] = ()


class State(engine.State, kw_only=True):
    players: list[Player]
    decks: dict[DeckId, Deck]
    # None until the throw for the start.
    active: int | None = None
    owners: dict[str, int] = {}
    thefts: list[Theft] = []
    # State Event cards that stay out to protect the Upper Class.
    protections: list[str] = []
    dice: tuple[int, ...] = ()
    # The active player asked to be waited for after every step of this turn.
    pause: bool = False
    visit: Visit | None = None
    # The card that is being carried out.
    card: str | None = None
    debt: Debt | None = None
    auction: Auction | None = None
    tender: Tender | None = None
    # By seat while a vote is open, and otherwise empty.
    votes: list[bool | None] = []

    def squares(self, seat: int) -> list[str]:
        return [square for square, owner in self.owners.items() if owner == seat]


World: TypeAlias = engine.World[State, Options, Pack]


def in_turn(world: World, rank: Rank | None = None) -> tuple[int, ...]:
    """Every seat, or those of one class, clockwise from the active player."""
    state = world.state
    seats = _clockwise(state.active or 0, world.players)
    return seats if rank is None else tuple([s for s in seats if state.players[s].rank == rank])


@cache
def _clockwise(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))

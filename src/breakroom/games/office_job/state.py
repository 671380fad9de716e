"""The options and the state of Office Job. The top of a deck or pile is the end of its list."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from breakroom import engine

from .cards import Duration, Pack
from .phrases import Verb

ENTRY_LEVEL, MANAGER, C_SUITE = 1, 2, 3
OPENING_HAND = 5
PERK_GAIN, PERK_LOSS = 1, 2


class Options(engine.Options, frozen=True, kw_only=True):
    long_game: Annotated[
        bool,
        Meta(
            title="Long game",
            description="For 2 to 4 players: 15 turns each, Manager at 7 points and C-Suite at"
            " 15. Not in the rule book.",
        ),
    ] = False


class Length(Struct, frozen=True):
    dealt: int
    # The points that each rank needs.
    manager: int
    c_suite: int


# Indexed by `Options.long_game`.
LENGTHS = (Length(15, 5, 10), Length(20, 7, 15))


class Hold(Struct, frozen=True, gc=False):
    """A lasting effect on one player."""

    verb: Verb
    seat: int
    amount: int


class InPlay(Struct, frozen=True, gc=False):
    card: str
    lasts: Duration
    # The owner's turn at whose start or end it is discarded; 0 for never.
    due: int
    target: int | None = None
    holds: tuple[Hold, ...] = ()


class Player(Struct):
    hand: list[str]
    deck: list[str]
    points: int = 0
    rank: int = ENTRY_LEVEL
    # How many turns they have begun.
    turns: int = 0
    in_play: list[InPlay] = []
    # Whether a C-Suite Skill is among those, active or not.
    skilled: bool = False
    # The sum of everyone's holds on this player. A verb that sums to 0 is left out.
    effects: dict[Verb, int] = {}
    # Places in the deck, from the bottom, of cards that everyone saw going under it.
    marked: list[int] = []


class Glimpse(Struct, frozen=True, gc=False):
    """`viewer` knows that `holder` has this card in hand. None is anyone watching."""

    viewer: int | None
    holder: int
    card: str


class State(engine.State, kw_only=True):
    players: list[Player]
    pile: list[str]
    discards: list[str] = []
    turn: int = 0
    # What this turn has used.
    played: bool = False
    delegated: bool = False
    perked: bool = False
    extras: int = 0
    # How many cards on top of the pile everyone saw being put there.
    shown: int = 0
    # What the pile can hold, once it has been rebuilt from the discards or searched in vain.
    recycled: list[str] = []
    glimpses: list[Glimpse] = []


World: TypeAlias = engine.World[State, Options, Pack]

"""The state of a match of Careers."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from breakroom import engine
from breakroom.engine import Deck, Question, Sealed

from .board import Board, Path, Split
from .edition import Pack
from .effects import POINT, DeckName
from .options import Options


# The state holds no cycles, and with `gc=False` its fields are quicker to set.
class Hand(Struct, gc=False):
    """One player's cards of one deck."""

    cards: list[str]
    # For each seat, the cards that it knows to be here, having handed them over or been shown them.
    known: list[list[str]]
    # How many cards, at the end of the list, came this turn and must wait for the next.
    fresh: int = 0

    @property
    def usable(self) -> list[str]:
        return self.cards[: len(self.cards) - self.fresh]

    def kinds(self) -> list[str]:
        """One of each usable card, in order. Only to be read."""
        cards = self.usable if self.fresh else self.cards
        return cards if len(cards) < 2 else sorted({*cards})


class Player(Struct, gc=False):
    square: str
    cash: int
    salary: int
    hands: dict[DeckName, Hand]
    # What is owed to each seat.
    loans: list[int]
    happiness: int = 0
    fame: int = 0
    policies: int = 0
    formula: Split | None = None
    degrees: dict[str, int] = {}
    trips: dict[str, int] = {}
    held: bool = False
    loses_turn: bool = False
    bought_licence: bool = False
    # The terms on which the latest path was entered.
    fee_paid: int = 0
    double_happiness: bool = False
    paydays: int = 0
    # True only while `may_retire` is known to be false, which spares counting on every turn.
    novice: bool = False

    @property
    def points(self) -> Split:
        return Split((self.cash - sum(self.loans)) // POINT, self.happiness, self.fame)

    def qualified(self, path: Path) -> bool:
        return self.degrees.get(path.programme or "", 0) >= path.degrees

    def fee(self, path: Path) -> int:
        if path.university:
            return path.fee
        return 0 if path.id in self.trips or (self.degrees and self.qualified(path)) else path.fee

    def fees(self, board: Board) -> dict[str, int]:
        """By path id."""
        fees = board.fees | dict.fromkeys(self.trips, 0)
        for path in board.paths if self.degrees else ():
            if path.programme in self.degrees:
                fees[path.id] = self.fee(path)
        return fees

    def is_pharmacist(self, board: Board) -> bool:
        for path in board.licensing:
            if path.programme in self.degrees and self.qualified(path):
                return True
        return self.bought_licence

    def may_retire(self, board: Board) -> bool:
        if self.novice:
            return False
        return max((0, *self.degrees.values(), *self.trips.values())) >= board.retire_after

    def may_study(self, board: Board) -> bool:
        return len(self.degrees) < len(board.programmes) or bool(self.open_programmes(board))

    def open_programmes(self, board: Board) -> list[str]:
        return [p.id for p in board.programmes if self.degrees.get(p.id, 0) < len(board.degrees)]


class Turn(Struct, gc=False):
    seat: int
    # The turn's Opportunity card. Only a Get-out card leaves room for a second.
    card: Literal["none", "get_out", "played"] = "none"
    # Whether a throw or a card has begun the move, and whether something has cut it short.
    moving: bool = False
    over: bool = False
    doubled: bool = False
    offers: int = 0
    extra: bool = False


class Post(Struct):
    """A character's standing in a tournament match: the powers left to it, and its boss."""

    layoffs: int
    reorgs: int
    passes: int
    boss: int | None = None


class Milestone(Struct, frozen=True):
    """A checkpoint of the house rule, and who reached it first."""

    points: int
    seat: int | None = None


class State(engine.State, kw_only=True, gc=False):
    players: list[Player]
    decks: dict[DeckName, Deck]
    # None until the formulas are settled and the opening throw is made.
    turn: Turn | None = None
    extra_turns: int = 0
    doubles_in_a_row: int = 0
    # The latest real throw.
    dice: tuple[int, ...] = ()
    checkpoints: list[Milestone] = []
    # How often play has passed to the next seat, and the count that ends a game of timed rounds.
    passes: int = 0
    deadline: int | None = None
    clock_started: bool = False
    time_is_up: bool = False
    overtime: int = 0
    # In overtime, the tied leaders: nobody else can win.
    contenders: tuple[int, ...] = ()
    # One for each seat in tournament play, and none otherwise.
    posts: list[Post] = []
    # Whether anyone but the mover may have gained since the last look for a winner.
    rivals_gained: bool = True


World: TypeAlias = engine.World[State, Options, Pack]
# What is left of a step that has done all it can without asking: a flow, or DONE. Most steps ask
# nothing, and so are spared the making of a generator.
Rest: TypeAlias = Iterable[Question | Sealed]
DONE: Rest = ()


def turn_of(world: World) -> Turn:
    assert world.state.turn is not None
    return world.state.turn


def mover(world: World) -> tuple[int, Player]:
    """The seat whose turn it is, and its player."""
    state = world.state
    assert state.turn is not None
    return state.turn.seat, state.players[state.turn.seat]

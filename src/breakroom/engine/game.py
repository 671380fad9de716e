"""What a game gives the engine, and through it the bots, the terminal and the server."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from random import Random
from types import MappingProxyType, ModuleType
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from breakroom.engine.chance import Chance
from breakroom.engine.data import Ended, Event, Move, Restarted, SideMove, Undone
from breakroom.engine.errors import IllegalMove
from breakroom.engine.forms import Form
from breakroom.engine.offers import Consider
from breakroom.engine.questions import BaseQuestion, Flow
from breakroom.engine.text import Voice
from breakroom.engine.world import O, P, S, World

if TYPE_CHECKING:
    from breakroom.engine.seat import Seat

T = TypeVar("T")


class Panel(Struct, frozen=True):
    """A small table of text. With no `columns` it has no header row."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""


class Clock(Struct, frozen=True):
    """A running clock. A new `period` (overtime) starts it afresh."""

    period: int
    seconds: int


class Order(Struct, frozen=True):
    """A standing order that a person may leave, such as 'Roll for me'."""

    id: str
    label: str
    one_round: bool = False
    # True if the others must not be able to tell it from answering by hand.
    discreet: bool = False


class Search(Struct, frozen=True):
    """How the `expert` bot searches a game."""

    # A playout stops at the first of these: new rounds, new flows, changes of mover, decisions.
    rounds: int = 2
    flows: int = 1000
    handovers: int = 1000
    decisions: int = 300
    # A move displaces the normal bot's only if it gains this much in `prospects`, below which
    # the estimate is not to be trusted, and this many standard errors.
    least_gain: float = 0.005
    least_errors: float = 1.0
    # Plain `expert` stops here even if it has time left, since more would buy little.
    playouts: int = 400


class Game(ABC, Generic[S, O, P]):
    id: str
    title: str
    designer: str
    blurb: str
    # How long it takes, for the lobby: '15-30 min'.
    length: str
    min_players: int
    max_players: int
    # What the new-table form starts with.
    usual_players: int
    usual_options: Mapping[str, object] = MappingProxyType({})
    # Measured medians for the form to quote, by version of the game and then by player count.
    typical_rounds: Mapping[str, dict[int, int]] = MappingProxyType({})
    orders: tuple[Order, ...] = ()
    # The fewest inputs between two checkpoints. More makes play quicker and copies slower.
    stride: int = 0
    search: Search = Search()
    race_measure: str = "Score"

    state_type: type[S]
    options_type: type[O]
    pack_type: type[P]
    view_type: type[Struct]
    # The modules that define the game's moves, events and questions, the engine's own included.
    vocabulary: tuple[ModuleType, ...]

    # Rules

    @abstractmethod
    def setup(self, players: int, options: O, pack: P, chance: Chance) -> S:
        """The state before the first flow."""

    @abstractmethod
    def flow(self, world: World[S, O, P]) -> Flow[None]:
        """Play from one checkpoint to the next, a turn or a round."""

    @abstractmethod
    def scores(self, world: World[S, O, P]) -> Sequence[int]:
        """Each seat's score, for the result."""

    def side_moves(self, world: World[S, O, P], seat: int) -> Sequence[Move]:
        """A legal example of each kind of side move that is open to the seat."""
        return ()

    def side_forms(self, world: World[S, O, P], seat: int, voice: Voice) -> Sequence[Form]:
        """The side moves open to the seat, as people are offered them."""
        return [Form(move.tell(voice), move) for move in self.side_moves(world, seat)]

    def check_side(self, world: World[S, O, P], seat: int, move: SideMove) -> None:
        """Raise IllegalMove unless the seat may make this side move now."""
        raise IllegalMove(f"{self.title} has no side moves.")

    def play_side(self, world: World[S, O, P], seat: int, move: SideMove) -> Flow[None] | None:
        """Apply a checked side move and leave the open question be, or return a flow to run."""
        raise NotImplementedError

    def timed(self, options: O) -> bool:
        """Whether a real clock will run, though it may not have started."""
        return False

    def clock(self, world: World[S, O, P]) -> Clock | None:
        return None

    def time_up(self, world: World[S, O, P]) -> Flow[None] | None:
        """Like `play_side`, for the clock. Raise IllegalMove first if there is no clock."""
        raise IllegalMove("This match has no clock.")

    def check_options(self, options: O) -> None:
        """Raise ValueError for options that cannot go together."""

    def check_seating(self, players: int, options: O) -> None:
        """Raise ValueError for options that do not suit this many players."""

    def check_pack(self, pack: P) -> None:
        """Raise PackFault, or an ExceptionGroup of them, for a pack that cannot be played."""

    def layer(self, pack: P, options: O) -> P:
        """The pack as these options change it, which is the one that the match keeps."""
        return pack

    def house_rules(self, pack: P, options: O) -> Sequence[str]:
        """A sentence for each change that `layer` makes to `pack`, for players to read first."""
        return ()

    # Secrets

    @abstractmethod
    def view(self, world: World[S, O, P], seat: int | None) -> Struct:
        """Build what the seat may see. It shares nothing mutable with the state."""

    def glance(self, world: World[S, O, P], seat: int) -> Struct:
        """The view less what only people need, such as previews. It is what bots read."""
        return self.view(world, seat)

    @abstractmethod
    def redeal(self, world: World[S, O, P], seat: int) -> None:
        """Replace in place all that the seat cannot know, using the re-keyed `world.chance`."""

    # Bots

    @abstractmethod
    def advise(self, seat: Seat, rng: Random) -> Move:
        """The `normal` bot's move or side move. It keeps no memory between calls."""

    def slips(self, seat: Seat) -> Sequence[Move]:
        """The moves that the `easy` bot may blunder into."""
        return seat.moves()

    def candidates(self, seat: Seat, rng: Random) -> Sequence[Move]:
        """The moves and side moves that `expert` weighs: the one to beat, then the likeliest."""
        usual = self.advise(seat, rng)
        # Playouts would trust a proposer to behave like a bot, and repay every loan.
        if isinstance(seat.question(), Consider):
            return [usual]
        rivals = [move for move in seat.moves() if move != usual]
        return [usual, *rng.sample(rivals, min(len(rivals), 11))]

    def play_on(self, world: World[S, O, P], seat: Seat, rng: Random) -> Move:
        """A legal move in a playout. The world is imagined, so reading it betrays nothing."""
        return self.advise(seat, rng)

    @abstractmethod
    def prospects(self, world: World[S, O, P]) -> Sequence[float]:
        """Each seat's rough chance of winning, summing to 1, where a search stops early."""

    def obey(self, world: World[S, O, P], seat: int, order: str) -> Move | None:
        """The answer that a standing order gives to the open question, if it covers it."""
        return None

    # Text

    @abstractmethod
    def sketch(self, view: Any, voice: Voice) -> Sequence[Panel]:
        """A view as text, for the terminal."""

    @abstractmethod
    def scorecard(self, world: World[S, O, P], voice: Voice) -> Panel:
        """How the final scores came about: a row a seat, in seat order, the name first."""

    def race(self, view: Any) -> Sequence[float]:
        """Each seat's `race_measure` as far as this view shows it, for the replay's chart."""
        return ()

    # Derived from the above

    def __reduce__(self) -> tuple[Any, ...]:
        return _rules, (type(self),)

    def check_players(self, players: object) -> None:
        if type(players) is not int or not self.min_players <= players <= self.max_players:
            raise ValueError(
                f"{self.title} takes {self.min_players} to {self.max_players} players,"
                f" not {players!r}."
            )

    def _defined(self, base: type[T]) -> list[type[T]]:
        """The vocabulary's subclasses of `base`, less those that only serve as bases."""
        kinds = [
            kind
            for module in self.vocabulary
            for kind in vars(module).values()
            if isinstance(kind, type)
            and issubclass(kind, base)
            and kind.__module__ == module.__name__
        ]
        parents = {parent for kind in kinds for parent in kind.__mro__[1:]}
        return [kind for kind in kinds if kind not in parents]

    @cached_property
    def move_types(self) -> list[type[Move]]:
        return self._defined(Move)

    @cached_property
    def event_types(self) -> list[type[Event]]:
        return [*self._defined(Event), Restarted, Undone, Ended]

    @cached_property
    def question_types(self) -> list[type[BaseQuestion]]:
        return self._defined(BaseQuestion)

    @cached_property
    def move_decoder(self) -> msgspec.json.Decoder[Move]:
        return msgspec.json.Decoder(union(self.move_types))

    @cached_property
    def state_decoder(self) -> msgspec.msgpack.Decoder[S]:
        return msgspec.msgpack.Decoder(self.state_type)


AnyGame: TypeAlias = Game[Any, Any, Any]


@cache
def _rules(kind: type[AnyGame]) -> AnyGame:
    """A game holds no state, so all unpickled matches can share one."""
    return kind()


def union(kinds: Sequence[type]) -> Any:
    return reduce(or_, kinds)

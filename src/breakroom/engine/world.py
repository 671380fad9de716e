"""What a game's rules work on."""

from typing import Generic, NoReturn, TypeAlias, TypeVar

from breakroom.engine.data import Event, Options, Pack, State
from breakroom.engine.errors import Stuck
from breakroom.engine.questions import Question, Sealed
from breakroom.engine.trail import Trail

S = TypeVar("S", bound=State)
O = TypeVar("O", bound=Options)  # noqa: E741
P = TypeVar("P", bound=Pack)

# An event and the seats that saw it; None is everyone, spectators included.
Entry: TypeAlias = tuple[Event, tuple[int, ...] | None]


# No honest round comes near this many events and flows.
PATIENCE = 100_000


class GameOver(Exception):
    """Unwinds every open flow, so that a game can be won in the middle of anything."""

    def __init__(self, winners: tuple[int, ...], reason: str) -> None:
        self.winners = winners
        self.reason = reason


class World(Generic[S, O, P]):
    __slots__ = (
        "chance",
        "events",
        "options",
        "pack",
        "patience",
        "players",
        "questions",
        "state",
        "waiting",
    )

    def __init__(self, state: S, options: O, pack: P, players: int, events: Trail[Entry]) -> None:
        self.state = state
        self.chance = state.chance
        self.options = options
        self.pack = pack
        self.players = players
        self.events = events
        self.patience = PATIENCE
        # The open questions: the main flow's first, then those of side moves that interrupted it.
        self.questions: list[Question | Sealed] = []
        self.waiting: tuple[int, ...] = ()

    @property
    def question(self) -> Question | Sealed | None:
        """The question that is being waited on."""
        return self.questions[-1] if self.questions else None

    def emit(self, event: Event, to: tuple[int, ...] | None = None) -> None:
        """Log an event for everyone, or only for the seats in `to`."""
        self.events.append((event, to))
        self.patience -= 1
        if self.patience < 0:
            raise Stuck

    def clockwise(self, first: int) -> list[int]:
        """Every seat, starting with `first`."""
        first %= self.players
        return [*range(first, self.players), *range(first)]

    def finish(self, winners: tuple[int, ...], reason: str) -> NoReturn:
        """End the match. `reason` completes 'Ann wins: ...' and names no player."""
        raise GameOver(winners, reason)

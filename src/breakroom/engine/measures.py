"""What a game tells the playtest lab, as `MEASURES` in a module `playtest` beside its rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from breakroom.engine.data import Event, Result
from breakroom.engine.world import O, P, S, World


class Kind(NamedTuple):
    """Cards, squares or paths that can fairly be set against each other."""

    # 'Opportunity cards', and what using one is called: 'played'.
    title: str
    used: str


class Use(NamedTuple):
    seat: int
    kind: Kind
    part: str


class Measure(NamedTuple):
    """A chart with a bar for each label, which shows its readings' `amount` over `out_of`.

    A `wins` measure is a share that the report tests against an even share of the wins.
    """

    title: str
    unit: Literal["count", "share", "wins"]
    note: str = ""
    # The bars in order. Without these, the longest comes first.
    labels: tuple[str, ...] = ()
    # True if amounts are out of all the matches, so that a match with no reading counts as 0.
    per_match: bool = False


class Reading(NamedTuple):
    measure: Measure
    label: str
    amount: float
    out_of: float = 1


class Measures(Generic[S, O, P]):
    """Every hook sees all secrets, and changes nothing."""

    # How many matches a playtest has by default: up to a minute's worth on two cores.
    matches: int = 500
    own: tuple[Measure, ...] = ()

    def parts(self, world: World[S, O, P]) -> Mapping[Kind, Mapping[str, str]]:
        """The name of each part that this match could use, by its kind and id."""
        return {}

    def uses(self, world: World[S, O, P], event: Event) -> Iterable[Use]:
        """The uses that an event shows. The match is over by the time this is asked."""
        return ()

    def holdings(self, world: World[S, O, P], seat: int) -> Iterable[tuple[Kind, str]]:
        """The parts that a seat holds, and may choose not to use, as its turn begins."""
        return ()

    def readings(self, world: World[S, O, P], log: Sequence[Event]) -> Iterable[Reading]:
        """What a match that is over adds to the game's `own` measures."""
        return ()


AnyMeasures: TypeAlias = Measures[Any, Any, Any]


def won(result: Result | None, seat: int) -> float:
    """The seat's share of the win."""
    return 1 / len(result.winners) if result and seat in result.winners else 0.0

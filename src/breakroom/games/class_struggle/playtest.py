"""What the playtest lab measures in Class Struggle."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from breakroom.engine import Event
from breakroom.engine.measures import Kind, Measure, Measures, Reading, Use, won

from . import card_events, events
from .components import Pack
from .resources import RANKS, Rank, class_name
from .state import Options, State, World

CARDS = Kind("Cards", "drawn")
BOUGHT = Kind("Squares that can be owned", "bought")
VISITED = Kind("Squares", "landed on")

TIME = Measure("Time in each class", "share", "Of all turns.", tuple(map(class_name, RANKS)))
ARRIVAL = Measure(
    "Round of a player’s first rise",
    "count",
    "For those who get there.",
    tuple(f"To the {class_name(rank)}" for rank in RANKS[1:]),
)
_FIRST = "First into the Upper Class"
HEAD_START = Measure("Wins after a head start", "wins", labels=(_FIRST,))
UPHEAVAL = Measure(
    "In a match",
    "count",
    labels=("Rises", "Falls", "Struggles", "Struggles that the attackers win", "Bankruptcies"),
    per_match=True,
)


class StruggleMeasures(Measures[State, Options, Pack]):
    matches = 480
    own = (TIME, ARRIVAL, HEAD_START, UPHEAVAL)

    def parts(self, world: World) -> Mapping[Kind, Mapping[str, str]]:
        pack = world.pack
        return {
            CARDS: {key: f"{card.name} ({card.deck})" for key, card in pack.cards.items()},
            BOUGHT: {
                key: str(site) for key, site in pack.sites.items() if site.kind in pack.prices
            },
            VISITED: {key: str(site) for key, site in pack.sites.items()},
        }

    def uses(self, world: World, event: Event) -> Iterator[Use]:
        match event:
            case card_events.CardDrawn(seat=seat, card=card):
                yield Use(seat, CARDS, card)
            case events.Bought(changes=(buyer, *_), square=square):
                yield Use(buyer.seat, BOUGHT, square)
            case events.Moved(seat=seat, end=end):
                yield Use(seat, VISITED, end)

    def readings(self, world: World, log: Sequence[Event]) -> Iterator[Reading]:
        ranks: list[Rank] = ["lower"] * world.players
        turns: Counter[Rank] = Counter()
        arrivals: dict[tuple[int, Rank], int] = {}
        today = 1
        for event in log:
            match event:
                case events.TurnBegan(seat=seat, round=today):
                    turns[ranks[seat]] += 1
                case events.RankChanged(seat=seat, was=was, now=now):
                    ranks[seat] = now
                    for rank in RANKS[1 : RANKS.index(now) + 1]:
                        arrivals.setdefault((seat, rank), today)
                    rose = RANKS.index(now) > RANKS.index(was)
                    yield Reading(UPHEAVAL, "Rises" if rose else "Falls", 1)
                case events.WentBankrupt(changes=(debtor, *_)):
                    ranks[debtor.seat] = "lower"
                    yield Reading(UPHEAVAL, "Bankruptcies", 1)
                case card_events.Struggled(attackers=attackers, winner=winner):
                    yield Reading(UPHEAVAL, "Struggles", 1)
                    yield Reading(UPHEAVAL, UPHEAVAL.labels[3], winner == attackers.rank)
        for rank in RANKS:
            yield Reading(TIME, class_name(rank), turns[rank], turns.total())
        for (_, rank), day in arrivals.items():
            yield Reading(ARRIVAL, f"To the {class_name(rank)}", day)
        upper, result = [seat for seat, rank in arrivals if rank == "upper"], world.state.result
        if upper and result and result.winners:
            yield Reading(HEAD_START, _FIRST, won(result, upper[0]))


MEASURES = StruggleMeasures()

"""What the playtest lab measures in Office Job."""

from collections.abc import Iterator, Mapping, Sequence

from breakroom.engine import Event
from breakroom.engine.measures import Kind, Measure, Measures, Reading, Use, won

from . import events
from .cards import Pack
from .state import Options, State, World
from .wording import RANKS

CARDS = Kind("Cards", "played or delegated")

FINAL_RANK = Measure("Rank at the end", "share", "Of all players.", RANKS[1:])
HEAD_START = Measure(
    "Wins after a head start", "wins", labels=tuple(f"First to {rank}" for rank in RANKS[2:])
)
OFFICE = Measure(
    "In a match",
    "count",
    labels=("Promotions", "Demotions", "Cards delegated", "Cards swapped", "Perks used"),
    per_match=True,
)


class OfficeMeasures(Measures[State, Options, Pack]):
    matches = 4_000
    own = (FINAL_RANK, HEAD_START, OFFICE)

    def parts(self, world: World) -> Mapping[Kind, Mapping[str, str]]:
        return {CARDS: {card.name: card.name for card in world.pack.cards if card.count}}

    def uses(self, world: World, event: Event) -> Iterator[Use]:
        # A delegated card is used by whoever chose to delegate it.
        if isinstance(event, events.CardPlayed):
            yield Use(event.seat if event.boss is None else event.boss, CARDS, event.card)

    def holdings(self, world: World, seat: int) -> Iterator[tuple[Kind, str]]:
        return ((CARDS, card) for card in world.state.players[seat].hand)

    def readings(self, world: World, log: Sequence[Event]) -> Iterator[Reading]:
        rises = [event for event in log if isinstance(event, events.RankChanged)]
        for rank, label in enumerate(HEAD_START.labels, 2):
            if first := next((rise for rise in rises if rise.rank >= rank), None):
                yield Reading(HEAD_START, label, won(world.state.result, first.seat))
        for player in world.state.players:
            for title in FINAL_RANK.labels:
                yield Reading(FINAL_RANK, title, RANKS[player.rank] == title)
        for event in log:
            match event:
                case events.RankChanged(rank=rank, was=was):
                    yield Reading(OFFICE, "Promotions" if rank > was else "Demotions", 1)
                case events.CardPlayed(boss=int()):
                    yield Reading(OFFICE, "Cards delegated", 1)
                case events.Swapped():
                    yield Reading(OFFICE, "Cards swapped", 1)
                case events.PerkUsed():
                    yield Reading(OFFICE, "Perks used", 1)


MEASURES = OfficeMeasures()

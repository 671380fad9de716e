"""What the playtest lab measures in Human Resources. A card's two colours count as one card."""

from collections.abc import Iterator, Mapping, Sequence

from breakroom.engine import Event
from breakroom.engine.measures import Kind, Measure, Measures, Reading, Use
from breakroom.engine.text import counted

from . import events
from .cards import Card, Pack
from .state import Options, State, World

# Opening a project is the use. Judged by completing it, the dearest would always look dominant.
PROJECTS = Kind("Projects", "opened")
MANAGERS = Kind("Managers", "played for their power")
QUOTAS = Kind("Quotas", "met")
_KINDS = {"project": PROJECTS, "manager": MANAGERS, "overtime": MANAGERS, "quota": QUOTAS}

COMPLETED = Measure(
    "Projects completed",
    "share",
    "Of those that are held at some time. The more a project pays, the rarer this should be.",
)
YIELD = Measure(
    "Points from holding a project", "count", "Its points, times how often it is completed."
)
TABLE = Measure(
    "For each player",
    "count",
    labels=("Final score", "Projects completed", "Projects left open", "Quotas met"),
)


def _label(card: Card) -> str:
    return f"{card.name} ({counted(card.points, 'point')})"


class ResourcesMeasures(Measures[State, Options, Pack]):
    matches = 1_200
    own = (COMPLETED, YIELD, TABLE)

    def parts(self, world: World) -> Mapping[Kind, Mapping[str, str]]:
        cards = [world.pack.cards[card] for card in world.pack.deck(world.options.promos)]
        return {
            kind: {card.name: card.name for card in cards if _KINDS[card.kind] == kind}
            for kind in (PROJECTS, MANAGERS, QUOTAS)
        }

    def uses(self, world: World, event: Event) -> Iterator[Use]:
        if isinstance(event, events.Opened | events.Hired | events.Met | events.WorkedOvertime):
            card = world.pack.cards[event.card]
            yield Use(event.seat, _KINDS[card.kind], card.name)

    def holdings(self, world: World, seat: int) -> Iterator[tuple[Kind, str]]:
        cards = (world.pack.cards[card] for card in world.state.players[seat].hand)
        return ((_KINDS[card.kind], card.name) for card in cards)

    def readings(self, world: World, log: Sequence[Event]) -> Iterator[Reading]:
        cards, players = world.pack.cards, world.state.players
        completed = {event.card for event in log if isinstance(event, events.Completed)}
        # Whatever was held has been played one way or the other, or is still in a hand.
        held = {event.card for event in log if isinstance(event, events.Opened | events.Buried)}
        for key in sorted(held.union(*(player.hand for player in players))):
            if (card := cards[key]).pattern:
                yield Reading(COMPLETED, _label(card), key in completed)
                yield Reading(YIELD, _label(card), card.points * (key in completed))
        for player in players:
            scored = [cards[key] for key in player.scored]
            counts = (
                sum(card.points for card in scored),
                sum(bool(card.pattern) for card in scored),
                len(player.projects),
                sum(card.kind == "quota" for card in scored),
            )
            yield from (Reading(TABLE, *pair) for pair in zip(TABLE.labels, counts, strict=True))


MEASURES = ResourcesMeasures()

"""What the playtest lab measures in Careers."""

from collections.abc import Iterator, Mapping, Sequence

from breakroom.engine import Event
from breakroom.engine.measures import Kind, Measure, Measures, Reading, Use, won

from . import events
from .board import Split
from .edition import Pack
from .effects import DeckName
from .options import Options
from .state import State, World

PATHS = Kind("Paths", "entered")
CARDS: dict[DeckName, Kind] = {
    "opportunity": Kind("Opportunity cards", "played"),
    "experience": Kind("Experience cards", "played"),
}
BORDER = Kind("Border squares", "landed on")
INSIDE = Kind("Path squares", "landed on")

_PARTS = ("cash", "Happiness", "Fame")
# A formula leans to its largest part from this share of the points, and is mostly it from a half.
_LEANS = 0.36
FORMULAS = Measure(
    "Which formulas win",
    "wins",
    f"A formula leans to a part that has {_LEANS:.0%} of its points. Normal bots choose fairly even"
    " ones, so have formulas drawn at random to see the extremes.",
    ("Even", *(f"{how} {part}" for how in ("Leans to", "Mostly") for part in _PARTS)),
)
SHORT = Measure(
    "What the losers still lacked", "share", "Of those who had a formula.", ("Cash", *_PARTS[1:])
)
_LIFE: dict[type[Event], str] = {
    events.Completed: "Trips completed",
    events.Graduated: "Degrees earned",
    events.Confronted: "Meetings on one square",
    events.WentBankrupt: "Bankruptcies",
}
LIFE = Measure("In a match", "count", labels=tuple(_LIFE.values()), per_match=True)


def _shape(formula: Split) -> str:
    most, points = max(formula.parts), sum(formula.parts)
    if most < _LEANS * points or formula.parts.count(most) > 1:
        return "Even"
    return f"{'Mostly' if 2 * most >= points else 'Leans to'} {_PARTS[formula.parts.index(most)]}"


class CareersMeasures(Measures[State, Options, Pack]):
    matches = 1_400
    own = (FORMULAS, SHORT, LIFE)

    def parts(self, world: World) -> Mapping[Kind, Mapping[str, str]]:
        board, backward = world.pack, world.options.backward_cards
        return {
            PATHS: {path.id: path.name for path in board.paths},
            **{
                kind: {
                    card.id: board.card_name(card.id)
                    for card in board.cards_in_play(deck, backward)
                }
                for deck, kind in CARDS.items()
            },
            BORDER: {square.id: f"{square.label} ({square.id})" for square in board.border},
            INSIDE: {square: board.name(square) for square in board.path_of},
        }

    def uses(self, world: World, event: Event) -> Iterator[Use]:
        match event:
            case events.Entered(seat=seat, path=path):
                yield Use(seat, PATHS, path)
            case events.PlayedCard(seat=seat, deck=deck, card=card):
                yield Use(seat, CARDS[deck], card)
            case events.Moved(seat=seat, route=(*_, end)):
                yield Use(seat, INSIDE if end in world.pack.path_of else BORDER, end)

    def holdings(self, world: World, seat: int) -> Iterator[tuple[Kind, str]]:
        for deck, hand in world.state.players[seat].hands.items():
            yield from ((CARDS[deck], card) for card in hand.cards)

    def readings(self, world: World, log: Sequence[Event]) -> Iterator[Reading]:
        result = world.state.result
        for seat, player in enumerate(world.state.players):
            if player.formula is None:
                continue
            yield Reading(FORMULAS, _shape(player.formula), won(result, seat))
            if not won(result, seat):
                parts = zip(SHORT.labels, player.points.parts, player.formula.parts, strict=True)
                yield from (Reading(SHORT, part, held < goal) for part, held, goal in parts)
        for event in log:
            if label := _LIFE.get(type(event)):
                yield Reading(LIFE, label, 1)


MEASURES = CareersMeasures()

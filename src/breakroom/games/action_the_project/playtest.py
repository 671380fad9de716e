"""What the playtest lab measures in Action the Project!"""

from collections.abc import Iterator, Mapping, Sequence

from breakroom.engine import Event
from breakroom.engine.measures import Kind, Measure, Measures, Reading, Use

from . import events
from .state import ACTIONS, Options, Pack, State, World

ACTION_CARDS = Kind("Action cards", "played")
POWERS = Kind("Powers", "won at auction")
PROJECTS = Kind("Projects", "led")

_OUTCOMES = {"success": "Succeeds", "failure": "Fails", "trial": "Becomes a trial"}
OUTCOMES = Measure("How projects turn out", "share", labels=tuple(_OUTCOMES.values()))
_ROLES = {"leader": "Leaders", "leftover": "Leaders", "supporter": "Supporters"}
_ROLES |= {"opposer": "Opposers", "abstainer": "Abstainers"}
PAYOUTS = Measure("Who gets the money", "share")
PRICES = Measure("Prestige paid for each power", "count", "By all the bidders, when it is sold.")


class ProjectMeasures(Measures[State, Options, Pack]):
    matches = 1_600
    own = (OUTCOMES, PAYOUTS, PRICES)

    def parts(self, world: World) -> Mapping[Kind, Mapping[str, str]]:
        pack = world.pack
        return {
            ACTION_CARDS: {action: action.capitalize() for action in ACTIONS},
            POWERS: {stake: power.capitalize() for stake, power in events.POWERS.items()},
            # By name, so that a project is still itself when its value is changed.
            PROJECTS: {pack.name(value): pack.name(value) for value in pack.deck(world.players)},
        }

    def uses(self, world: World, event: Event) -> Iterator[Use]:
        match event:
            case events.Revealed(actions=actions):
                yield from (Use(seat, ACTION_CARDS, card) for seat, card in enumerate(actions))
            case events.AuctionWon(seat=seat, stake=stake):
                yield Use(seat, POWERS, stake)
            case events.Debriefed(debrief=debrief):
                yield Use(debrief.leader, PROJECTS, world.pack.name(debrief.project))

    def readings(self, world: World, log: Sequence[Event]) -> Iterator[Reading]:
        for debrief in world.state.debriefs:
            for outcome, label in _OUTCOMES.items():
                yield Reading(OUTCOMES, label, debrief.outcome == outcome)
        shares = [share for debrief in world.state.debriefs for share in debrief.shares]
        for role in dict.fromkeys(_ROLES.values()):
            money = sum(share.money for share in shares if _ROLES[share.why] == role)
            yield Reading(PAYOUTS, role, money, sum(share.money for share in shares))
        for event in log:
            if isinstance(event, events.AuctionWon):
                yield Reading(PRICES, events.POWERS[event.stake].capitalize(), sum(event.paid))


MEASURES = ProjectMeasures()

"""Action the Project! as numbers, for the research adapters."""

from breakroom.engine.encoding import Encoding, Row

from .moves import Bid, Overrule, Place, WorkOvertime
from .state import ACTIONS, Options, Pack

# Bids up to this have an action each. Higher ones are known by their place in the sample.
EXACT_BIDS = 60


def encoding(pack: Pack, options: Options, players: int) -> Encoding:
    return Encoding(
        moves=[
            *map(Place, ACTIONS),
            *map(Overrule, range(players)),
            *(WorkOvertime("money"), WorkOvertime("prestige")),
            *map(Bid, range(1, EXACT_BIDS + 1)),
        ],
        slots={Bid: 6},
        layouts={
            "View.unseen": Row(3 * players),
            "View.returned": Row(2 * players),
            "View.fate": Row(2),
            "View.debriefs": Row(2 * players),
            "Debrief.fate": Row(2),
            "Debrief.shares": Row(players + 1),
        },
    )

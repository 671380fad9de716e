"""The weights by which a bot appraises things, in points."""

from msgspec import Struct


class Temper(Struct, frozen=True):
    # The least and greatest shares of cash, Happiness and Fame. A bot varies them, as its secret.
    shares: tuple[tuple[int, int], ...] = ((28, 45), (27, 36), (27, 36))
    # Finishing, and a thousand in cash beyond the formula, which can still buy things.
    victory: float = 25.0
    spare_cash: float = 0.3
    # How much more the open parts of the formula count for each part that is met.
    narrowing: float = 0.0
    # A turn before salary, and the points toward the formula that a turn is expected to bring.
    turn: float = 1.6
    points_a_turn: float = 3.0
    # How much counts of a raise, of the walk toward Payday, and of a policy's cover.
    pay_rise: float = 0.8
    lap: float = 1.0
    cover: float = 1.0
    # A card in hand, and the share that each step of an Experience card adds.
    experience: float = 2.4
    opportunity: float = 1.6
    a_step: float = 0.0
    # Each kind of Opportunity card against the average one.
    golden: float = 1.0
    join: float = 1.0
    go_to: float = 1.0
    nearest: float = 1.0
    # How far it heeds the squares past a path's exit, those a throw further along the border, and
    # the squares of a path that its Experience could pick.
    exits: float = 0.0
    foresight: float = 0.0
    steering: float = 0.0
    # Landing on a rival, and what bankruptcy costs besides all that it takes.
    bumping: float = 0.0
    dread: float = 0.0


NORMAL = Temper()
# Tuned by regression: in some 20,000 races to 60 points at a table of four, each racer had its
# weights drawn at random about a centre, and the centre moved toward those who finished sooner.
SHREWD = Temper(
    shares=((33, 42), (32, 38), (25, 30)),
    victory=17.0,
    spare_cash=0.4,
    narrowing=0.12,
    turn=2.0,
    points_a_turn=2.6,
    pay_rise=1.35,
    lap=0.85,
    cover=2.0,
    experience=3.9,
    opportunity=2.3,
    a_step=0.07,
    golden=2.4,
    join=0.85,
    go_to=1.15,
    nearest=0.0,
    exits=0.75,
    foresight=0.7,
    steering=0.3,
    bumping=1.2,
    dread=4.0,
)

"""The measures that every game has, and how to find a game's own."""

from functools import cache

from breakroom.engine.measures import AnyMeasures, Measure, Measures
from breakroom.games import companion

PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")
STAGES = {"After a quarter": 1 / 4, "At halfway": 1 / 2, "After three quarters": 3 / 4}
ROUNDS, DECISIONS = "Rounds", "Decisions, by all players"
CUT_OFF, NO_WINNER, SHARED = "Cut off by the round limit", "Nobody won", "The win was shared"
CHANGES = "Times the lead changes hands"
BEHIND, LAST = "The winner was behind at halfway", "The winner was last at halfway"
TURNS, ASKED = "Turns with a choice", "Decisions with a choice"

SEATS = Measure("Wins by seat", "wins", "In turn order, over the matches that somebody won.")
LENGTH = Measure("Average length", "count", labels=(ROUNDS, DECISIONS))
UNSETTLED = Measure(
    "Unfinished and shared", "share", labels=(CUT_OFF, NO_WINNER, SHARED), per_match=True
)
ENDINGS = Measure("How matches end", "share", per_match=True)
LEADER = Measure(
    "The leader goes on to win",
    "share",
    "The leader is the player with the best prospects, by the game’s own rough estimate.",
    tuple(STAGES),
)
LEAD_CHANGES = Measure("Lead changes", "count", "Checked as each round begins.", (CHANGES,))
COMEBACKS = Measure("Comebacks", "share", labels=(BEHIND, LAST))
CHOICE = Measure(
    "Real choices",
    "share",
    "A choice has two or more legal answers. Optional trades and gifts are not counted.",
    (TURNS, ASKED),
)
LADDER = Measure(
    "Wins against normal bots",
    "wins",
    "One such bot sits at a table of normal ones. In a game of pure luck it would win an even"
    " share.",
)


def place(at: int) -> str:
    return f"{PLACES[at]} to play" if at < len(PLACES) else f"Number {at + 1} to play"


@cache
def measures_of(game: str) -> AnyMeasures:
    module = companion(game, "playtest")
    measures: AnyMeasures = module.MEASURES if module else Measures()
    return measures

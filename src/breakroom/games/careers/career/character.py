"""A player character, and what one match earns it."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from breakroom.engine.text import did_you_mean

Level: TypeAlias = Literal["entry", "senior", "manager", "director", "vp", "c-level"]
LEVELS: tuple[Level, ...] = get_args(Level)

# Each programme's company. Editions rename both but keep these ids, so a character plays in any.
COMPANIES = {
    "aerospace": "spacex",
    "agronomy": "fmc",
    "business": "facebook",
    "computer-science": "amazon",
    "hospitality": "disney",
    "journalism": "espn",
    "law": "lister",
    "marketing": "google",
    "pharmacy": "pfizer",
}


class Tally(Struct, frozen=True):
    """Points over a whole career. Cash is counted in thousands."""

    points: int = 0
    cash: int = 0
    happiness: int = 0
    fame: int = 0


class Character(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    # Two programmes. Their companies are the primary and the secondary one.
    specialty: str
    side_interest: str
    title: str = ""
    level: Level = "entry"
    # The title picked for the C-Level. It is kept through a demotion.
    chief_title: str = ""
    # Points since the last promotion or demotion.
    points: int = 0
    lifetime: Tally = Tally()
    # By programme, and by company.
    degrees: dict[str, int] = {}
    trips: dict[str, int] = {}
    matches: int = 0
    wins: int = 0
    retired: bool = False

    def __post_init__(self) -> None:
        for what, programme in (
            ("specialty", self.specialty),
            ("side interest", self.side_interest),
        ):
            if programme not in COMPANIES:
                raise ValueError(
                    f"The {what} {programme!r} is not a programme."
                    f"{did_you_mean(programme, COMPANIES)}"
                    f" The programmes are: {', '.join(COMPANIES)}."
                )
        if self.specialty == self.side_interest:
            raise ValueError("The specialty and the side interest must be different programmes.")
        if self.level not in LEVELS:
            raise ValueError(f"There is no level {self.level!r}. They are: {', '.join(LEVELS)}.")

    @property
    def primary_company(self) -> str:
        return COMPANIES[self.specialty]

    @property
    def secondary_company(self) -> str:
        return COMPANIES[self.side_interest]


class Outcome(Struct, frozen=True, kw_only=True):
    """How one seat finished a match."""

    won: bool
    # Happiness, Fame and whole thousands of cash after loans, and at least 0.
    points: int
    # What the performance is measured against: the match's points, or a timed game's best score.
    total: int
    cash: int = 0
    happiness: int = 0
    fame: int = 0
    degrees: dict[str, int] = {}
    trips: dict[str, int] = {}
    timed: bool = False
    # False if the round limit cut the match off.
    decided: bool = True

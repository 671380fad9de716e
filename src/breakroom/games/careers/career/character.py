"""A player character, and what one match earns it."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from breakroom.engine.text import did_you_mean

Level: TypeAlias = Literal["entry", "senior", "manager", "director", "vp", "c-level"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Field(Struct, frozen=True):
    """A programme and its company, under their Hi-Tech names."""

    programme: str
    programme_name: str
    company: str
    company_name: str


# Editions rename programmes and companies but keep their ids, so a character plays in any.
FIELDS = {
    field.programme: field
    for field in (
        Field("aerospace", "Aerospace Engineering", "spacex", "SpaceX"),
        Field("agronomy", "Agronomy", "fmc", "FMC"),
        Field("business", "Business Admin", "facebook", "Facebook"),
        Field("computer-science", "Computer Science", "amazon", "Amazon"),
        Field("hospitality", "Hospitality", "disney", "Disney"),
        Field("journalism", "Journalism", "espn", "ESPN"),
        Field("law", "Law", "lister", "Lister & Bacon"),
        Field("marketing", "Marketing", "google", "Google"),
        Field("pharmacy", "Pharmacy", "pfizer", "Pfizer"),
    )
}
COMPANIES = {programme: field.company for programme, field in FIELDS.items()}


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

    def badge(self) -> dict[str, str]:
        """What the character brings to a match: one entry of the option `characters`."""
        return {
            "name": self.name,
            "specialty": self.specialty,
            "side_interest": self.side_interest,
            "level": self.level,
            "title": (self.level == "c-level" and self.chief_title) or self.title,
        }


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

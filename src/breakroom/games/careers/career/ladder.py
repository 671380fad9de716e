"""The six levels: what each takes to reach, and to keep."""

from typing import Literal

from msgspec import Struct

from breakroom.engine.text import counted

from .character import FIELDS, LEVELS, Character, Level

PARACHUTE_POINTS = 10_000


class Rung(Struct, frozen=True):
    level: Level
    name: str
    # Points earned at the level below, degrees in each of the two programmes, and trips.
    points: int
    degrees: int
    primary_trips: int
    secondary_trips: int
    # The least performance that keeps the level, in percent.
    minimum: int


LADDER: dict[Level, Rung] = {
    rung.level: rung
    for rung in (
        Rung("entry", "Entry Level", 0, 0, 0, 0, minimum=0),
        Rung("senior", "Senior", 500, 1, 2, 2, minimum=50),
        Rung("manager", "Manager", 500, 2, 4, 4, minimum=60),
        Rung("director", "Director", 1_000, 3, 6, 0, minimum=70),
        Rung("vp", "Vice President", 2_500, 0, 0, 0, minimum=80),
        Rung("c-level", "C-Level", 2_500, 4, 12, 0, minimum=90),
    )
}


class Need(Struct, frozen=True):
    """One condition of the next step up. `subject` names the programme or the company."""

    kind: Literal["points", "degrees", "trips"]
    subject: str
    have: int
    need: int

    @property
    def short(self) -> int:
        return max(0, self.need - self.have)

    def __str__(self) -> str:
        """What is missing, such as '2 more trips through Amazon'."""
        if self.kind == "points":
            return counted(self.short, "more point")
        if self.kind == "degrees":
            return f"{counted(self.short, 'more degree')} in {self.subject}"
        return f"{counted(self.short, 'more trip')} through {self.subject}"


def step(level: Level, by: int) -> Level | None:
    """The level so many rungs up or down, if there is one."""
    at = LEVELS.index(level) + by
    return LEVELS[at] if 0 <= at < len(LEVELS) else None


def level_name(level: Level, specialty: str) -> str:
    return "Partner" if (level, specialty) == ("vp", "law") else LADDER[level].name


def rank(character: Character) -> str:
    """The level as the character is addressed: by the chosen title, at the C-Level."""
    chosen = character.level == "c-level" and character.chief_title
    return chosen or level_name(character.level, character.specialty)


def goal(character: Character) -> str | None:
    """The name of the next step up; None after the Golden Parachute."""
    if character.retired:
        return None
    above = step(character.level, 1)
    return level_name(above, character.specialty) if above else "Golden Parachute"


def needs(character: Character) -> list[Need]:
    """Every condition of the next step up, met or not."""
    if character.retired:
        return []
    above = step(character.level, 1)
    if above is None:
        return [Need("points", "", character.points, PARACHUTE_POINTS)]
    rung, degrees, trips = LADDER[above], character.degrees, character.trips
    primary, secondary = FIELDS[character.specialty], FIELDS[character.side_interest]
    conditions = [
        Need("points", "", character.points, rung.points),
        *(
            Need("degrees", field.programme_name, degrees.get(field.programme, 0), rung.degrees)
            for field in (primary, secondary)
        ),
        *(
            Need("trips", field.company_name, trips.get(field.company, 0), least)
            for field, least in ((primary, rung.primary_trips), (secondary, rung.secondary_trips))
        ),
    ]
    return [condition for condition in conditions if condition.need]

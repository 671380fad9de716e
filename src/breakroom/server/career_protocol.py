"""What the routes for Careers characters take and give. The client's types are made from these."""

from msgspec import Struct

from breakroom.games.careers.career import Character, Need, Outcome
from breakroom.games.careers.career.character import Field
from breakroom.games.careers.career.ladder import Rung
from breakroom.games.careers.career.reviews import Verdict


class NewCharacter(Struct, forbid_unknown_fields=True):
    name: str
    specialty: str
    side_interest: str
    title: str = ""


class Titles(Struct, forbid_unknown_fields=True):
    """Whichever is left out stays as it is."""

    title: str | None = None
    chief_title: str | None = None


class CareerRules(Struct):
    fields: list[Field]
    ladder: list[Rung]
    parachute_points: int


class Sheet(Struct):
    """A character as it stands."""

    id: str
    mine: bool
    character: Character
    rank: str
    # The next step up, and every condition of it.
    goal: str | None
    needs: list[Need]
    successor: str | None


class Entry(Struct):
    """One review. The rank and lifetime points are those that it left behind."""

    # A table's id is its invitation, so only the character's owner is told it.
    table: str | None
    at: float
    verdict: Verdict
    reasons: tuple[str, ...]
    outcome: Outcome
    pass_mark: int | None
    rank: str
    lifetime_points: int


class Career(Struct):
    sheet: Sheet
    # The latest reviews, oldest first.
    history: list[Entry]


class Standings(Struct):
    working: list[Sheet]
    retired: list[Sheet]


class SeatReview(Struct):
    seat: int
    entry: Entry
    sheet: Sheet

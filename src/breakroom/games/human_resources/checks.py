"""What a pack must satisfy, beyond the types of its fields."""

from collections.abc import Iterator

from breakroom.engine import PackFault

from .cards import COLOURS, Pack, Project
from .floor import LARGEST_PATTERN

MOST = {"projects": 60, "managers": 30, "quotas": 20, "promos": 10}
_KEY = "X for the card’s own colour, o for the other, a full stop for a gap and / between rows"


def check_pack(pack: Pack) -> None:
    # Each stage relies on the one before it.
    for stage in (_too_many, _bad_rows, _too_few):
        faults = list(stage(pack))
        if len(faults) == 1:
            raise faults[0]
        if faults:
            raise ExceptionGroup("The pack has faults.", faults)


def _too_many(pack: Pack) -> Iterator[PackFault]:
    for field, most in MOST.items():
        if (count := len(getattr(pack, field))) > most:
            message = f"There are {count:,} {field}, and the limit is {most}. Delete some."
            yield PackFault(message, (field,))


def _bad_rows(pack: Pack) -> Iterator[PackFault]:
    names = set()
    for field in MOST:
        for at, row in enumerate(getattr(pack, field)):
            name = row.name.strip().casefold()
            if not name:
                yield PackFault("The name is blank. Give the card one.", (field, at, "name"))
            elif name in names:
                message = f"Another card is also called {row.name!r}. Rename one of them."
                yield PackFault(message, (field, at, "name"))
            names.add(name)
    for at, project in enumerate(pack.projects):
        if fault := _pattern_fault(project):
            yield PackFault(fault, ("projects", at, "pattern"))
    for at, quota in enumerate(pack.quotas):
        if not quota.cards and quota.condition not in ("more_scored", "fewer_scored"):
            message = f"{quota.condition} needs a number of cards. Give 1 or more."
            yield PackFault(message, ("quotas", at, "cards"))


def _pattern_fault(project: Project) -> str | None:
    rows = project.rows()
    marks = "".join(rows)
    if stray := next((mark for mark in marks if mark not in "xo."), None):
        fix = "Use the letter o, not a zero" if stray == "0" else f"Use {_KEY}"
        return f"A pattern cannot contain {stray!r}. {fix}."
    if len(marks) - marks.count(".") < 2:
        return f"A pattern needs two cubicles or more. Draw it as XX/Xo, with {_KEY}."
    width = max(map(len, rows))
    if max(width, len(rows)) > LARGEST_PATTERN:
        return (
            f"The pattern is {width} wide and {len(rows)} high, and the limit is"
            f" {LARGEST_PATTERN} each way. Put / between its rows, or make it smaller."
        )
    if any(len(row) < width for row in rows):
        padded = "/".join(row.ljust(width, ".") for row in rows).replace("x", "X")
        return f"The pattern’s rows differ in length. Fill the gaps with full stops: {padded}"
    return None


def _too_few(pack: Pack) -> Iterator[PackFault]:
    backs = [pack.cards[card].back for card in pack.deck(promos=False)]
    needed = 4 + 2 * pack.hand_size + 2
    if not pack.projects:
        yield PackFault("There is no pattern to form. Add projects.", ("projects",))
    elif len(backs) < needed or min(map(backs.count, COLOURS)) < 2:
        yield PackFault(
            f"The office, two hands and a turn each need {needed} cards, with two of each colour,"
            f" and the pack makes {len(backs)} without its promos. Add projects.",
            ("projects",),
        )

"""Characters for bots, cast so that the tournament's relationships come into play."""

from collections.abc import Sequence

from .character import Character, Level
from .ladder import step


def colleagues(people: Sequence[Character], names: Sequence[str]) -> list[Character]:
    """A character for each name, in the primary company of one of the people, taken in turn.

    Each person meets a peer, a boss and a subordinate, as far as there are bots and levels for
    them. The order turns with every match played, so a lone bot takes each part in time.
    """
    if not people:
        raise ValueError("Colleagues are cast around at least one character.")
    cast = []
    for at, name in enumerate(names):
        met, whose = divmod(at, len(people))
        person = people[whose]
        # Below Manager a boss has no power to use.
        boss: Level | None = "manager" if person.level == "entry" else step(person.level, 1)
        parts = [level for level in (person.level, boss, step(person.level, -1)) if level]
        level = parts[(person.matches + met) % len(parts)]
        cast.append(Character(name, person.specialty, person.side_interest, level=level))
    return cast

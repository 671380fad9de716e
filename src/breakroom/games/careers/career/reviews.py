"""The performance review after a match, and life at the top."""

from collections import Counter
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from breakroom.engine.text import counted, listing

from .character import Character, Outcome, Tally
from .ladder import LADDER, PARACHUTE_POINTS, goal, level_name, needs, step

MOST_DEGREES = 4
# A win passes any review in a match of this many points.
SAFE_WIN = 200
# $100,000, in points.
PARACHUTE_BONUS = 100

# A `void` match leaves the career as it was.
Verdict: TypeAlias = Literal["promoted", "kept", "demoted", "parachute", "void"]


class Review(Struct, frozen=True):
    verdict: Verdict
    before: Character
    after: Character
    outcome: Outcome
    # The fewest points that would keep the level; None if performance was not judged.
    pass_mark: int | None
    # Why, in sentences.
    reasons: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(self.reasons)


def review(character: Character, outcome: Outcome) -> Review:
    """Credit a match to a character, and judge it at the level that the character holds."""
    if character.retired or not outcome.decided:
        why = f"{character.name} had retired" if character.retired else "It ended with no winner"
        reason = f"{why}, so this match does not count."
        return Review("void", character, character, outcome, None, (reason,))
    credited = _credit(character, outcome)
    if credited.level == "c-level" and credited.points >= PARACHUTE_POINTS:
        return _parachute(character, credited, outcome)

    # Rounded up, since the minimum itself passes and nothing less does.
    mark = -(-LADDER[character.level].minimum * outcome.total // 100)
    passed, performance = _judge(character, outcome, mark)
    below, above = step(character.level, -1), step(character.level, 1)
    verdict: Verdict
    if below and not passed:
        verdict, after = "demoted", replace(credited, level=below, points=0)
        consequence = (
            f"That means demotion to {level_name(below, after.specialty)}, where the count of"
            f" points starts again. Regaining {goal(after)} takes {_missing(after)}."
        )
    elif above and not _missing(credited):
        verdict, after = "promoted", replace(credited, level=above, points=0)
        consequence = (
            f"Every condition for {goal(credited)} is met. The promotion holds from the next"
            " match, and the count of points starts again."
        )
    else:
        verdict, after = "kept", credited
        aim = f"Promotion to {goal(after)}" if above else "The Golden Parachute"
        consequence = f"{aim} takes {_missing(after)}."
    reasons = (performance, consequence)
    return Review(verdict, character, after, outcome, mark if below else None, reasons)


def choose_title(character: Character, title: str) -> Character:
    """Pick the C-Level title, such as 'Chief Technology Officer'. They all rank equally."""
    if character.retired:
        raise ValueError(f"{character.name} has retired, so the title stays as it was.")
    if character.level != "c-level":
        raise ValueError(f"{character.name} has not reached the C-Level.")
    if not title.strip():
        raise ValueError("A C-Level title cannot be blank.")
    return replace(character, chief_title=title.strip())


def start_again(character: Character) -> Character:
    """After the Golden Parachute: the same name, companies and programmes, at Entry Level."""
    if not character.retired:
        raise ValueError(f"{character.name} can start again only after the Golden Parachute.")
    return Character(character.name, character.specialty, character.side_interest, character.title)


def _credit(character: Character, outcome: Outcome) -> Character:
    life = character.lifetime
    degrees = Counter(character.degrees) + Counter(outcome.degrees)
    return replace(
        character,
        points=character.points + outcome.points,
        lifetime=Tally(
            life.points + outcome.points,
            # Loans can leave a match's cash below nothing, but a lifetime total never falls.
            life.cash + max(0, outcome.cash),
            life.happiness + outcome.happiness,
            life.fame + outcome.fame,
        ),
        degrees={programme: min(count, MOST_DEGREES) for programme, count in degrees.items()},
        trips=dict(Counter(character.trips) + Counter(outcome.trips)),
        matches=character.matches + 1,
        wins=character.wins + outcome.won,
    )


def _parachute(before: Character, credited: Character, outcome: Outcome) -> Review:
    life = credited.lifetime
    life = replace(life, points=life.points + PARACHUTE_BONUS, cash=life.cash + PARACHUTE_BONUS)
    reasons = (
        f"This match brings the count at the C-Level to {credited.points:,} points, and"
        f" {PARACHUTE_POINTS:,} open the Golden Parachute.",
        f"{before.name} retires with a bonus of ${PARACHUTE_BONUS * 1000:,} and"
        f" {life.points:,} lifetime points.",
    )
    after = replace(credited, lifetime=life, retired=True)
    return Review("parachute", before, after, outcome, None, reasons)


def _judge(character: Character, outcome: Outcome, mark: int) -> tuple[bool, str]:
    """Whether the performance keeps the level, and why."""
    name, points = level_name(character.level, character.specialty), outcome.points
    if character.level == "entry":
        return True, f"{counted(points, 'point')} earned. Nobody is demoted from {name}."
    if outcome.won and outcome.total >= SAFE_WIN:
        return True, f"A win in a match of {SAFE_WIN} points or more passes any review."
    if not outcome.total:
        return True, "Nobody scored, so everyone passes."
    whole = f"the winner's {outcome.total:,}" if outcome.timed else f"{outcome.total:,}"
    # Cut, not rounded: 69.99% must not read as the 70% that it misses.
    percent = f"{1000 * points // outcome.total / 10:,.1f}".removesuffix(".0")
    passed = points >= mark
    return passed, (
        f"{counted(points, 'point')} against {whole} is a performance of {percent}%. That"
        f" {'meets' if passed else 'falls short of'} the {LADDER[character.level].minimum}%"
        f" ({counted(mark, 'point')}) expected of a {name}"
        f"{' officer' if character.level == 'c-level' else ''}."
    )


def _missing(character: Character) -> str:
    """What the next step up still takes; empty if nothing."""
    missing = [str(need) for need in needs(character) if need.short]
    return listing(missing) if missing else ""

"""What a playtest plays, and the running totals of its matches."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, structs

from breakroom.lab.matches import Plan
from breakroom.lab.playtest.sums import Sums
from breakroom.lab.playtest.watch import Record, challenge, watch

# In every so many numbers, each of these bots also plays one match against normal ones.
CHALLENGERS = ("random", "easy")
CHALLENGE_EVERY = 6
EXPERT = "expert:48"


class Variant(NamedTuple):
    # What sets it apart, such as its pack's folder.
    name: str
    plan: Plan


class Study(Struct, frozen=True):
    """One variant, or two that differ only in their packs and options."""

    variants: tuple[Variant, ...]
    expert_matches: int = 0

    @property
    def plan(self) -> Plan:
        return self.variants[0].plan

    def play(self, number: int) -> list[Record]:
        """Each variant's match with this number, and any match of the ladder that falls to it."""
        records = []
        for _, plan in self.variants:
            records.append(record := watch(plan, number))
            turn, rung = divmod(number, CHALLENGE_EVERY)
            if rung < len(CHALLENGERS):
                challenge(_against_normal(plan, CHALLENGERS[rung]), turn, record.notes)
            if number < self.expert_matches:
                challenge(_against_normal(plan, EXPERT), number, record.notes)
        return records


def _against_normal(plan: Plan, level: str) -> Plan:
    return structs.replace(plan, levels=(level, *["normal"] * (len(plan.levels) - 1)))


class Totals:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.sums = [Sums() for _ in study.variants]
        self.rounds: list[Counter[int]] = [Counter() for _ in study.variants]
        # How many pairs of matches had the same scores, length and ending.
        self.alike = 0

    def add(self, records: Sequence[Record]) -> None:
        for sums, rounds, record in zip(self.sums, self.rounds, records, strict=True):
            sums.add(record.notes)
            rounds[record.summary.rounds] += 1
        self.alike += len(records) == 2 and records[0].summary == records[1].summary

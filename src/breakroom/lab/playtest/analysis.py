"""Every figure of a report, with its claims settled."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from breakroom import catalog
from breakroom.engine import AnyGame
from breakroom.engine.match import runner_of
from breakroom.engine.measures import Measure
from breakroom.lab.playtest import general, parts
from breakroom.lab.playtest.claims import Claim, Claims
from breakroom.lab.playtest.estimates import Row, Scale, change_between, estimate
from breakroom.lab.playtest.study import CHALLENGERS, EXPERT, Study, Totals
from breakroom.lab.playtest.sums import Figure, Sums


@dataclass(frozen=True)
class Analysis:
    game: AnyGame
    study: Study
    # For each variant. Fewer than planned if the run was stopped.
    matches: int
    alike: int
    rounds: Sequence[Counter[int]]
    # The rows of each measure, by its title.
    rows: dict[str, list[Row]]
    own: Sequence[Measure]
    groups: list[parts.Group]
    tests: int

    @property
    def even(self) -> float:
        return 1 / len(self.study.plan.levels)

    @property
    def compared(self) -> bool:
        return len(self.study.variants) == 2


def analyse(totals: Totals) -> Analysis:
    study, claims = totals.study, Claims()
    players, measures = len(study.plan.levels), general.measures_of(study.plan.game)
    charted = (
        general.SEATS._replace(labels=tuple(map(general.place, range(players)))),
        general.LADDER._replace(labels=(*CHALLENGERS, EXPERT)),
        *(general.LENGTH, general.UNSETTLED, general.ENDINGS, general.CHOICE),
        *(general.LEADER, general.LEAD_CHANGES, general.COMEBACKS, *measures.own),
    )
    rows = {measure.title: _rows(measure, totals.sums, 1 / players, claims) for measure in charted}
    names = [measures.parts(runner_of(plan.start(0)).world) for _, plan in study.variants]
    groups = [
        parts.group(
            kind, [named.get(kind, {}) for named in names], totals.sums, 1 / players, claims
        )
        for kind in dict.fromkeys(kind for named in names for kind in named if named[kind])
    ]
    claims.settle()
    return Analysis(
        game=catalog.find(study.plan.game),
        study=study,
        matches=totals.sums[0].matches,
        alike=totals.alike,
        rounds=totals.rounds,
        rows=rows,
        own=measures.own,
        groups=groups,
        tests=len(claims),
    )


def _rows(measure: Measure, sums: Sequence[Sums], even: float, claims: Claims) -> list[Row]:
    scale: Scale = "count" if measure.unit == "count" else "share"
    found = sorted({label for each in sums for label in each.labels(measure.title)})

    def test(share: Figure) -> Claim | None:
        family = "skill" if measure.title == general.LADDER.title else "wins"
        return claims.not_equal(family, share, even) if measure.unit == "wins" else None

    rows = []
    for label in measure.labels or found:
        figures = [each.ratio(measure.title, label, measure.per_match) for each in sums]
        sides = [estimate(each, scale, test(each)) if each else None for each in figures]
        if any(sides):
            rows.append(Row(label, sides, change_between(figures, scale, claims, "changes")))
    if not measure.labels:
        rows.sort(key=lambda row: -sum(side.value for side in row.sides if side))
    return rows

"""A playtest's rows, for a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from typing import TextIO

from breakroom.lab.playtest.analysis import Analysis
from breakroom.lab.playtest.estimates import Estimate
from breakroom.lab.playtest.study import Study
from breakroom.lab.playtest.watch import Record
from breakroom.packs.cells import safe_cell

_PART_FIGURES = ("uses_a_match", "share_of_matches", "share_of_holders", "users_win", "edge")


class _Sheet:
    def __init__(self, file: TextIO, header: Iterable[str]) -> None:
        # Without the mark, Excel reads UTF-8 as the local code page.
        file.write("\N{ZERO WIDTH NO-BREAK SPACE}")
        self._writer = csv.writer(file)
        self.write(*header)

    def write(self, *cells: object) -> None:
        self._writer.writerow(safe_cell(c) if isinstance(c, str) else c for c in cells)


class MatchSheet(_Sheet):
    """A row for each match of each variant, written as it comes."""

    def __init__(self, file: TextIO, study: Study) -> None:
        places = range(1, len(study.plan.levels) + 1)
        seats = (f"{column}_{place}" for column in ("bot", "score", "win") for place in places)
        header = ("variant", "match", "seed", "rounds", "decisions", "lead_changes", "ending")
        super().__init__(file, (*header, *seats))
        self._names, self._places, self._number = [v.name for v in study.variants], places, 0

    def add(self, records: Sequence[Record]) -> None:
        for name, (match, _) in zip(self._names, records, strict=True):
            wins = (1 / len(match.winners) if at in match.winners else 0 for at in self._places)
            self.write(
                *(name, self._number, match.seed, match.rounds, match.decisions),
                *(match.lead_changes, match.ending, *match.bots, *match.scores, *wins),
            )
        self._number += 1


def write_parts(file: TextIO, analysis: Analysis) -> None:
    figures = (f"{name}{end}" for name in _PART_FIGURES for end in ("", "_low", "_high"))
    sheet = _Sheet(file, ("variant", "kind", "name", "verdict", *figures))
    for side, variant in enumerate(analysis.study.variants):
        for group in analysis.groups:
            for part in (part for part in group.parts if part.uses.sides[side]):
                rows = (part.uses, part.appears, part.taken_up, part.fares, part.edge)
                cells = (cell for row in rows for cell in _cells(row.sides[side]))
                sheet.write(variant.name, group.kind.title, part.name, part.verdict(side), *cells)


def _cells(figure: Estimate | None) -> list[float | None]:
    known = [] if figure is None else [figure.value, *(figure.interval or ())]
    return [*(round(number, 5) for number in known), *[None] * (3 - len(known))]

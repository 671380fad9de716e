"""The report as one HTML page that needs no other file, and runs no script."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined, Template

from breakroom.engine.measures import Measure
from breakroom.engine.options import describe_options
from breakroom.lab.playtest import charts, claims, general, parts
from breakroom.lab.playtest.analysis import Analysis
from breakroom.lab.playtest.changes import changes
from breakroom.lab.playtest.estimates import Row
from breakroom.lab.playtest.findings import findings
from breakroom.lab.playtest.sums import FOLDS

MOST_BARS = 16


class Chart(NamedTuple):
    title: str
    note: str
    svg: str
    rows: Sequence[Row] = ()


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string((files(__package__) / "page.html").read_text(encoding="utf-8"))


def warm_up() -> None:
    """Do the slow part of `render` that needs no figures."""
    _template()
    # The first chart starts a JavaScript engine, and takes as long as all the others.
    charts.lengths([Counter([1, 2])])


def render(analysis: Analysis) -> str:
    folder, study = files(__package__), analysis.study
    return _template().render(
        analysis=analysis,
        game=analysis.game,
        plan=study.plan,
        style=(folder / "page.css").read_text(encoding="utf-8"),
        settings=[_settings(analysis, side) for side in range(len(study.variants))],
        findings=[findings(analysis, side) for side in range(len(study.variants))],
        changes=changes(analysis) if analysis.compared else (),
        sections=[section for section in _sections(analysis) if section[2]],
        groups=[(group, charts.edges(group, analysis.matches)) for group in analysis.groups],
        version=version("breakroom"),
        risk=claims.RISK,
        least=claims.MIN_MATCHES,
        dead=parts.DEAD,
        dominant=parts.DOMINANT * analysis.even,
        folds=FOLDS,
    )


def _settings(analysis: Analysis, side: int) -> list[str]:
    titles = {info.name: info.title for info in describe_options(analysis.game)}
    words = {"True": "on", "False": "off", "None": "none"}
    return [
        f"{titles[name]}: {words.get(str(value), value)}"
        for name, value in analysis.study.variants[side].plan.options.items()
    ]


def _sections(analysis: Analysis) -> list[tuple[str, str, list[Chart]]]:
    def drawn(*measures: Measure) -> list[Chart]:
        return [_chart(analysis, each) for each in measures if analysis.rows[each.title]]

    length = drawn(general.LENGTH, general.UNSETTLED, general.ENDINGS)
    if len({length for rounds in analysis.rounds for length in rounds}) > 1:
        length.insert(0, Chart("Length in rounds", "", charts.lengths(analysis.rounds)))
    return [
        ("seats", "Seats", drawn(general.SEATS)),
        ("length", "Length and endings", length),
        ("race", "The race", drawn(general.LEADER, general.COMEBACKS, general.LEAD_CHANGES)),
        ("skill", "Choice, skill and luck", drawn(general.CHOICE, general.LADDER)),
        ("own", f"Only in {analysis.game.title}", drawn(*analysis.own)),
    ]


def _chart(analysis: Analysis, measure: Measure) -> Chart:
    rows, note = analysis.rows[measure.title], measure.note
    even = analysis.even if measure.unit == "wins" else None
    if even:
        note += f" The diamond marks an even share, {even:.1%}."
    if len(rows) > MOST_BARS:
        note += f" The first {MOST_BARS} of {len(rows)} are drawn, and the table has them all."
    svg = charts.bars(rows[:MOST_BARS], even, own_scales=measure == general.LENGTH)
    return Chart(measure.title, note.strip(), svg, rows)

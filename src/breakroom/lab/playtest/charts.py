"""Altair charts as SVG, as wide as a phone. page.css recolours them by these colours."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from textwrap import wrap
from typing import Any

import altair as alt
import vl_convert
from altair.utils.schemapi import debug_mode

from breakroom.lab.playtest.claims import MIN_MATCHES
from breakroom.lab.playtest.estimates import Row
from breakroom.lab.playtest.parts import Group

INK, FAINT, RULE = "#22252b", "#5c626d", "#e4e0d6"
SIDES = ("#3d7ea6", "#d9822b")
WIDTH, FIGURES_WIDTH, LINE = 340, 134, 17
LABEL_CHARACTERS = 48
MOST_BINS = 24

# Altair would check every piece against its schema, which takes longer than drawing it. It also
# searches the schema for each channel that is given as a plain string, so none here is.
_unchecked = debug_mode(False)


_STYLE = {
    "background": "transparent",
    "font": "system-ui, sans-serif",
    "padding": 2,
    "view": {"stroke": None},
    "axis": {
        "labelColor": FAINT,
        "titleColor": FAINT,
        "gridColor": RULE,
        "domainColor": RULE,
        "tickColor": RULE,
        "labelFontSize": 11,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
    },
    "mark": {"aria": False},
}


def _svg(chart: Any) -> str:
    spec = chart.to_dict(validate=False)
    return vl_convert.vegalite_to_svg(spec | {"config": _STYLE}, allowed_base_urls=[])


def _marks(values: Sequence[Mapping[str, object]]) -> Any:
    return alt.Chart({"values": list(values)})


@_unchecked
def bars(rows: Sequence[Row], even: float | None, own_scales: bool) -> str:
    """A bar with its interval for each row and variant, under the row's label.

    `even` is marked on each bar. `own_scales` is for rows that count different things.
    """
    labels: list[dict[str, object]] = []
    drawn: list[dict[str, object]] = []
    y, room = 0, WIDTH - FIGURES_WIDTH - (16 if len(rows[0].sides) == 2 else 0)

    def reach(rows: Sequence[Row]) -> float:
        ends = [(s.interval or (0, s.value))[1] for row in rows for s in row.sides if s]
        return max([*ends, even or 0, 0.05]) * 1.03

    for row in rows:
        label = f"{row.label} · changed" if row.changed else row.label
        for line in wrap(label, LABEL_CHARACTERS, max_lines=3, placeholder="…"):
            labels.append({"y": y + LINE / 2, "text": line})
            y += LINE
        unit = room / reach([row] if own_scales else rows)
        for side, figure in enumerate(row.sides):
            if figure:
                low, high = figure.interval or (figure.value, figure.value)
                ends = {"bar": figure.value, "low": low, "high": high, "even": even or 0}
                letter = f"{'AB'[side]}  " if len(row.sides) == 2 else ""
                drawn.append(
                    {name: max(end, 0) * unit for name, end in ends.items()}
                    | {"y": y + LINE / 2, "colour": SIDES[side], "text": letter + figure.brief}
                    | {"span": figure.span}
                )
                y += LINE
        y += 8

    def x(field: str) -> Any:
        return alt.X(f"{field}:Q", scale=None, axis=None)

    left_edge = alt.X2Value(0)  # type: ignore[no-untyped-call]
    down = alt.Y("y:Q", scale=None, axis=None)
    base = _marks(drawn).encode(y=down)
    layers = [
        _marks(labels)
        .mark_text(align="left", color=INK, fontSize=13, x=0)
        .encode(y=down, text=alt.Text("text:N")),
        base.mark_rule(strokeWidth=12, color=RULE, x=0, x2=room),
        base.mark_rule(strokeWidth=12).encode(
            x=x("bar"), x2=left_edge, color=alt.Color("colour:N", scale=None)
        ),
        base.mark_rule(strokeWidth=1.5, color=INK).encode(x=x("low"), x2=alt.X2("high:Q")),
        base.mark_text(align="right", color=INK, fontSize=12, fontWeight=600, x=WIDTH - 78).encode(
            text=alt.Text("text:N")
        ),
        base.mark_text(align="right", color=FAINT, fontSize=10.5, x=WIDTH).encode(
            text=alt.Text("span:N")
        ),
    ]
    if even:
        diamond = base.mark_point(shape="diamond", size=70, fill="#fffefb", stroke=INK, opacity=1)
        layers.append(diamond.encode(x=x("even")))
    return _svg(alt.layer(*layers).properties(width=WIDTH, height=y - 6, autosize="none"))


@_unchecked
def lengths(rounds: Sequence[Counter[int]]) -> str:
    """A histogram for each variant, on the same axes."""
    least, most = min(map(min, rounds)), max(map(max, rounds))
    step = ceil((most - least + 1) / MOST_BINS)
    binned: list[Counter[int]] = [Counter() for _ in rounds]
    for bins, counts in zip(binned, rounds, strict=True):
        for length, count in counts.items():
            bins[length - (length - least) % step] += count
    end = max(map(max, binned)) + step
    across = alt.Scale(domain=[least - 0.5, end - 0.5], nice=False, zero=False)
    up = alt.Scale(domain=[0, max(max(bins.values()) for bins in binned)])
    ticks = alt.Axis(grid=False, format="d", tickMinStep=1, tickCount=min(end - least, 8))
    charts = [
        _marks(
            [{"from": at - 0.5, "to": at + step - 0.5, "n": n} for at, n in sorted(bins.items())]
        )
        .mark_bar(color=SIDES[side], xOffset=0.5, x2Offset=-0.5)
        .encode(
            x=alt.X("from:Q", scale=across, axis=ticks, title="Rounds"),
            x2=alt.X2("to:Q"),
            y=alt.Y("n:Q", scale=up, axis=alt.Axis(tickCount=3, tickMinStep=1)).title(
                f"Matches of {'AB'[side]}" if len(rounds) == 2 else "Matches"
            ),
            y2=alt.Y2Datum(0),
        )
        .properties(width=WIDTH - 50, height=150 // len(rounds))
        for side, bins in enumerate(binned)
    ]
    return _svg(alt.vconcat(*charts, spacing=6))


@_unchecked
def edges(group: Group, matches: int) -> str | None:
    """Each part's edge against how often it is used. Clear edges are solid."""
    points: list[dict[str, Any]] = [
        {"uses": uses.value, "edge": edge.value * 100, "colour": SIDES[side]}
        | {"shape": ("circle", "square")[side], "solid": int(edge.clear), "name": part.name}
        for part in group.parts
        for side, (uses, edge) in enumerate(zip(part.uses.sides, part.edge.sides, strict=True))
        if uses and edge and uses.value * matches >= MIN_MATCHES
    ]
    if len(points) < 2:
        return None
    dots = (
        _marks(points)
        .mark_point(size=42, opacity=1, strokeWidth=1.3)
        .encode(
            x=alt.X("uses:Q", title="Uses a match", scale=alt.Scale(type="sqrt", zero=False)).axis(
                tickCount=5
            ),
            y=alt.Y("edge:Q", title="Edge, in points", scale=alt.Scale(padding=20)).axis(
                tickCount=5, format="~f"
            ),
            shape=alt.Shape("shape:N", scale=None),
            stroke=alt.Stroke("colour:N", scale=None),
            fill=alt.Fill("colour:N", scale=None),
            fillOpacity=alt.FillOpacity("solid:Q", scale=None),
        )
    )
    par = _marks([{"edge": 0}]).mark_rule(color=FAINT).encode(y=alt.Y("edge:Q"))
    # The best and the worst are named, on whichever side has more room.
    across = sorted(sqrt(point["uses"]) for point in points)
    names = []
    for pick, dy in ((max, -11), (min, 12)):
        point = pick(points, key=lambda point: point["edge"])
        align = "left" if 2 * sqrt(point["uses"]) < across[0] + across[-1] else "right"
        name = _marks([point]).mark_text(align=align, dy=dy, color=INK, fontSize=11, limit=150)
        names.append(name.encode(x=alt.X("uses:Q"), y=alt.Y("edge:Q"), text=alt.Text("name:N")))
    return _svg(alt.layer(dots, par, *names).properties(width=WIDTH - 50, height=190))

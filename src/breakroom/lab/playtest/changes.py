"""How the second variant differs from the first, in plain words."""

from collections.abc import Iterable

from breakroom.engine.text import counted
from breakroom.lab.playtest import general
from breakroom.lab.playtest.analysis import Analysis
from breakroom.lab.playtest.claims import MIN_MATCHES
from breakroom.lab.playtest.estimates import Row
from breakroom.lab.playtest.findings import TOO_FEW, Finding

MOST_TOLD = 8
MOST_PARTS = 3


def changes(analysis: Analysis) -> list[Finding]:
    """What a designer asks first comes first: which parts are stronger, and who wins."""
    if analysis.matches < MIN_MATCHES:
        return [TOO_FEW]
    parts = [
        (f"{group.kind.title}: “{part.name}”", part)
        for group in analysis.groups
        for part in group.parts
    ]
    edges = _told(
        ((name, part.edge) for name, part in parts),
        ("weaker", "stronger"),
        "Its edge goes",
        "parts",
    )
    uses = _told(
        ((name, part.uses) for name, part in parts),
        ("used less", "used more"),
        "Its uses a match go",
        "parts",
    )
    measures = {
        title: _told(
            ((f"{title}: “{row.label}”", row) for row in rows), ("down", "up"), "It goes", "figures"
        )
        for title, rows in analysis.rows.items()
    }
    seats, others = measures.pop(general.SEATS.title), measures.values()
    # One change of a measure says enough, since its bars mostly move together.
    firsts = [finding for measure in others for finding in measure[:1]]
    told = [*edges[:MOST_PARTS], *seats[:2], *uses[:1], *firsts][:MOST_TOLD]
    if rest := sum(map(len, (edges, uses, seats, *others))) - len(told):
        headline = f"And {counted(rest, 'more change')}"
        told.append(Finding("note", headline, "The page marks each one as changed.", "figures"))
    return told or [_no_change(analysis)]


def _told(
    rows: Iterable[tuple[str, Row]], ways: tuple[str, str], figure: str, section: str
) -> list[Finding]:
    """The changes among these that are beyond noise, clearest first."""
    found = []
    for subject, row in rows:
        (before, after), change = row.sides, row.change
        if before and after and change and change.clear and change.interval:
            headline = f"{subject} is {ways[change.value > 0]} in B"
            detail = f"{figure} from {before.brief} to {after.brief}, a change of {change}."
            clarity = abs(change.value) / max(change.interval[1] - change.value, 1e-9)
            found.append((-clarity, Finding("change", headline, detail, section)))
    return [finding for _, finding in sorted(found)]


def _no_change(analysis: Analysis) -> Finding:
    pairs = counted(analysis.matches, "pair")
    if analysis.alike == analysis.matches:
        detail = f"The {pairs} of matches all had the same scores, length and ending."
        return Finding("sound", "No difference: A and B play out alike", detail, "figures")
    detail = f"In {pairs} of matches, nothing moved by more than noise explains."
    margins = [
        (row.change.interval[1] - row.change.value) * 100
        for row in analysis.rows[general.SEATS.title]
        if row.change and row.change.interval
    ]
    if margins:
        detail += (
            f" A small change could be missed: each seat’s is known to ±{max(margins):.1f} points."
        )
    return Finding("sound", "No clear difference between A and B", detail, "figures")

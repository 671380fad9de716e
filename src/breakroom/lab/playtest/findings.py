"""What a playtest shows, in plain words."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from breakroom.engine.text import counted, listing
from breakroom.lab.playtest import general
from breakroom.lab.playtest.analysis import Analysis
from breakroom.lab.playtest.claims import MIN_MATCHES
from breakroom.lab.playtest.estimates import Estimate
from breakroom.lab.playtest.parts import DEAD, Group, Part
from breakroom.lab.playtest.study import CHALLENGE_EVERY, EXPERT
from breakroom.lab.report import median

MOST_NAMED = 5
# Seats this close to an even share, as a part of it, are fair enough to play.
FAIR = 0.2
_TONES = ("problem", "change", "note", "sound")


class Finding(NamedTuple):
    tone: Literal["problem", "change", "note", "sound"]
    headline: str
    detail: str
    # The id of the page's section that has the figures.
    section: str


TOO_FEW = Finding(
    "problem",
    "Too few matches to tell",
    f"Nothing is judged on fewer than {MIN_MATCHES}. Ask for more with --games.",
    "method",
)


def findings(analysis: Analysis, side: int = 0) -> list[Finding]:
    """About one variant, problems first."""
    if analysis.matches < MIN_MATCHES:
        return [TOO_FEW]
    tellers = (_seats, _length, _parts, _own, _skill, _race, _choice)
    found = [finding for tell in tellers for finding in tell(analysis, side)]
    return sorted(found, key=lambda finding: _TONES.index(finding.tone))


def _figures(analysis: Analysis, title: str, side: int) -> dict[str, Estimate]:
    return {row.label: value for row in analysis.rows[title] if (value := row.sides[side])}


def _seats(analysis: Analysis, side: int) -> Iterator[Finding]:
    if not (seats := _figures(analysis, general.SEATS.title, side)):
        return
    even, ranked = analysis.even, sorted(seats, key=lambda label: seats[label].value)
    worst, best = ranked[0], ranked[-1]
    detail = (
        f"The {best.lower()} wins {seats[best]} and the {worst.lower()} {seats[worst]}."
        f" An even share is {even:.1%}."
    )
    gaps = {label: share.value - even for label, share in seats.items() if share.clear}
    if not gaps:
        yield Finding("sound", "No seat is clearly ahead or behind", detail, "seats")
        return
    label = max(gaps, key=lambda label: (round(abs(gaps[label]), 9), gaps[label]))
    large = abs(gaps[label]) > FAIR * even
    headline = f"The {label.lower()} is {'' if large else 'a little '}"
    headline += "ahead" if gaps[label] > 0 else "behind"
    yield Finding("problem" if large else "note", headline, detail, "seats")


def _length(analysis: Analysis, side: int) -> Iterator[Finding]:
    rounds = analysis.rounds[side]
    cut_off = _figures(analysis, general.UNSETTLED.title, side)[general.CUT_OFF]
    if count := round(cut_off.value * analysis.matches):
        limit = analysis.study.variants[side].plan.options["round_limit"]
        yield Finding(
            "problem" if cut_off.value >= 0.01 else "note",
            f"{counted(count, 'match', 'matches')} did not finish",
            f"That is {cut_off}, cut off at the limit of {limit} rounds.",
            "length",
        )
    label, share = max(
        _figures(analysis, general.ENDINGS.title, side).items(), key=lambda pair: pair[1].value
    )
    detail = f"The commonest ending is “{label}”: {share}."
    if share.value == 1:
        detail = f"All have the same ending: “{label}”."
    if len(rounds) == 1:
        yield Finding("note", f"A match lasts {counted(min(rounds), 'round')}", detail, "length")
    else:
        detail = f"They run from {min(rounds):,} to {max(rounds):,}. {detail}"
        yield Finding("note", f"A typical match lasts {median(rounds):g} rounds", detail, "length")


def _parts(analysis: Analysis, side: int) -> Iterator[Finding]:
    flagged = False
    for group in analysis.groups:
        for verdict in ("dominant", "dead"):
            if parts := [part for part in group.parts if part.verdict(side) == verdict]:
                flagged = True
                yield _flag(group, parts, verdict, side)
    every = [part for group in analysis.groups for part in group.parts]
    if every and not flagged:
        verdicts = [part.verdict(side) for part in every]
        strong, weak = (verdicts.count(verdict) or "none" for verdict in ("strong", "weak"))
        detail = f"Looked at: {len(every):,}. Clearly above par: {strong}. Clearly below: {weak}."
        yield Finding("sound", "Nothing is clearly dead or dominant", detail, "parts")


def _flag(group: Group, parts: Sequence[Part], verdict: str, side: int) -> Finding:
    def evidence(part: Part) -> str:
        edge, appears, taken_up = (r.sides[side] for r in (part.edge, part.appears, part.taken_up))
        if verdict == "dominant" and edge:
            return edge.brief
        if taken_up and taken_up.clear:
            return f"by {taken_up.brief} of those who hold it"
        return f"in {appears.brief if appears else 'none'} of matches"

    named = [f"“{part.name}” ({evidence(part)})" for part in parts[:MOST_NAMED]]
    named += [f"{len(parts) - MOST_NAMED} more"] * (len(parts) > MOST_NAMED)
    subject = f"“{parts[0].name}” is" if len(parts) == 1 else f"{len(parts)} are"
    if verdict == "dominant":
        detail = f"Users win far more often than others in a like position: {listing(named)}."
    else:
        detail = f"Hardly ever {group.kind.used} (under {DEAD:.0%}): {listing(named)}."
    return Finding("problem", f"{group.kind.title}: {subject} {verdict}", detail, "parts")


def _own(analysis: Analysis, side: int) -> Iterator[Finding]:
    for measure in analysis.own:
        shares = _figures(analysis, measure.title, side)
        if clear := [f"“{label}” wins {share}" for label, share in shares.items() if share.clear]:
            detail = f"{listing(clear)}. An even share is {analysis.even:.1%}."
            yield Finding("note", f"{measure.title}: a clear difference", detail, "own")


def _skill(analysis: Analysis, side: int) -> Iterator[Finding]:
    shares, even = _figures(analysis, general.LADDER.title, side), analysis.even
    if not (random := shares.get("random")):
        return
    bots = {"random": "a random one", "easy": "an easy one", EXPERT: "an expert"}
    told = listing(f"{bots[level]} wins {share}" for level, share in shares.items())
    detail = f"Against normal bots, {told}. Pure luck would give each {even:.1%}."
    if analysis.matches < MIN_MATCHES * CHALLENGE_EVERY and not random.clear:
        yield Finding("note", "Too few matches to tell skill from luck", detail, "skill")
    elif not random.clear:
        yield Finding("note", "No clear sign that skill counts", detail, "skill")
    elif random.value > even:
        yield Finding("problem", "Random play beats the normal bot", detail, "skill")
    else:
        yield Finding("sound", "Skill counts", detail, "skill")


def _race(analysis: Analysis, side: int) -> Iterator[Finding]:
    if behind := _figures(analysis, general.COMEBACKS.title, side).get(general.BEHIND):
        changes = _figures(analysis, general.LEAD_CHANGES.title, side)[general.CHANGES]
        yield Finding(
            "note",
            f"{behind.value:.0%} of wins are comebacks",
            f"The winner was behind at halfway in {behind} of matches."
            f" The lead changes hands {changes.brief} times a match.",
            "race",
        )


def _choice(analysis: Analysis, side: int) -> Iterator[Finding]:
    shares = _figures(analysis, general.CHOICE.title, side)
    if turns := shares.get(general.TURNS):
        detail = f"Of the questions put to players, {shares[general.ASKED]} have several answers."
        yield Finding("note", f"{turns.brief} of turns have a real choice", detail, "skill")

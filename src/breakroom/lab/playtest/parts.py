"""How often each card, square or path is used, and how its users fare.

A part's edge is how much more often its users win than those who used any part of its kind from a
like position. So a card that only leaders can play is measured against other leaders.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf, sqrt
from typing import Literal, TypeAlias

from breakroom.engine.measures import Kind
from breakroom.lab.playtest.claims import Claim, Claims
from breakroom.lab.playtest.estimates import Row, Scale, change_between, estimate
from breakroom.lab.playtest.sums import Figure, Sums, quotient

# Dead: used in fewer than this share of the matches, or by fewer of the players who hold it.
DEAD = 0.05
# Dominant: an edge whose whole interval is above this much of an even share of the wins.
DOMINANT = 0.4
# A long list opens with this many of the best and of the worst.
ENDS = 4

Verdict: TypeAlias = Literal["dominant", "dead", "strong", "weak", ""]


@dataclass(frozen=True)
class Part:
    name: str
    # Uses a match; the share of matches with a use; the share of its holders who used it.
    uses: Row
    appears: Row
    taken_up: Row
    # The share of uses by the match's winner, and how far that is above par.
    fares: Row
    edge: Row
    even: float

    def verdict(self, side: int) -> Verdict:
        edge = self.edge.sides[side]
        lead = edge.value if edge and edge.clear else 0
        if lead and edge and edge.interval and edge.interval[0] >= DOMINANT * self.even:
            return "dominant"
        if any((share := row.sides[side]) and share.clear for row in (self.appears, self.taken_up)):
            return "dead"
        return "strong" if lead > 0 else "weak" if lead < 0 else ""

    @property
    def changed(self) -> bool:
        return self.uses.changed or self.edge.changed


@dataclass(frozen=True)
class Group:
    kind: Kind
    parts: list[Part]
    # Whether players hold these, and so can choose not to use them.
    held: bool

    def shortlist(self) -> tuple[list[Part], list[Part]]:
        """The parts that a reader should see first, and the rest."""
        if len(self.parts) <= 4 * ENDS:
            return self.parts, []
        first: list[Part] = []
        rest: list[Part] = []
        used = [part for part in self.parts if _best_first(part) < inf]
        for part in self.parts:
            verdicts = {part.verdict(side) for side in range(len(part.edge.sides))}
            extreme = any(part is other for other in used[:ENDS] + used[-ENDS:])
            notable = extreme or part.changed or verdicts & {"dead", "dominant"}
            (first if notable else rest).append(part)
        return first, rest


def group(
    kind: Kind,
    names: Sequence[Mapping[str, str]],
    sums: Sequence[Sums],
    even: float,
    claims: Claims,
) -> Group:
    """`names` and `sums` have an entry for each variant."""
    edges = [_edges(each, kind) for each in sums]
    held = any(each.count("is held", kind.title) for each in sums)

    def ratios(topic: str, part: str, per_match: bool = False) -> list[Figure | None]:
        return [
            each.ratio((topic, kind.title), part, per_match) if part in named else None
            for each, named in zip(sums, names, strict=True)
        ]

    def row(
        figures: Sequence[Figure | None],
        scale: Scale,
        test: Callable[[Figure], Claim | None] = lambda _: None,
        compare: bool = False,
    ) -> Row:
        sides = [estimate(each, scale, test(each)) if each else None for each in figures]
        return Row("", sides, change_between(figures, scale, claims, "parts") if compare else None)

    def dead(share: Figure) -> Claim:
        return claims.below("dead", share, DEAD)

    def notable(edge: Figure) -> Claim:
        return claims.not_zero("edges", edge)

    parts = [
        Part(
            name,
            uses=row(ratios("uses", part, per_match=True), "count", compare=True),
            appears=row(ratios("appears", part, per_match=True), "share", dead),
            taken_up=row(ratios("taken up", part) if held else [None] * len(sums), "share", dead),
            fares=row(ratios("fares", part), "share"),
            edge=row([each.get(part) for each in edges], "points", notable, compare=True),
            even=even,
        )
        for part, name in {part: name for named in names for part, name in named.items()}.items()
    ]
    return Group(kind, sorted(parts, key=_best_first), held)


def _best_first(part: Part) -> float:
    """By the edge that the evidence supports, so that a lucky rarity does not head the list."""
    edge = part.edge.sides[-1] or part.edge.sides[0]
    if edge is None or edge.interval is None:
        return inf
    low, high = edge.interval
    return -(max(low, 0) + min(high, 0) + edge.value / 1000)


def _edges(sums: Sums, kind: Kind) -> dict[str, Figure]:
    positions: defaultdict[str, list[Hashable]] = defaultdict(list)
    parts: defaultdict[Hashable, list[str]] = defaultdict(list)
    for position, part in sums:
        if isinstance(position, tuple) and position[:2] == ("fares from", kind.title):
            positions[part].append(position)
            parts[position].append(part)
    # How often a use from each position is the winner's: in all, and with each fold left out.
    par = {}
    for position, used in parts.items():
        keys = [(position, part) for part in used]
        wins, uses = sums.amounts(*keys), sums.out_of(*keys)
        par[position] = [won / count if count else 0 for won, count in zip(wins, uses, strict=True)]
    return {
        part: _edge(sums, kind, part, {at: par[at] for at in used_at})
        for part, used_at in positions.items()
    }


def _edge(sums: Sums, kind: Kind, part: str, par: Mapping[Hashable, list[float]]) -> Figure:
    topic, variance = ("fares", kind.title), 0.0
    surplus = sums.amounts((topic, part))
    for position, shares in par.items():
        uses = sums.out_of((position, part))
        surplus = [won - n * share for won, n, share in zip(surplus, uses, shares, strict=True)]
        variance += uses[0] * shares[0] * (1 - shares[0])
    edge = quotient(surplus, sums.out_of((topic, part)), sums.count(topic, part))
    assert edge is not None
    # A rare part whose users all happened to lose would otherwise seem to have no error at all.
    return replace(edge, least_error=sqrt(variance) / edge.observations)

"""How close a pattern is to standing, and where."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from ..floor import Floor, indices
from ..patterns import rotations

# A cubicle that is wanted: twice its cell's number, plus 1 if it is light.
Need: TypeAlias = int
FAR = 5


class Leads(Struct, frozen=True, gc=False):
    """Pairs of masks are for a dark cubicle and for a light one."""

    # The fewest cubicles that some occurrence lacks, up to FAR.
    nearest: int
    # Each of these completes the pattern.
    finishers: frozenset[Need]
    # Where two are lacking: with the key laid, each of its values completes the pattern.
    partners: dict[Need, list[Need]]
    # Cells that bring closer an occurrence which lacks three, or four.
    third: tuple[int, int]
    fourth: tuple[int, int]
    # Cells, empty or of the wrong colour, in occurrences that have at most two such.
    misses: tuple[int, int]
    # Cubicles that complete the pattern by turning this colour.
    recolour: tuple[int, int]
    # The cubicles that every finisher relies on.
    keystones: int


@lru_cache(maxsize=512)
def leads(floor: Floor, pattern: str) -> Leads:
    dark, light = floor.dark, floor.light
    finishers: list[Need] = []
    partners: dict[Need, list[Need]] = {}
    third, fourth, misses, recolour, keystones = [0, 0], [0, 0], [0, 0], [0, 0], -1
    for way in rotations(pattern, floor.frame.stride):
        # Each mask holds the corners of occurrences: those that lack at most 0, 1, ... cubicles,
        # those that have any, and those that a cubicle of the wrong colour spoils.
        m0 = m1 = m2 = m3 = m4 = -1
        begun = spoilt = 0
        for offsets, right, wrong in ((way.darks, dark, light), (way.lights, light, dark)):
            for at in offsets:
                has = right >> at
                m4, m3, m2, m1 = m4 & has | m3, m3 & has | m2, m2 & has | m1, m1 & has | m0
                m0 &= has
                begun |= has
                spoilt |= wrong >> at
        live = begun & ~spoilt
        for corner in indices((m2 ^ m0) & live):
            darks, lights = way.dark << corner & ~dark, way.light << corner & ~light
            first, *second = [2 * at for at in indices(darks)] + [
                2 * at + 1 for at in indices(lights)
            ]
            if second:
                partners.setdefault(first, []).append(second[0])
                partners.setdefault(second[0], []).append(first)
            else:
                finishers.append(first)
                keystones &= (way.dark | way.light) << corner
        close = ((m2 ^ m0) & begun, misses), ((m3 ^ m2) & live, third), ((m4 ^ m3) & live, fourth)
        for corners, masks in close:
            if corners:
                for at in way.darks:
                    masks[0] |= corners << at
                for at in way.lights:
                    masks[1] |= corners << at
        for corner in indices((m1 ^ m0) & spoilt):
            recolour[0] |= way.dark << corner & light
            recolour[1] |= way.light << corner & dark
    by_distance = (finishers, partners, any(third), any(fourth), True)
    return Leads(
        next(lacking for lacking, found in enumerate(by_distance, 1) if found),
        frozenset(finishers),
        partners,
        (third[0], third[1]),
        (fourth[0], fourth[1]),
        (misses[0] & ~dark, misses[1] & ~light),
        (recolour[0], recolour[1]),
        keystones & (dark | light) if finishers else 0,
    )

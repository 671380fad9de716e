"""Finds the patterns that a change to the floor has newly formed."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from .cards import Card, Colour, turned
from .floor import LARGEST_PATTERN, Floor

# A server meets patterns without end, in uploaded packs.
_PATTERNS_KEPT = 256


class Rotation(Struct, frozen=True):
    """One way round of a pattern: its cubicles, counted from its top left corner, and as bits."""

    darks: tuple[int, ...]
    lights: tuple[int, ...]
    dark: int
    light: int


@lru_cache(maxsize=2048)
def rotations(pattern: str, stride: int) -> tuple[Rotation, ...]:
    """The distinct ways that a pattern can lie. None for a card with no pattern."""
    rows, found = pattern.split("/"), []
    for _ in range(4 if pattern else 0):
        marks = "".join(row.ljust(stride, ".") for row in rows)
        darks, lights = (tuple(at for at, mark in enumerate(marks) if mark == c) for c in "DL")
        found.append(Rotation(darks, lights, *(sum(1 << at for at in c) for c in (darks, lights))))
        rows = turned(rows)
    return tuple(dict.fromkeys(found))


@cache
def _window(stride: int) -> tuple[int, int]:
    """Where a changed cell is brought to be looked at, and the bits of it and its neighbours."""
    centre = (LARGEST_PATTERN - 1) * (stride + 1)
    return centre, sum(1 << centre + by for by in (0, 1, -1, stride, -stride))


@lru_cache(maxsize=1024)
def _through_centre(pattern: str, stride: int) -> list[tuple[int, int]]:
    centre, _ = _window(stride)
    return [
        (way.dark << centre - at, way.light << centre - at)
        for way in rotations(pattern, stride)
        for at in way.darks + way.lights
    ]


class _Plausible(dict[str, tuple[tuple[int, int], ...]]):
    """By pattern, the occurrences through the centre that the cubicles beside it allow."""

    def __init__(self, stride: int, dark: int, light: int) -> None:
        _, cross = _window(stride)
        self._stride, self._no_dark, self._no_light = stride, cross ^ dark, cross ^ light

    def __missing__(self, pattern: str) -> tuple[tuple[int, int], ...]:
        if len(self) >= _PATTERNS_KEPT:
            self.clear()
        self[pattern] = found = tuple(
            occurrence
            for occurrence in _through_centre(pattern, self._stride)
            if not (occurrence[0] & self._no_dark or occurrence[1] & self._no_light)
        )
        return found


_plausible = cache(_Plausible)


def completed(projects: Sequence[Card], before: Floor, after: Floor) -> dict[str, int]:
    """The id of each project that is newly formed, with the cells of one such occurrence.

    An occurrence is new exactly when one of its cells has only now taken the colour that it needs.
    """
    stride, found = after.frame.stride, {}
    centre, cross = _window(stride)
    changed = after.dark & ~before.dark | after.light & ~before.light
    while changed:
        at = changed.bit_length() - 1
        changed ^= 1 << at
        dark, light = after.dark << centre >> at, after.light << centre >> at
        plausible = _plausible(stride, dark & cross, light & cross)
        for card in projects:
            for darks, lights in plausible[card.pattern]:
                if dark & darks == darks and light & lights == lights:
                    found[card.id] = (darks | lights) << at >> centre
    return found


def finishing(projects: Sequence[Card], floor: Floor) -> dict[Colour, int]:
    """By colour, the cells that would complete one of the projects by taking that colour."""
    dark, light, found_dark, found_light = floor.dark, floor.light, 0, 0
    for card in projects:
        for way in rotations(card.pattern, floor.frame.stride):
            fits = [dark >> at for at in way.darks] + [light >> at for at in way.lights]
            # The corners from which no cubicle is wrong, and those from which at most one is.
            whole = nearly = -1
            for fit in fits:
                whole, nearly = whole & fit, nearly & fit | whole
            if nearly := nearly & ~whole:
                for at in way.darks:
                    found_dark |= nearly << at & ~dark
                for at in way.lights:
                    found_light |= nearly << at & ~light
    return {"dark": found_dark, "light": found_light}

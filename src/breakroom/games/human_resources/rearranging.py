"""What managers may do to the floor while leaving one office."""

from collections.abc import Iterator
from functools import cache
from itertools import compress
from typing import Literal, TypeAlias

from .floor import Floor, Frame, indices, pushed

Direction: TypeAlias = Literal["north", "east", "south", "west"]
STEPS: dict[Direction, tuple[int, int]] = {
    "north": (-1, 0),
    "east": (0, 1),
    "south": (1, 0),
    "west": (0, -1),
}


def step(frame: Frame, direction: Direction) -> int:
    rows, columns = STEPS[direction]
    return rows * frame.stride + columns


def parts(frame: Frame, bits: int) -> list[int]:
    """The wall-connected groups that these cells fall into."""
    found, stride = [], frame.stride
    while bits:
        rest, edge = bits, bits & -bits
        while edge:
            rest ^= edge
            edge = (edge << 1 | edge >> 1 | edge << stride | edge >> stride) & rest
        found.append(bits ^ rest)
        bits = rest
    return found


def _parts_less_yards(bits: int, stride: int) -> int:
    """How many parts these cells make, less the yards that they enclose, by Euler's formula."""
    across, down = bits & bits >> 1, bits & bits >> stride
    blocks = across & across >> stride
    return bits.bit_count() - across.bit_count() - down.bit_count() + blocks.bit_count()


def _has_yard(floor: Floor) -> bool:
    return _parts_less_yards(floor.dark | floor.light, floor.frame.stride) < 1


def _surely_spare(floor: Floor) -> int:
    """Cubicles whose neighbours are joined to each other round their own corners."""
    taken, stride = floor.dark | floor.light, floor.frame.stride
    north, east, south, west = taken << stride, taken >> 1, taken >> stride, taken << 1
    # Going clockwise, the neighbours at which a run of joined ones ends.
    a, b = north & ~(north >> 1 & east), east & ~(south >> 1 & south)
    c, d = south & ~(south << 1 & west), west & ~(north << 1 & north)
    return taken & ~(a & b | c & d | (a | b) & (c | d))


def removable(floor: Floor) -> int:
    """The cubicles that the office can lose and still be one office."""
    taken, spare = floor.dark | floor.light, _surely_spare(floor)
    # Any other cubicle's neighbours could be joined only the long way, round a yard.
    for at in indices(taken ^ spare) if _has_yard(floor) else ():
        if len(parts(floor.frame, taken ^ 1 << at)) == 1:
            spare |= 1 << at
    return spare if taken.bit_count() > 1 else 0


def destinations(floor: Floor, origin: int) -> int:
    """Where Move may put this cubicle: any other empty cell that joins all that is left."""
    frame, taken = floor.frame, floor.dark | floor.light
    cells = ~taken
    # A lone cubicle could go anywhere, and one step stands for them all.
    for part in parts(frame, taken ^ origin) or [origin]:
        cells &= frame.beside(part)
    return cells


def movable(floor: Floor) -> int:
    taken, stride, free = floor.dark | floor.light, floor.frame.stride, _surely_spare(floor)
    north, east, south, west = taken << stride, taken >> 1, taken >> stride, taken << 1
    # A bend in a corridor can always be cut on its inside.
    free |= taken & (north ^ south) & (east ^ west)
    doubtful = indices(taken ^ free)
    return free | sum([1 << at for at in doubtful if destinations(floor, 1 << at)])


def swaps(floor: Floor) -> list[int]:
    """Each pair of neighbours that differ in colour."""
    dark, light = floor.dark, floor.light
    return [
        (1 | 1 << by) << at
        for by in (1, floor.frame.stride)
        for at in indices(dark & light >> by | light & dark >> by)
    ]


@cache
def _shapes(stride: int, by: int) -> list[tuple[int, list[int], list[int]]]:
    """Each shape of one to three joined cells: its bits, then those that lead and that follow."""
    shapes: list[tuple[int, ...]] = [(0,), (0, 1), (0, stride), (0, 1, 2), (0, stride, 2 * stride)]
    shapes += [(0, 1, stride), (0, 1, stride + 1), (0, stride, stride + 1), (0, stride - 1, stride)]
    return [
        (
            sum(1 << at for at in shape),
            [at for at in shape if at + by not in shape],
            [at for at in shape if at + by in shape],
        )
        for shape in shapes
    ]


def _free_groups(floor: Floor, by: int) -> list[int]:
    """Each group that Shift could pick up, with nothing else directly ahead of it."""
    taken, groups = floor.dark | floor.light, []
    clear = taken & ~pushed(taken, -by)
    for shape, leading, following in _shapes(floor.frame.stride, by):
        firsts = -1
        for at in leading:
            firsts &= clear >> at
        for at in following:
            firsts &= taken >> at
        while firsts:
            groups.append(shape * (first := firsts & -firsts))
            firsts ^= first
    return groups


def slides(floor: Floor, direction: Direction, onto: int = -1) -> Iterator[tuple[int, int]]:
    """Each group that Shift may slide this way, and how far. `onto` keeps those that land on it."""
    frame, taken, stride = floor.frame, floor.dark | floor.light, floor.frame.stride
    by, yard = step(frame, direction), _has_yard(floor)
    left, right = max(by, 0), max(-by, 0)
    # The cells with a landing on them or ahead of them.
    hopeful = edge = (taken | frame.beside(taken)) & onto
    while edge := edge << right >> left & ~(hopeful | frame.rim):
        hopeful |= edge
    for group in _free_groups(floor, by):
        rest, moved, distance = taken ^ group, group << left >> right, 1
        if not rest:
            # The whole office could go any distance, and one step stands for them all.
            yield group, 1
            continue
        walls = rest << 1 | rest >> 1 | rest << stride | rest >> stride
        while moved & hopeful and not moved & rest:
            lands = moved & walls and moved & onto and _parts_less_yards(rest | moved, stride) <= 1
            if lands and (
                (not yard and _parts_less_yards(rest, stride) == 1)
                or len(parts(frame, rest | moved)) == 1
            ):
                yield group, distance
            moved, distance = moved << left >> right, distance + 1


def _easy_directions(floor: Floor) -> list[Direction]:
    """The ways in which some spare cubicle can take one step along a wall."""
    taken, stride, spare = floor.dark | floor.light, floor.frame.stride, _surely_spare(floor)
    in_row = (taken << 1 | taken >> 1) & ~taken
    in_column = (taken << stride | taken >> stride) & ~taken
    steps = (
        spare >> stride & in_row,
        spare << 1 & in_column,
        spare << stride & in_row,
        spare >> 1 & in_column,
    )
    return list(compress(STEPS, steps))


def directions(floor: Floor) -> list[Direction]:
    """The ways in which something can be shifted."""
    easy = _easy_directions(floor)
    return [way for way in STEPS if way in easy or any(slides(floor, way))]


def can_shift(floor: Floor) -> bool:
    return bool(_easy_directions(floor)) or any(any(slides(floor, way)) for way in STEPS)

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
    for at in indices(taken ^ spare):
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
    spare = _surely_spare(floor)
    doubtful = indices((floor.dark | floor.light) ^ spare)
    return spare | sum(1 << at for at in doubtful if destinations(floor, 1 << at))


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
    frame, taken = floor.frame, floor.dark | floor.light
    by, spare = step(frame, direction), _surely_spare(floor)
    # The cells from which a landing still lies ahead.
    hopeful = edge = (taken | frame.beside(taken)) & onto
    while edge := pushed(edge, -by) & ~(hopeful | frame.rim):
        hopeful |= edge
    for group in _free_groups(floor, by):
        rest, moved, distance = taken ^ group, pushed(group, by), 1
        if not rest:
            # The whole office could go any distance, and one step stands for them all.
            yield group, 1
            continue
        walls = frame.beside(rest)
        # Taking one spare cubicle cannot split the office.
        halos = [walls] if group.bit_count() == 1 and group & spare else []
        while moved & hopeful and not moved & rest:
            if moved & walls and moved & onto:
                halos = halos or [frame.beside(part) for part in parts(frame, rest)]
                if len(halos) == 1 or all(moved & halo for halo in halos):
                    yield group, distance
            moved = moved << by if by > 0 else moved >> -by
            distance += 1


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
    return bool(_easy_directions(floor) or directions(floor))

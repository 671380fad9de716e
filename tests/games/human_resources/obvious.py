"""The rules of the floor, written slowly and plainly. An office is {(row, column): colour}."""

from itertools import combinations

WAYS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def drawn(drawing, top=0, left=0):
    """'DL/L.' as an office."""
    return {
        (top + row, left + column): {"D": "dark", "L": "light"}[mark]
        for row, marks in enumerate(drawing.split("/"))
        for column, mark in enumerate(marks)
        if mark != "."
    }


def neighbours(cell):
    return [(cell[0] + south, cell[1] + east) for south, east in WAYS.values()]


def joined(cells):
    left = set(cells)
    reached = [left.pop()]
    for cell in reached:
        for other in neighbours(cell):
            if other in left:
                left.remove(other)
                reached.append(other)
    return not left


def spots(office):
    return {cell for taken in office for cell in neighbours(taken) if cell not in office}


def without(office, *cells):
    return {cell: colour for cell, colour in office.items() if cell not in cells}


def occurrences(pattern, office):
    found, shape = set(), drawn(pattern)
    for _ in range(4):
        shape = {(column, -row): colour for (row, column), colour in shape.items()}
        top, left = min(shape)
        for row, column in office:
            laid = {(r - top + row, c - left + column): colour for (r, c), colour in shape.items()}
            if laid.items() <= office.items():
                found.add(frozenset(laid.items()))
    return found


def newly_formed(pattern, before, after):
    new = occurrences(pattern, after) - occurrences(pattern, before)
    return [sorted(cell for cell, _ in occurrence) for occurrence in new]


def moves(office):
    """{(origin, cell): the office afterwards}"""
    tries = {
        (origin, cell): without(office, origin) | {cell: office[origin]}
        for origin in office
        for cell in spots(office)
    }
    return {move: after for move, after in tries.items() if joined(after)}


def shifts(office):
    """{(direction, cells, distance): the office afterwards}"""
    found = {}
    groups = [g for size in (1, 2, 3) for g in combinations(sorted(office), size) if joined(g)]
    for group in groups:
        rest = without(office, *group)
        for direction, (south, east) in WAYS.items():
            for far in range(1, len(office) + 1 if rest else 2):
                moved = {(r + south * far, c + east * far): office[r, c] for r, c in group}
                if moved.keys() & rest.keys():
                    break
                if joined(rest | moved):
                    found[direction, group, far] = rest | moved
    return found

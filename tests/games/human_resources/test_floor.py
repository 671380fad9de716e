"""The fast floor against the obvious one, on random offices."""

from random import Random

import pytest

from breakroom.games.human_resources import choices, rearranging
from breakroom.games.human_resources.bot.leads import leads
from breakroom.games.human_resources.cards import COLOURS, Card
from breakroom.games.human_resources.floor import Floor
from breakroom.games.human_resources.patterns import completed, finishing
from breakroom.games.human_resources.spots import Spots
from tests.games.human_resources import obvious
from tests.games.human_resources.table import CARDS

# An owner's patterns may be the full five cells across, or in pieces.
ODD = ["DL.LD", "D...D/...../L....", "D./.L", "DD", "L..../...../...../...../....D"]
PROJECTS = [card for card in CARDS.values() if card.pattern]
PROJECTS += [Card(pattern, pattern, "dark", "project", 1, pattern) for pattern in ODD]


def random_office(rng):
    """Lumps, strings and rings, often at the edge of the smallest frame or beyond it."""
    office = {(rng.choice([0, -8, 7, 15]), rng.choice([0, -8, 7, -40])): "dark"}
    lumpy, darkness = rng.choice([-1, 0, 3, 3]), rng.choice([0.3, 0.5, 0.7])
    for _ in range(rng.choice([0, 1, 2, 3, 6, 10, 14, 18])):
        spots = sorted(obvious.spots(office))
        weights = [sum(n in office for n in obvious.neighbours(s)) ** lumpy for s in spots]
        office[rng.choices(spots, weights)[0]] = COLOURS[rng.random() > darkness]
    if rng.random() < 0.5:
        # Flush against the smallest frame's margin, where a row could wrap into the next.
        edge, pick = rng.choice([(-8, min), (7, max)])
        rows, columns = (edge - pick(line) for line in zip(*office, strict=True))
        office = {(r + rows, c + columns): colour for (r, c), colour in office.items()}
    return office


def floor_of(office):
    return Floor.of(*([cell for cell in office if office[cell] == c] for c in COLOURS))


def office_on(floor):
    cells = floor.frame.cells
    return dict.fromkeys(cells(floor.dark), "dark") | dict.fromkeys(cells(floor.light), "light")


@pytest.fixture(scope="module")
def offices():
    rng = Random(5)
    with_yards = [
        "DLD/L.L/DLD",
        "DLD./L.LD/DL.L/.DLD",
        "DLD/L.L/DL.",
        ".D.../DLDLD/L.L.D/DLDLL/..D",
    ]
    return [*map(obvious.drawn, with_yards), *(random_office(rng) for _ in range(120))]


def test_cubicles_are_laid_removed_moved_and_swapped_as_the_obvious_rules_allow(offices):
    spots = Spots()
    for office in offices:
        floor = floor_of(office)
        cells, bit = floor.frame.cells, floor.frame.bit
        listed = [move.cell for move in spots.on(floor)]
        assert listed == sorted(obvious.spots(office))
        spare = [
            c for c in office if len(office) > 1 and obvious.joined(obvious.without(office, c))
        ]
        assert cells(rearranging.removable(floor)) == sorted(spare)
        moves = obvious.moves(office)
        assert cells(rearranging.movable(floor)) == sorted({origin for origin, _ in moves})
        fast = {(o, to) for o in office for to in cells(rearranging.destinations(floor, bit(o)))}
        assert fast == moves.keys()
        pairs = [(a, b) for a in office for b in obvious.neighbours(a) if b in office and a < b]
        swaps = sorted((move.first, move.second) for move in choices.swap_moves(floor))
        assert swaps == sorted((a, b) for a, b in pairs if office[a] != office[b])


def fast_shifts(floor):
    for direction in rearranging.STEPS:
        for move in choices.slide_moves(floor, direction):
            by = rearranging.step(floor.frame, direction) * move.distance
            after = floor.slid(floor.frame.bits(move.cells), by)
            yield (direction, move.cells, move.distance), after


def test_shift_offers_exactly_the_obvious_slides(offices):
    stuck = 0
    for office in [*offices, obvious.drawn("DLDL"), obvious.drawn("DDD/D.D/D.D/DDD")]:
        floor, slow = floor_of(office), obvious.shifts(office)
        fast = [(shift, office_on(after.reframed())) for shift, after in fast_shifts(floor)]
        assert (dict(fast), len(fast)) == (slow, len(slow))
        assert set(rearranging.directions(floor)) == {direction for direction, _, _ in slow}
        assert rearranging.can_shift(floor) == bool(slow)
        stuck += not slow
    assert stuck


def test_the_matcher_finds_what_the_obvious_one_finds(offices):
    rng, formed = Random(6), set()
    for office in offices:
        floor = floor_of(office)
        bit = floor.frame.bit
        cells = [*sorted(obvious.spots(office)), *office]
        kinds = [
            [floor.laid(bit(cell), colour) for cell in cells for colour in COLOURS],
            [floor.moved(bit(origin), bit(cell)) for origin, cell in sorted(obvious.moves(office))],
            [floor.swapped(pair) for pair in rearranging.swaps(floor)],
            [after for _, after in fast_shifts(floor)],
        ]
        for after in [rng.choice(kind) for kind in kinds if kind]:
            fast, changed = completed(PROJECTS, floor, after), office_on(after)
            for card in PROJECTS:
                slow = obvious.newly_formed(card.pattern, office, changed)
                assert (card.id in fast) == bool(slow)
                assert not slow or after.frame.cells(fast[card.id]) in slow
            formed |= fast.keys()
    assert len(formed) > len(PROJECTS) / 2


@pytest.mark.parametrize("card", PROJECTS, ids=lambda card: card.id)
def test_any_cubicle_of_a_pattern_can_be_the_last_in_any_rotation(card):
    office = obvious.drawn(card.pattern)
    for _ in range(4):
        office = {(column, -row): colour for (row, column), colour in office.items()}
        after = floor_of(office)
        for cell in office:
            before = after.without(after.frame.bit(cell))
            assert completed([card], before, after) == {card.id: after.dark | after.light}


def test_the_finishing_cells_are_those_where_one_cubicle_would_score(offices):
    found = 0
    for office in offices[:60]:
        floor = floor_of(office)
        for card in PROJECTS:
            cells = finishing([card], floor)
            for bit in map(floor.frame.bit, obvious.spots(office) | office.keys()):
                for colour in COLOURS:
                    scores = bool(completed([card], floor, floor.laid(bit, colour)))
                    assert bool(cells[colour] & bit) == scores
                    found += scores
    assert found


def test_the_bot_sees_exactly_the_cubicles_that_would_score(offices):
    found = 0
    for office in offices[:60]:
        floor = floor_of(office)
        for cell in obvious.spots(office):
            for light, colour in enumerate(COLOURS):
                bit = floor.frame.bit(cell)
                need = 2 * (bit.bit_length() - 1) + light
                seen = {c.id for c in PROJECTS if need in leads(floor, c.pattern).finishers}
                assert seen == completed(PROJECTS, floor, floor.laid(bit, colour)).keys()
                found += len(seen)
    assert found

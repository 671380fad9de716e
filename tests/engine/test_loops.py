import pytest

from breakroom.engine import Stuck, ask
from tests.engine.toy import Pick, Roll, Rolling, Said, Toy, new, pick_all


class Endless(Toy):
    def __init__(self, loop):
        self.loop = loop

    def flow(self, world):
        if world.state.round == 1:
            yield from super().flow(world)
        else:
            yield from self.loop(world)


def events_without_end(world):
    while True:
        world.emit(Said("again"))
    yield


def rounds_without_a_question(world):
    world.state.round += 1
    yield from ()


def squares_that_lead_to_each_other(world):
    yield from squares_that_lead_to_each_other(world)


@pytest.mark.parametrize(
    "loop", [events_without_end, rounds_without_a_question, squares_that_lead_to_each_other]
)
def test_rules_that_loop_end_in_an_error_and_leave_the_match_as_it_was(loop):
    match = new(Endless(loop))
    pick_all(match)
    before = match.save()
    with pytest.raises(Stuck, match="loop that never ends"):
        match.play(0, Roll())
    assert match.save() == before


def test_a_round_that_never_ends_is_stopped_too():
    def extra_turn(world):
        yield from ask(Rolling(0))
        for _ in range(999):
            world.emit(Said("once more"))

    def roll_on():
        for _ in range(200):
            match.play(0, Roll())

    match = new(Endless(extra_turn))
    pick_all(match)
    with pytest.raises(Stuck):
        roll_on()


def test_a_fault_in_the_rules_leaves_the_match_at_its_last_good_move():
    def broken(world):
        world.state.goods[0]["tea"] = 99
        yield 1 / 0

    match = new(Endless(broken))
    match.play(0, Pick(1))
    pick_all(match)
    before = match.save()
    with pytest.raises(ZeroDivisionError):
        match.play(0, Roll())
    assert (match.save(), match.moves(0)) == (before, [Roll()])


def test_so_is_a_flow_that_asks_without_end():
    def silent(world):
        while True:
            yield Rolling(0)

    def roll_on():
        while True:
            match.play(0, match.moves(0)[0])

    match = new(Endless(silent))
    pick_all(match)
    with pytest.raises(Stuck):
        roll_on()

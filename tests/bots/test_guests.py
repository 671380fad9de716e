import time

import pytest

import breakroom
from breakroom.bots.guests import Guarded
from breakroom.games.action_the_project import Bid, Give, Pass


class Seeded:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, seat):
        return Bid(self.seed)


class Crashes:
    def choose(self, seat):
        raise KeyError("oops")


class Cheats:
    def choose(self, seat):
        return Bid(999)


class Sleeps:
    def choose(self, seat):
        while True:
            try:
                time.sleep(1)
            except Exception:
                continue


class OnlyGives:
    def choose(self, seat):
        return Give((seat.number + 1) % 2, money=1)


def first_seat():
    match = breakroom.new("action-the-project", 2, seed=1)
    return match.seat(match.waiting[0])


def test_a_class_is_loaded_by_name_and_given_the_seed():
    assert breakroom.bot(f"{__name__}:Seeded", 2).choose(first_seat()) == Bid(2)


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (f"{__name__}:Missing", "no attribute 'Missing'"),
        ("random.x:Bot", "cannot be loaded"),
        ("collections:Counter", "no method choose"),
    ],
)
def test_a_class_that_cannot_play_is_refused_with_the_cause(level, cause):
    with pytest.raises(ValueError, match=cause):
        breakroom.bot(level)


@pytest.mark.parametrize(
    ("kind", "fault"),
    [(Crashes, "KeyError: 'oops'"), (Cheats, "illegal move"), (Sleeps, "took over 0.05 seconds")],
)
def test_a_failing_bot_is_replaced_by_a_legal_move_and_logged(kind, fault, caplog):
    seconds = 0.05 if kind is Sleeps else None
    assert Guarded(kind(), kind.__name__, seconds).choose(first_seat()) == Pass()
    assert fault in caplog.text


def test_a_bot_that_only_makes_side_moves_is_made_to_answer(caplog):
    bot, seat = Guarded(OnlyGives(), "OnlyGives"), first_seat()
    assert Pass() in [bot.choose(seat) for _ in range(101)]
    assert "side moves in a row" in caplog.text

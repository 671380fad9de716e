from math import sqrt
from random import Random
from statistics import stdev

import pytest

from breakroom.lab.playtest.claims import Claims, margin, tails
from breakroom.lab.playtest.estimates import estimate
from breakroom.lab.playtest.sums import FOLDS, Figure, Sums, note


def figure_of(matches):
    """Each match is a list of observations."""
    sums = Sums()
    for observations in matches:
        notes = {}
        for amount in observations:
            note(notes, "topic", "label", amount)
        sums.add(notes)
    return sums.ratio("topic", "label")


@pytest.mark.parametrize(
    ("t", "freedom", "p"),
    [(12.706, 1, 0.05), (4.303, 2, 0.05), (2.571, 5, 0.05), (2.756, 29, 0.01), (3.460, 60, 0.001)],
)
def test_tails_match_the_table_of_students_t(t, freedom, p):
    assert tails(t, freedom) == pytest.approx(p, rel=0.002)


def test_with_a_match_a_fold_the_interval_is_the_textbook_one():
    values = [Random(seed).gauss(5, 2) for seed in range(30)]
    figure = figure_of([value] for value in values)
    assert margin(figure) == pytest.approx(2.045 * stdev(values) / sqrt(30), rel=0.001)


def test_ten_uses_by_one_player_tell_no_more_than_one():
    wins = [Random(seed).random() < 0.3 for seed in range(600)]
    once, tenfold = (figure_of([won] * uses for won in wins) for uses in (1, 10))
    assert tenfold.error == pytest.approx(once.error)
    assert tenfold.trials == pytest.approx(600, rel=0.35)


def test_a_share_of_none_still_has_an_interval():
    assert estimate(figure_of([[0, 0]] * 10), "share").interval == pytest.approx((0, 0.2775), 1e-3)


def test_pairing_finds_a_shift_that_is_lost_in_the_spread():
    rng = Random(1)
    before = [rng.gauss(50, 20) for _ in range(300)]
    after = [value + 0.5 + rng.gauss(0, 1) for value in before]
    a, b = (figure_of([value] for value in values) for values in (before, after))
    assert margin(b.less(a)) < 0.2 < 2 < margin(a)


def test_intervals_cover_the_truth_when_matches_differ_in_size_and_luck():
    rng, covered = Random(2), 0
    for _ in range(300):
        lucks = [rng.random() for _ in range(2 * FOLDS)]
        figure = figure_of([rng.random() < p for _ in range(rng.randint(1, 6))] for p in lucks)
        low, high = estimate(figure, "share").interval
        covered += low <= 0.5 <= high
    assert 0.92 <= covered / 300 <= 0.98


def shifted(errors, matches=1000):
    """A figure that lies so many standard errors from zero."""
    return Figure(errors, [0.0] * FOLDS, matches, matches, least_error=1)


def test_what_would_pass_alone_does_not_pass_among_many():
    alone, among = Claims(), Claims()
    lucky = [claims.not_zero("cards", shifted(2.5)) for claims in (alone, among)]
    real = among.not_zero("cards", shifted(5))
    for _ in range(98):
        among.not_zero("cards", shifted(0.5))
    alone.settle()
    among.settle()
    assert [claim.holds for claim in (*lucky, real)] == [True, False, True]


def test_nothing_is_claimed_from_a_handful_of_matches():
    claims = Claims()
    claim = claims.not_zero("cards", shifted(50, matches=29))
    claims.settle()
    assert not claim.holds

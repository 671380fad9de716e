"""What the lab says of a game whose truth is known."""

import sys

import pytest

from breakroom import lab
from breakroom.engine import Stuck
from breakroom.lab.playtest import general
from breakroom.lab.playtest.changes import changes
from breakroom.lab.playtest.findings import findings
from breakroom.lab.playtest.page import render
from tests.lab.race import Race
from tests.lab.running import analysed, race_plan

pytestmark = pytest.mark.usefixtures("race")


def cards_of(analysis):
    return {part.name: part for part in analysis.groups[0].parts}


def headlines(found):
    return [finding.headline for finding in found]


def test_a_card_that_only_leaders_can_play_is_not_dominant_for_that():
    crown = cards_of(analysed(race_plan(2000)))["Crown"]
    assert crown.fares.sides[0].interval[0] > 0.5
    assert crown.verdict(0) == ""


def test_dominant_and_dead_cards_head_the_findings():
    analysis = analysed(race_plan(600, Fox=9))
    assert headlines(findings(analysis))[:2] == [
        "Cards: “Fox” is dominant",
        "Cards: “Junk” is dead",
    ]
    assert cards_of(analysis)["Junk"].taken_up.sides[0].value == 0
    assert cards_of(analysis)["Ant"].taken_up.sides[0].value == 1


def test_noise_is_seldom_reported():
    """The variants' cards all do nothing, and B differs only in its luck."""
    false = 0
    for seed in range(20):
        analysis = analysed(race_plan(120, seed), race_plan(120, seed, wasted=1))
        assert analysis.alike < 60
        rows = [row for rows in analysis.rows.values() for row in rows]
        edges = [part.edge for part in analysis.groups[0].parts]
        claimed = [row.changed for row in rows + edges]
        claimed += [side.clear for row in edges for side in row.sides if side]
        false += any(claimed)
    assert false <= 2


def test_seats_and_lengths_are_those_that_simulate_counts():
    plan = lab.plan("action-the-project", ["random"] * 3, 40, seed=3)
    rows, report = analysed(plan).rows[general.SEATS.title], lab.simulate(plan)
    assert [row.sides[0].value for row in rows] == pytest.approx(
        [seat.win_share for seat in report.seats]
    )
    assert rows[0].sides[0].interval == pytest.approx(report.seats[0].interval)


def test_the_general_measures_of_a_known_game():
    analysis = analysed(race_plan(600))
    figures = {row.label: row.sides[0] for rows in analysis.rows.values() for row in rows}
    assert (figures[general.ROUNDS].value, figures[general.DECISIONS].value) == (5, 20)
    assert figures[general.TURNS].value == figures["The most steps"].value == 1
    quarter, half, three_quarters = (figures[stage].value for stage in general.STAGES)
    assert 0.25 < quarter < half < three_quarters < 1
    assert 0 < figures[general.LAST].value < figures[general.BEHIND].value < 0.75
    assert figures["random"].value < figures["easy"].value < 0.25
    assert "Skill counts" in headlines(findings(analysis))


def test_unfinished_matches_are_a_finding_and_give_no_seat_a_win():
    analysis = analysed(lab.plan("race", ["normal"] * 2, 40, 0, {"round_limit": 2}))
    assert findings(analysis)[0].headline == "40 matches did not finish"
    assert analysis.rows[general.SEATS.title] == []
    assert "Cut off by the round limit" in render(analysis)


def test_a_few_matches_give_a_page_but_no_verdict():
    analysis = analysed(race_plan(1), race_plan(1, Fox=9))
    assert headlines(findings(analysis)) == headlines(changes(analysis))
    assert "Too few matches to tell" in render(analysis)


def test_a_game_with_no_measures_of_its_own_gets_the_general_report(monkeypatch):
    monkeypatch.setitem(sys.modules, "tests.lab.race.playtest", None)
    page = render(analysed(race_plan(40)))
    assert "Wins by seat" in page
    assert "What gets used" not in page


def test_a_match_that_fails_names_its_seed(monkeypatch):
    def stuck(*_):
        raise Stuck("the rules loop")

    plan = race_plan(5, seed=1)
    monkeypatch.setattr(Race, "advise", stuck)
    with pytest.raises(ValueError, match=f"Match 0, with seed {2**32}, .* the rules loop"):
        analysed(plan)

import random

import pytest
from msgspec.structs import replace

from breakroom import catalog
from breakroom.games.careers import GAME
from breakroom.games.careers.career import (
    LEVELS,
    Character,
    Outcome,
    choose_title,
    colleagues,
    needs,
    rank,
    review,
    start_again,
)
from breakroom.games.careers.career.character import FIELDS, Tally
from breakroom.games.careers.career.reviews import MOST_DEGREES

RHONDA = Character("Rhonda Deadlift", "computer-science", "law", "Engineer")


def at(level, points=0, degrees=(4, 4), trips=(12, 4)):
    return replace(
        RHONDA,
        level=level,
        points=points,
        degrees=dict(zip(("computer-science", "law"), degrees, strict=True)),
        trips=dict(zip(("amazon", "lister"), trips, strict=True)),
    )


def scored(points, total=200, won=False, **more):
    return Outcome(won=won, points=points, total=total, **more)


def missing(character):
    return [str(need) for need in needs(character) if need.short]


def test_a_director_stays_with_exactly_seventy_percent():
    held = review(at("director", 300), scored(140))
    assert (held.verdict, held.after.level, held.after.points) == ("kept", "director", 440)
    assert held.reasons == (
        "140 points against 200 is a performance of 70%."
        " That meets the 70% (140 points) expected of a Director.",
        "Promotion to Vice President takes 2,060 more points.",
    )


def test_a_director_one_point_short_becomes_manager_and_needs_a_thousand_new_points():
    fell = review(at("director", 300), scored(139))
    assert (fell.verdict, fell.after.level, fell.pass_mark) == ("demoted", "manager", 140)
    assert missing(fell.after) == ["1,000 more points"]
    assert fell.after.lifetime.points == 139
    assert "69.5%. That falls short of the 70%" in str(fell)
    assert "Regaining Director takes 1,000 more points." in str(fell)


def test_promotion_starts_the_count_again_and_keeps_the_lifetime_total():
    before = replace(at("entry", 430, (1, 1), (2, 2)), lifetime=Tally(430))
    after = review(before, scored(95)).after
    assert (after.level, after.points, after.lifetime.points) == ("senior", 0, 525)


@pytest.mark.parametrize(
    ("level", "lands", "regain"), [("vp", "director", 2_500), ("manager", "senior", 500)]
)
def test_the_books_two_demotions_are_regained_with_the_levels_own_points(level, lands, regain):
    fallen = review(at(level, 400), scored(0)).after
    assert fallen.level == lands
    assert review(fallen, scored(regain - 1)).after.level == lands
    assert review(fallen, scored(regain)).after.level == level


@pytest.mark.parametrize(
    ("level", "least"),
    [("senior", 100), ("manager", 120), ("director", 140), ("vp", 160), ("c-level", 180)],
)
def test_each_level_has_its_minimum(level, least):
    assert review(at(level), scored(least)).verdict == "kept"
    assert review(at(level), scored(least - 1)).after.level == LEVELS[LEVELS.index(level) - 1]


def test_performance_is_not_rounded_up():
    short = review(at("director"), scored(3_499, 4_999))
    assert (short.verdict, short.pass_mark) == ("demoted", 3_500)
    assert "69.9%" in str(short)


@pytest.mark.parametrize(
    ("level", "points", "degrees", "trips"),
    [
        ("entry", 500, (1, 1), (2, 2)),
        ("senior", 500, (2, 2), (4, 4)),
        ("manager", 1_000, (3, 3), (6, 0)),
        ("director", 2_500, (0, 0), (0, 0)),
        ("vp", 2_500, (4, 4), (12, 0)),
    ],
)
def test_a_promotion_takes_every_one_of_its_conditions(level, points, degrees, trips):
    def verdict(points, *counts):
        return review(at(level, points - 200, counts[:2], counts[2:]), scored(200)).verdict

    enough = [points, *degrees, *trips]
    assert verdict(*enough) == "promoted"
    for which in (which for which, count in enumerate(enough) if count):
        assert verdict(*(count - (each == which) for each, count in enumerate(enough))) == "kept"


def test_what_is_missing_is_spelled_out():
    assert missing(at("senior", 499, (2, 0), (3, 7))) == [
        "1 more point",
        "2 more degrees in Law",
        "1 more trip through Amazon",
    ]


def test_one_match_lifts_one_level_at_most():
    after = review(at("entry"), scored(5_000, 5_000, won=True)).after
    assert (after.level, after.points) == ("senior", 0)


def test_the_review_comes_before_a_promotion_that_is_due():
    assert review(at("senior", 490), scored(99)).after.level == "entry"


def test_entry_level_is_never_demoted():
    held = review(RHONDA, scored(0))
    assert (held.verdict, held.pass_mark) == ("kept", None)


def test_a_win_passes_from_two_hundred_points_up():
    assert review(at("c-level"), scored(10, 200, won=True)).verdict == "kept"
    assert review(at("c-level"), scored(10, 199, won=True)).verdict == "demoted"


def test_a_timed_game_is_measured_against_the_winner():
    assert "against the winner's 150" in str(review(at("vp"), scored(119, 150, timed=True)))
    assert review(at("vp"), scored(0, 0, timed=True)).verdict == "kept"


def test_a_match_with_no_winner_does_not_count():
    void = review(at("vp", 7), scored(0, decided=False))
    assert (void.verdict, void.after) == ("void", at("vp", 7))


def test_degrees_stop_at_four_and_debts_take_nothing_from_a_lifetime():
    outcome = scored(30, cash=-5, happiness=20, fame=15, degrees={"law": 3}, trips={"fmc": 2})
    after = review(at("entry", degrees=(0, 2)), outcome).after
    assert (after.degrees, after.trips["fmc"]) == ({"law": 4}, 2)
    assert after.lifetime == Tally(30, 0, 20, 15)


def test_the_parachute_opens_before_any_review():
    assert review(at("c-level", 9_998), scored(1)).verdict == "demoted"
    jumped = review(at("c-level", 9_999), scored(1))
    assert (jumped.verdict, jumped.after.level) == ("parachute", "c-level")
    assert jumped.after.lifetime == Tally(points=101, cash=100)


def test_a_lawyer_is_a_partner():
    assert rank(Character("Sue", "law", "business", level="vp")) == "Partner"
    assert rank(at("vp")) == "Vice President"


def test_a_career_from_entry_level_through_a_demotion_to_the_parachute():
    good = scored(
        250,
        won=True,
        cash=150,
        happiness=60,
        fame=40,
        degrees={"computer-science": 1, "law": 1},
        trips={"amazon": 1, "lister": 1},
    )
    character, story = RHONDA, []
    while not character.retired:
        held = review(character, scored(159) if character.matches == 20 else good)
        character = held.after
        if character.level == "c-level" and not character.chief_title:
            character = choose_title(character, "Chief Technology Officer")
        if held.verdict != "kept":
            story.append((character.matches, held.verdict, rank(character)))
    assert story == [
        (2, "promoted", "Senior"),
        (4, "promoted", "Manager"),
        (8, "promoted", "Director"),
        (18, "promoted", "Vice President"),
        (21, "demoted", "Director"),
        (31, "promoted", "Vice President"),
        (41, "promoted", "Chief Technology Officer"),
        (81, "parachute", "Chief Technology Officer"),
    ]
    assert character.lifetime == Tally(80 * 250 + 159 + 100, 80 * 150 + 100, 80 * 60, 80 * 40)
    assert (character.wins, needs(character)) == (80, [])
    assert review(character, good).after == character
    assert start_again(character) == RHONDA


def test_titles_and_restarts_wait_for_their_time():
    with pytest.raises(ValueError, match="has not reached the C-Level"):
        choose_title(at("vp"), "Chief Executive Officer")
    with pytest.raises(ValueError, match="blank"):
        choose_title(at("c-level"), " ")
    with pytest.raises(ValueError, match="only after the Golden Parachute"):
        start_again(at("c-level"))


def test_a_chief_title_is_worn_only_at_the_c_level():
    chief = choose_title(at("c-level"), "Chief Security Officer")
    fallen = review(chief, scored(0)).after
    assert chief.badge()["title"] == "Chief Security Officer"
    assert (rank(fallen), fallen.badge()["title"]) == ("Vice President", "Engineer")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"specialty": "lwa"}, "Did you mean 'law'"),
        ({"side_interest": "law"}, "must be different"),
        ({"level": "boss"}, "no level 'boss'"),
    ],
)
def test_a_bad_character_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        Character(**{"name": "Sue", "specialty": "law", "side_interest": "business"} | given)


def test_no_run_of_matches_skips_a_level_or_lowers_a_lifetime():
    rng, character, verdicts = random.Random(1), at("entry"), set()
    for _ in range(3_000):
        held = review(character, scored(rng.randrange(60, 2_000), cash=rng.randrange(-20, 20)))
        moved = LEVELS.index(held.after.level) - LEVELS.index(character.level)
        assert moved == {"promoted": 1, "demoted": -1}.get(held.verdict, 0)
        assert held.after.lifetime.cash >= character.lifetime.cash
        assert held.after.lifetime.points >= character.lifetime.points + held.outcome.points
        verdicts.add(held.verdict)
        character = at("entry") if held.after.retired else held.after
    assert verdicts == {"promoted", "demoted", "kept", "parachute"}


def test_the_fields_are_those_of_the_board():
    pack = catalog.standard_pack(GAME)
    assert {
        (path.programme, pack.programme_name(path.programme), path.id, path.name)
        for path in pack.paths
        if path.programme
    } == {(f.programme, f.programme_name, f.company, f.company_name) for f in FIELDS.values()}
    assert len(pack.degrees) == MOST_DEGREES


@pytest.mark.parametrize(
    ("level", "met"),
    [
        ("entry", ["entry", "manager", "entry"]),
        ("manager", ["manager", "director", "senior"]),
        ("c-level", ["c-level", "vp", "c-level"]),
    ],
)
def test_bots_are_a_peer_a_boss_and_a_subordinate_in_ones_own_company(level, met):
    cast = colleagues([at(level)], "ABC")
    assert [(each.level, each.specialty) for each in cast] == [(m, RHONDA.specialty) for m in met]
    lone = [colleagues([replace(at(level), matches=played)], "A")[0] for played in range(3)]
    assert [each.level for each in lone] == met


def test_bots_are_shared_between_the_people():
    cast = colleagues([RHONDA, Character("Sue", "pharmacy", "law", level="vp")], "ABCD")
    assert [(each.specialty, each.level) for each in cast] == [
        ("computer-science", "entry"),
        ("pharmacy", "vp"),
        ("computer-science", "manager"),
        ("pharmacy", "c-level"),
    ]

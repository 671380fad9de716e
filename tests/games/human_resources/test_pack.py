from collections import Counter

import pytest
from msgspec.structs import replace

from breakroom import catalog
from breakroom.engine import PackFault
from breakroom.games.human_resources import GAME
from breakroom.games.human_resources.cards import Project
from tests.games.human_resources import obvious

PACK = catalog.standard_pack(GAME)


def with_pattern(pattern):
    return replace(PACK, projects=(Project("Mine", 3, pattern), *PACK.projects[1:]))


def fault_in(pack):
    with pytest.raises(PackFault) as caught:
        GAME.check_pack(pack)
    return caught.value.where, str(caught.value)


def test_the_standard_pack_is_the_books_deck():
    cards = [PACK.cards[card] for card in PACK.deck(promos=False)]
    for back in ("dark", "light"):
        kinds = Counter(card.kind for card in cards if card.back == back)
        assert kinds == {"project": 15, "manager": 9, "quota": 3}
    points = [project.points for project in PACK.projects]
    assert points == [2, 4, 6, 5, 8, 5, 7, 3, 4, 1, 2, 3, 6, 4, 4]
    assert (len(PACK.deck(promos=True)), PACK.reconstructed) == (62, True)


def test_no_two_projects_have_the_same_pattern():
    patterns = [card.pattern for card in PACK.cards.values() if card.pattern]
    for pattern in patterns:
        office = obvious.drawn(pattern)
        whole = frozenset(office.items())
        assert [p for p in patterns if whole in obvious.occurrences(p, office)] == [pattern]


@pytest.mark.parametrize(
    "typed",
    ["XXX/..o", "xxx/..O", " X X X / . . o ", "XXX\r\n..o\n", "XXX ..o", "XXX|..o", "XXX./..o./…."],
)
def test_a_pattern_is_read_however_it_is_typed(typed):
    pack = with_pattern(typed)
    GAME.check_pack(pack)
    assert pack.cards["dark Mine"].pattern == "DDD/..L"
    assert pack.cards["light Mine"].pattern == "LLL/..D"


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("XX/X0", "letter o, not a zero"),
        ("DD/DL", "X for the card’s own colour"),
        ("", "two cubicles or more"),
        ("X..", "two cubicles or more"),
        ("XXX/o", "XXX/o.."),
        ("XXXXoX", "limit is 5"),
    ],
)
def test_a_bad_pattern_is_named_with_its_fix(typed, fix):
    where, message = fault_in(with_pattern(typed))
    assert (where, fix in message) == (("projects", 0, "pattern"), True)


def test_other_faults_are_placed():
    twin = replace(PACK.managers[0], name="hot desk")
    assert fault_in(replace(PACK, managers=(twin,)))[0] == ("managers", 0, "name")
    uncounted = replace(PACK.quotas[0], cards=0)
    assert fault_in(replace(PACK, quotas=(uncounted,)))[0] == ("quotas", 0, "cards")
    assert "limit is 60" in fault_in(replace(PACK, projects=PACK.projects * 5))[1]
    assert "no pattern" in fault_in(replace(PACK, projects=()))[1]
    assert "need 12 cards" in fault_in(replace(PACK, projects=PACK.projects[:1], managers=()))[1]


def test_several_faults_are_reported_together():
    projects = (Project("A", 1, "?"), Project("B", 1, "X"))
    with pytest.raises(ExceptionGroup) as caught:
        GAME.check_pack(replace(PACK, projects=projects))
    assert [fault.where[1] for fault in caught.value.exceptions] == [0, 1]

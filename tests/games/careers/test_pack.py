from collections import Counter

import msgspec
import pytest

import breakroom
from breakroom import catalog
from breakroom.engine import PackFault
from breakroom.games.careers import GAME, PlayExperience, PlayOpportunity, Throw
from breakroom.games.careers import effects as fx
from tests.games.careers.table import ann, edited_pack, play, table

BOARD = catalog.standard_pack(GAME)

# Happiness, Fame, cash, cash dice, salary, salary dice, Experience and Opportunity.
APPENDIX = {
    "spacex": (24, 42, 15000, 0, 2000, 0, 2, 0),
    "fmc": (21, 10, 5000, 1, 2000, 0, 1, 1),
    "university": (12, 10, 0, 0, 2000, 0, 2, 4),
    "amazon": (12, 4, 2000, 1, 5000, 0, 3, 1),
    "espn": (10, 12, 5000, 1, 3000, 0, 2, 1),
    "disney": (23, 2, 0, 1, 1000, 0, 2, 2),
    "lister": (6, 36, 5000, 0, 0, 0, 2, 2),
    "facebook": (6, 30, 0, 0, 3000, 1, 1, 2),
    "google": (18, 12, 30000, 0, 3000, 0, 2, 0),
    "pfizer": (20, 28, 9000, 0, 3000, 0, 2, 1),
}


@pytest.mark.parametrize("path", BOARD.paths, ids=lambda path: path.id)
def test_each_path_adds_up_to_the_appendix(path):
    sums = Counter(salary=BOARD.degrees[0].salary * path.university)
    for effect in (effect for square in path.all_squares for effect in square.effects):
        if isinstance(effect, fx.Draw):
            sums[effect.deck] += effect.count
        elif isinstance(effect, fx.Gain):
            for what, amount in effect.parts:
                sums.update({f"{what} dice": amount // 1000} if effect.dice else {what: amount})
    columns = "happiness,fame,cash,cash dice,salary,salary dice,experience,opportunity"
    assert tuple(sums[column] for column in columns.split(",")) == APPENDIX[path.id]


def test_the_paths_lie_where_the_board_has_them():
    assert len(BOARD.border) == 42
    assert {p.id: (p.entrance, p.exit, len(p.all_squares), p.fee) for p in BOARD.paths} == {
        "fmc": (4, 5, 12, 1000),
        "university": (7, 11, 11, 500),
        "amazon": (13, 14, 13, 1000),
        "espn": (15, 16, 11, 500),
        "disney": (18, 19, 12, 500),
        "lister": (24, 25, 12, 8000),
        "facebook": (27, 31, 11, 2000),
        "google": (33, 34, 14, 4000),
        "pfizer": (36, 37, 16, 10000),
        "spacex": (40, 1, 13, 5000),
    }
    stabs = [square.id for square in BOARD.squares.values() if square.kind == "backstab"]
    assert stabs == ["amazon-9", "disney-5", "lister-8", "google-10", "pfizer-11"]


def test_the_decks_match_the_appendix():
    kinds = Counter()
    for card in BOARD.opportunity:
        kinds[type(card.action)] += card.count
    assert (kinds[fx.Join], kinds[fx.GoTo] + kinds[fx.Nearest], kinds.total()) == (35, 25, 72)
    counts = [card.count for card in BOARD.cards_in_play("experience", backward=False)]
    assert counts == [8, 8, 6, 6, 4, 4, 2, 4, 4, 2]
    view = breakroom.new("careers", 2, 1).view(None)
    assert (view.opportunity_pile.cards, view.experience_pile.cards) == (72, 48)


def test_every_square_and_card_has_its_words():
    for thing in (*BOARD.squares.values(), *BOARD.opportunity, *BOARD.experience):
        assert all((thing.id, thing.label, thing.text, thing.explanation))
    assert BOARD.squares["facebook-8"].explanation == "Gain 10★. Lose all your Happiness."
    assert BOARD.squares["26"].explanation == "Pay 10% of your cash × one die."
    assert "$8,000, or nothing with a completed trip or 2 Law" in BOARD.squares["24"].explanation


def test_an_edited_effect_changes_its_explanation(tmp_path):
    pack = edited_pack(tmp_path, "paths.toml", "happiness = 2 }", "happiness = 9 }")
    match = breakroom.new("careers", 2, 1, pack=pack)
    assert breakroom.load(match.save()).seat(0).pack.squares["fmc-1"].explanation == "Gain 9♥."


def test_random_point_squares_are_thrown_on_landing_and_wild_cards_may_set_them(tmp_path):
    both = 'fame = 1, dice = 2 }, { type = "Gain", happiness = 1, dice = 1 }'
    pack = edited_pack(tmp_path, "paths.toml", "happiness = 3 }", both)
    match = play(table({"square": "fmc-1"}, dice=[2, 6, 6, 4], pack=pack), Throw())
    assert (ann(match).fame, ann(match).happiness) == (12, 4)
    match = table({"square": "fmc-1", "cards": ["wild-two"]}, dice=[2, 3], pack=pack)
    play(match, Throw(), PlayExperience("wild-two", (5, 6)))
    assert (ann(match).fame, ann(match).happiness) == (11, 3)


def test_cards_may_be_added_to_either_deck(tmp_path):
    added = (
        '{ id = "rent", label = "Rent", count = 1, action = { type = "GoTo", square = 23 } }]\n'
        'experience = [{ id = "exp-12", label = "12", count = 1, steps = 12 },'
    )
    old = "]\n\n# Cards with negative steps are dealt only under the house rule for backward cards."
    pack = edited_pack(tmp_path, "cards.toml", old + "\nexperience = [", added)
    match = play(table({"cards": ["rent"]}, pack=pack), PlayOpportunity("rent"))
    assert (ann(match).square, ann(match).cash) == ("23", 1000)
    match = table({"square": 15, "cards": ["exp-12"]}, pack=pack)
    play(match, PlayExperience("exp-12", way="enter"))
    assert (ann(match).square, ann(match).trips) == ("16", {"espn": 1})


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("cards.toml", "steps = 7", "steps = 13", "-12 to 12"),
        ("cards.toml", "steps = 7", "steps = 0", "exp-7 needs steps or wild"),
        ("cards.toml", 'path = "fmc"', 'path = "ibm"', "leads to no path: 'ibm'"),
        ("cards.toml", "square = 29", "square = 42", "leads off the border"),
        ("cards.toml", 'id = "amazon"', 'id = "cash"', "'cash' is used twice"),
        ("border.toml", '"Payday" }', '"LoseTurn" }', "exactly one Payday"),
        ("border.toml", 'place = "hospital"', 'place = "unemployment"', "one Hold square"),
        ("border.toml", '"Station"', '"Backstab"', "Backstab cannot be used on square 3"),
        ("border.toml", ", price = 5000", "", "either a price or tiers"),
        ("border.toml", '"Station"', '"Teleport"', "Teleport"),
        ("paths.toml", "entrance = 4", "entrance = 5", "entrance of FMC has effects"),
        ("paths.toml", "steps = 5", "steps = 9", "must stay on its path"),
        ("border.toml", '"Station" }', '"LoseTurn" }, { type = "Station" }', "can do nothing else"),
        ("paths.toml", "exit = 5", "exit = 99", "must be border squares"),
        ("paths.toml", "end = 10", "end = 2", "must lead forward"),
        ("paths.toml", '"agronomy"', '"alchemy"', "not a programme"),
        ("border.toml", "border = [", 'border = [{ label = "New" },', r"4 \(AMTRAK\).*renumber"),
        ("border.toml", "price = 5000", "price = 3000", "less than the bank buys them back"),
        ("border.toml", "above = 3000", "above = 0", "tax bracket of square 2"),
        ("paths.toml", "degrees = 2", "degrees = 5", "asks for 5 degrees"),
        ("paths.toml", "university = true", 'university = true\nprogramme = "law"', "its tuition"),
        ("paths.toml", 'name = "FMC"', 'name = ""', "cannot be blank"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_with_the_cause(tmp_path, file, old, new, fault):
    with pytest.raises(ValueError, match=fault):
        breakroom.new("careers", 2, pack=edited_pack(tmp_path, file, old, new))


def faults_of(change):
    """What `check_pack` finds after `change` has edited the standard pack's data."""
    data = breakroom.to_data(BOARD)
    change(data)
    with pytest.raises((PackFault, ExceptionGroup)) as caught:
        GAME.check_pack(msgspec.convert(data, GAME.pack_type))
    return {
        fault.where: str(fault) for fault in getattr(caught.value, "exceptions", [caught.value])
    }


def test_every_fault_says_where_it_is_and_how_to_mend_it():
    def change(data):
        data["paths"][4]["squares"][3]["effects"][1]["steps"] = 9
        data["opportunity"][1]["action"]["path"] = "amazn"

    faults = faults_of(change)
    assert faults.keys() == {("paths", 4, "squares", 3, "effects", 1), ("opportunity", 1, "action")}
    assert faults["opportunity", 1, "action"].endswith("Did you mean 'amazon'?")

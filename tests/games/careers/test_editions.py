import re

import pytest

import breakroom
from breakroom import catalog, to_data
from breakroom.engine import prompts
from breakroom.engine.options import read_options
from breakroom.games.careers import GAME, PlayExperience, Retire, Stay, Throw
from breakroom.games.careers import effects as fx
from breakroom.games.careers.options import EDITIONS
from tests.games.careers.table import ann, asked, edited_pack, play, refused, table
from tests.staging import NAMES, story

HI_TECH = catalog.standard_pack(GAME)
OTHERS = [edition for edition in EDITIONS if edition != "hi-tech"]


def board_of(edition):
    return breakroom.new("careers", 2, 1, {"edition": edition}).seat(0).pack


def values(board):
    paths = [
        (
            (p.id, p.entrance, p.exit, p.fee, p.programme, p.degrees, p.licenses, p.university),
            p.shortcut and (p.shortcut.start, p.shortcut.end),
            [square.effects for square in p.all_squares],
        )
        for p in board.paths
    ]
    return paths, [(degree.salary, degree.refunds_tuition) for degree in board.degrees]


def test_there_are_nine_editions_with_titles_of_their_own():
    assert [board_of(edition).title for edition in EDITIONS] == list(EDITIONS.values())
    assert len(set(EDITIONS.values())) == 9


@pytest.mark.parametrize("edition", OTHERS)
def test_path_values_fees_and_degrees_are_the_same_in_every_edition(edition):
    board = board_of(edition)
    assert values(board) == values(HI_TECH)
    opened = sorted(path.programme for path in board.paths if not path.university)
    assert opened == sorted(programme.id for programme in board.programmes)


@pytest.mark.parametrize("edition", OTHERS)
def test_an_edition_has_its_own_text_and_colours(edition):
    def things(board):
        return *board.squares.values(), *board.opportunity, *board.experience

    board = board_of(edition)
    assert all(thing.label and thing.text and thing.explanation for thing in things(board))
    assert not {thing.text for thing in things(board)} & {each.text for each in things(HI_TECH)}
    assert len({path.colour for path in board.paths} | {board.look.ground}) == 11


# What the designer's own editions keep, and words that any setting may use.
KEPT = {"Payday", "Income Tax", "Hospital", "Donate Now", "Car Payment", "Buy Experience"}
KEPT |= {"Unemployment", "Rent", "Divorce Court", "University", "Law"}
SHARED = {
    "london": KEPT
    | {"Lister & Bacon", "Pfizer", "Tech Convention", "Shopping Spree", "Insurance Store"}
    | {"Vintage Cars", "Web Presence", "Pharmacist", "Journalism", "Marketing"},
    "jazz": KEPT | {"Business Admin", "Hospitality"},
    "medieval": {"Rent", "Law"},
    "renaissance": {"Rent", "Law"},
    "dr-who": {"Law"},
}


@pytest.mark.parametrize("edition", OTHERS)
def test_bots_finish_a_match_in_which_no_hi_tech_name_shows(edition):
    options = {"edition": edition, "points": 60, "round_limit": 400, "annual_raise": True}
    options |= {"doubles": True, "characters": [{"level": "vp"}, {"level": "senior"}, {}]}
    match, bot = breakroom.new("careers", 3, 5, options), breakroom.bot("normal", 5)
    board, voice = match.seat(0).pack, prompts.voice_of(match, NAMES)
    said = [board, GAME.house_rules(HI_TECH, read_options(GAME, options))]
    while match.result is None:
        seat = match.waiting[0]
        prompt = prompts.prompt(match, seat, NAMES)
        said += [prompt.text, [answer.label for answer in prompt.answers]]
        said += [GAME.sketch(match.view(seat), voice), prompts.status(match, NAMES)]
        play(match, bot.choose(match.seat(seat)))
    assert match.result.winners
    names = {each.name for each in (*HI_TECH.paths, *HI_TECH.programmes)} | {"Pharmacist"}
    names |= {square.label for square in HI_TECH.border} | {"Hi-Tech", "C-Level", "Vegas"}
    names -= {"Opportunity", *SHARED.get(edition, ())}
    text = re.sub(r"'type': '\w+'", "", f"{to_data(said)} {story(match, 0)}")
    assert not {name for name in names if re.search(rf"\b{name}\b", text)}
    assert ("$" in text) == (board.currency == "$")


def test_an_edition_leaves_the_standard_pack_as_it_was():
    before = to_data(HI_TECH)
    board_of("surreal")
    assert to_data(HI_TECH) == before
    assert board_of("hi-tech") is HI_TECH


def test_a_save_keeps_its_edition():
    match = breakroom.load(breakroom.new("careers", 2, 1, {"edition": "london"}).save())
    assert match.seat(0).pack == board_of("london")


def test_london_has_the_designers_names_and_fourteen_two_way_cards():
    board = board_of("london")
    assert [board.name(square) for square in ("3", "7", "12", "22", "30", "35", "40")] == [
        "Victoria",
        "University of Oxford",
        "Leicester Square",
        "Charing Cross",
        "Holiday",
        "Pimlico",
        "Rolls-Royce",
    ]
    two_way = {card.label: card.count for card in board.experience if card.two_way}
    assert two_way == dict.fromkeys(["±1", "±2", "±3", "±4", "±?", "±??", "±???"], 2)
    match = play(table({}, dice=[1, 2, 1, 1], options={"edition": "london"}), Throw())
    assert "Ann rides to Leicester Square." in story(match)
    assert match.view(0).experience_pile.cards == 62


def in_london(square, card, **sheet):
    return table({"square": square, "cards": [card], **sheet}, options={"edition": "london"})


@pytest.mark.parametrize(
    ("start", "move", "end", "cash"),
    [
        (5, PlayExperience("two-way-3"), "8", 2000),
        (8, PlayExperience("two-way-3", way="back"), "5", 2000),
        (1, PlayExperience("two-way-3", way="back"), "40", 2000),
        (1, PlayExperience("two-way-1", way="back"), "0", 6000),
        (30, PlayExperience("two-way-2", way="back"), "28", 2000),
        ("fmc-2", PlayExperience("two-way-4", way="back"), "4", 2000),
        ("fmc-12", PlayExperience("two-way-one", (3,), "back"), "fmc-9", 7000),
        (14, PlayExperience("two-way-any", (1, 5), "back"), "8", 2000),
    ],
)
def test_a_two_way_card_moves_either_way(start, move, end, cash):
    match = play(in_london(start, move.card), move)
    assert (ann(match).square, ann(match).cash, asked(match)) == (end, cash, (1, "TakeTurn"))


def test_a_two_way_card_goes_backward_after_a_ride():
    match = table({"cards": ["two-way-2"]}, dice=[1, 2], options={"edition": "london"})
    assert ann(play(match, Throw(), PlayExperience("two-way-2", way="back"))).square == "10"


def test_only_a_two_way_card_goes_backward_and_not_out_of_a_hold():
    refused(in_london(8, "exp-3"), PlayExperience("exp-3", way="back"), "Only a two-way")
    held = in_london(21, "two-way-two", held=True)
    refused(held, PlayExperience("two-way-two", (3, 4), "back"), "backward out of Unemployment")


def test_jazz_starts_poor_and_has_its_own_tax_table():
    sheet = breakroom.new("careers", 2, 1, {"edition": "jazz"}).view(0).players[0]
    assert (sheet.cash, sheet.salary) == (1000, 1000)
    tax = board_of("jazz").squares["2"].effect(fx.Tax)
    salaries = (3000, 4000, 10_000, 11_000, 200_000, 201_000)
    assert [tax.due(salary) for salary in salaries] == [0, 600, 1500, 5500, 100_000, 180_900]


def test_our_six_twists():
    def landed(edition, sheet, dice):
        return play(table(sheet, dice=dice, options={"edition": edition}), Throw())

    assert board_of("dr-who").card("extra-turn").count == 12
    assert board_of("star-wars").card("wild-any").count == 8
    assert Retire() in table({"trips": {"fmc": 2}}, options={"edition": "medieval"}).moves(0)
    assert ann(landed("renaissance", {"square": 38}, [1, 3])).cash == 8000
    assert Stay() in landed("surreal", {"square": 30}, [4, 5]).moves(0)
    assert ann(landed("millennial", {"square": 20}, [1, 2])).cash == 500


@pytest.mark.parametrize("edition", OTHERS)
def test_the_house_rules_name_the_edition_and_say_whose_twist_it_is(edition):
    about, twist = GAME.house_rules(HI_TECH, read_options(GAME, {"edition": edition}))
    assert about.startswith(EDITIONS[edition])
    assert ("Breakroom’s own" in about) == (edition not in ("london", "jazz"))
    assert twist.startswith("Twist: ")


def test_an_edition_keeps_the_values_of_a_pack_of_the_same_shape(tmp_path):
    pack = edited_pack(tmp_path, "paths.toml", "happiness = 2 }", "happiness = 9 }")
    square = breakroom.new("careers", 2, 1, {"edition": "jazz"}, pack).seat(0).pack.squares["fmc-1"]
    assert (square.label, square.explanation) == ("Back roads", "Gain 9♥.")


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("border.toml", '"Rent"', '"Mortgage"', "no border square 'Rent'"),
        (
            "paths.toml",
            "squares = [",
            'squares = [{ label = "Gate" },',
            "13 squares in FMC, not 12",
        ),
        ("cards.toml", 'id = "extra-turn"', 'id = "encore"', "no card 'extra-turn'"),
    ],
)
def test_an_edition_is_refused_over_a_pack_of_another_shape(tmp_path, file, old, new, fault):
    with pytest.raises(ValueError, match=f"Dr. Who edition.*{fault}.*'hi-tech'"):
        breakroom.new("careers", 2, 1, {"edition": "dr-who"}, edited_pack(tmp_path, file, old, new))

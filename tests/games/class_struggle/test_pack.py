"""The board, the cards and the checks on other people's packs."""

import shutil
from collections import Counter
from importlib.resources import files

import pytest

import breakroom
from tests.games.class_struggle.table import PACK, logged, lots

UP = """
L0>M0 L1>M0 L2>M1 L3>M2 L4>M3 L5>M4 L6>M5 L7>M6 L8>M7 L9>M8 L10>M8 L11>M8 L12>M9 L13>M10 L14>M11
L15>M12 L16>M13 L17>M14 L18>M15 L19>M16 L20>M16 L21>M16 L22>M17 L23>M18 L24>M19 L25>M20 L26>M21
L27>M22 L28>M23 L29>M24 L30>M24 L31>M24 L32>M25 L33>M26 L34>M27 L35>M28 L36>M29 L37>M30 L38>M31
L39>M0 M0>U0 M1>U0 M2>U1 M3>U2 M4>U3 M5>U4 M6>U5 M7>U6 M8>U6 M9>U6 M10>U7 M11>U8 M12>U9 M13>U10
M14>U11 M15>U12 M16>U12 M17>U12 M18>U13 M19>U14 M20>U15 M21>U16 M22>U17 M23>U18 M24>U18 M25>U18
M26>U19 M27>U20 M28>U21 M29>U22 M30>U23 M31>U0
"""
DOWN = """
M0>L0 M1>L2 M2>L3 M3>L4 M4>L5 M5>L6 M6>L7 M7>L8 M8>L10 M9>L12 M10>L13 M11>L14 M12>L15 M13>L16
M14>L17 M15>L18 M16>L20 M17>L22 M18>L23 M19>L24 M20>L25 M21>L26 M22>L27 M23>L28 M24>L30 M25>L32
M26>L33 M27>L34 M28>L35 M29>L36 M30>L37 M31>L38 U0>M0 U1>M2 U2>M3 U3>M4 U4>M5 U5>M6 U6>M8 U7>M10
U8>M11 U9>M12 U10>M13 U11>M14 U12>M16 U13>M18 U14>M19 U15>M20 U16>M21 U17>M22 U18>M24 U19>M26
U20>M27 U21>M28 U22>M29 U23>M30
"""
ADJACENT = """
M0>L1+L39 M1>L2 M2>L3 M3>L4 M4>L5 M5>L6 M6>L7 M7>L8 M8>L9+L11 M9>L12 M10>L13 M11>L14 M12>L15
M13>L16 M14>L17 M15>L18 M16>L19+L21 M17>L22 M18>L23 M19>L24 M20>L25 M21>L26 M22>L27 M23>L28
M24>L29+L31 M25>L32 M26>L33 M27>L34 M28>L35 M29>L36 M30>L37 M31>L38 U0>M1+M31 U1>M2 U2>M3 U3>M4
U4>M5 U5>M6 U6>M7+M9 U7>M10 U8>M11 U9>M12 U10>M13 U11>M14 U12>M15+M17 U13>M18 U14>M19 U15>M20
U16>M21 U17>M22 U18>M23+M25 U19>M26 U20>M27 U21>M28 U22>M29 U23>M30
"""


def edited(tmp_path, file, old, new):
    folder = shutil.copytree(str(files("breakroom.games.class_struggle") / "pack"), tmp_path / "p")
    path = folder / f"{file}.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return folder


def pairs(text):
    return dict(pair.split(">") for pair in text.split())


def test_every_square_ranks_up_and_down_to_the_right_place():
    sites = PACK.sites.values()
    assert {site.id: site.up for site in sites if site.ring != "upper"} == pairs(UP)
    assert {site.id: site.down for site in sites if site.ring != "lower"} == pairs(DOWN)


def test_adjacent_means_sharing_an_edge_in_the_next_ring_down():
    found = {site.id: "+".join(site.adjacent) for site in PACK.sites.values() if site.adjacent}
    assert found == pairs(ADJACENT)


def test_each_ring_has_its_mix_of_squares():
    mix = {ring: Counter(site.kind for site in sites) for ring, sites in PACK.rings.items()}
    corners = Counter(market=2, mystery=2)
    assert mix["lower"] == corners + Counter(steel=12, oil=8, uranium=6, rare_metal=6, oil_power=4)
    assert mix["middle"] == corners + Counter(
        widgets=8, munitions=7, microchips=7, hydro=1, nuclear=1, debt_trap=2, struggle=2
    )
    assert mix["upper"] == corners + Counter(
        automobiles=6, weapons=5, computers=5, green=1, auction=1, state_events=1, world_events=1
    )


def test_the_five_decks_hold_85_cards():
    copies = {}
    for card in PACK.cards.values():
        copies.setdefault(card.deck, []).append(card.copies)
    assert copies == {
        "lower": [6, 4, 4, 3, 2, 1],
        "middle": [3, 4, 3, 2, 2, 3, 3],
        "upper": [4, 3, 5, 1, 2, 2, 3],
        "state": [2, 2, 1, 1, 2, 2],
        "world": [1, 3, 2, 2, 1, 1, 1, 4],
    }


def test_reconstructed_recipes_are_marked():
    stated = {kind for kind, recipe in PACK.recipes.items() if not recipe.reconstructed}
    assert stated == {"widgets", "automobiles", "oil_power"}


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("board", '"world_events", ', "", "40, 32 and 23 squares.* such as 40, 32 and 24"),
        ("board", '"market", "oil_power"', '"market", "auction"', r"lower.21.: Auction cannot"),
        ("economy", "debt_trap = {", "# ", "debt_trap has no price"),
        ("economy", "hydro = { inputs", "# ", "needs a recipe"),
        ("economy", "steel = 2, power", "steel = 1, power", "widgets must take 2 or more"),
        ("economy", "{ widgets = 1,", "{ weapons = 1,", "automobiles must take 1 or more"),
        (
            "economy",
            "debt_trap = {",
            "market = { resource = 'oil', cost = 1, resale = 1 }\ndebt_trap = {",
            "market cannot be owned",
        ),
        ("economy", "short = 4", "", "Economic Victory needs `short`"),
        ("economy", '"Economic Victory"', '""', "victories.0..name"),
        ("board", '"debt_trap"', '"widgets"', "'past_due' advances to debt_trap, but the middle"),
        ("cards", '["steel"]', '["market"]', "'steelmaking_boom' counts market squares"),
        ("cards", '"Levy", amount = { basics = 1 }', '"Levy"', "'speeding_ticket' has a Levy of"),
        ("cards", "{ basics = 1 } }]", "{ advanced = 9000 } }]", "Levy worth 36,000 Basics"),
        ("cards", '_per = ["oil_power"', "_per = [" + '"oil",' * 21, "counts oil 21 times"),
        ("cards", '{ type = "LoseStakes" }', '{ type = "LoseStakes" },' * 21, "has 21 effects"),
        ("cards", "munitions = { oil = 2 }", "oil = { oil = 100 }", "multiply oil without end"),
        ("cards", "munitions = { oil = 2 }", "steel = { computers = 1 }", "multiply computers"),
        ("cards", "triples = [7]", "triples = [77]", "'wild_speculation' must win on rolls"),
        ("economy", ", upper = 2 }", " }", "market_rates"),
        ("economy", "flags = 20", "flags = 5", "flags: is too few .* 6 or more"),
        ("economy", "basic = 3, intermediate = 0", "basic = 3, intermediate = 1", "squares alone"),
        ("economy", "{ weapons = 3 }", "{ oil = 3 }", "Military Victory must take Advanced"),
        ("cards", 'to = "rare_metal"', 'to = "auction"', "gold_rush"),
        ("cards", 'to = "rare_metal"', 'to = "mystery"', "gold_rush"),
        ("cards", 'deck = "state"', 'deck = "world"', "state deck has no cards"),
        ("cards", "{ basics = 2 }", "{ basics = 0 }", "may_day"),
    ],
)
def test_an_unplayable_pack_is_refused_with_its_cause(tmp_path, file, old, new, fault):
    with pytest.raises(ValueError, match=fault):
        breakroom.new("class-struggle", 3, pack=edited(tmp_path, file, old, new))


@pytest.mark.parametrize(
    "rates", ["oil = { steel = 3 }", "oil = { steel = 1 }, steel = { oil = 1 }"]
)
def test_a_buy_back_that_cannot_multiply_cards_is_allowed(tmp_path, rates):
    folder = edited(tmp_path, "cards", "munitions = { oil = 2 }", rates)
    assert breakroom.new("class-struggle", 3, pack=folder).waiting


def test_a_dearer_recipe_is_played_as_written(tmp_path):
    folder = edited(tmp_path, "economy", "steel = 2, power", "steel = 2, oil = 1, power")
    match = breakroom.new("class-struggle", 4, 1, {"short_game": True}, pack=folder)
    bot = breakroom.bot("normal", 1)
    while match.result is None:
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    batches = [event.changes[0] for event in logged(match, "Produced")]
    paid = {batch.lost for batch in batches if batch.gained == lots(widgets=1)}
    assert paid == {lots(oil=1, steel=2, power=1)}

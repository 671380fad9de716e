"""Each fault names its file, row and field, and the likely fix."""

import re
import zipfile
from pathlib import Path
from random import Random

import pytest

import breakroom
from breakroom import catalog
from breakroom.packs import limits
from breakroom.packs.faults import BadPack
from breakroom.packs.toml import Toml
from tests.packs.kit import (
    ACTION,
    CAREERS,
    STRUGGLE,
    edited,
    faults,
    files_of,
    read,
    saved,
    zipped,
)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def test_faults_in_several_files_are_listed_together():
    files = edited(
        STRUGGLE,
        ("cards.csv", "Holiday Bonus,lower,6", "Holiday Bonus,lowr,six"),
        ("cards.csv", ",Keep,", ",Kepe,"),
        ("board.toml", '"hydro"', '"hidro"'),
        ("economy.toml", "makes = 2 }", "make = 2 }"),
    )
    board, economy = line_of(files["board.toml"], "hidro"), line_of(files["economy.toml"], "make =")
    assert faults(STRUGGLE, files) == [
        f"board.toml, line {board}, rings.middle[7]: 'hidro' is not a choice here."
        " Did you mean 'hydro'?",
        "cards.csv, row 2, copies: takes a whole number from 1 to 100, not 'six'.",
        "cards.csv, row 2, deck: 'lowr' is not a choice here. Did you mean 'lower'?",
        "cards.csv, row 4, effect: 'Kepe' is not a choice here. Did you mean 'Keep'?",
        f"economy.toml, line {economy}, recipes.oil_power.make: is not a known field."
        " Did you mean 'makes'?",
    ]


def test_a_games_own_faults_are_traced_to_their_rows():
    files = edited(
        STRUGGLE,
        ("cards.csv", "6 | 8", "6 | 13"),
        ("cards.csv", '"hydro, nuclear, green"', "market"),
        ("board.toml", '"hydro"', '"oil"'),
    )
    sheet = files["cards.csv"]
    assert [fault.split(":")[0] for fault in faults(STRUGGLE, files)] == [
        f"board.toml, line {line_of(files['board.toml'], 'middle = [') + 1}, rings.middle[7]",
        f"cards.csv, row {line_of(sheet, 'wild_speculation')}, doubles",
        f"cards.csv, row {line_of(sheet, 'climate_change_conference') + 1}, squares",
    ]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    sheet = 'sep=,\nMy projects\n\nvalue,name\n4,"Two\nlines"\n\nx,Bad\n'
    [fault] = faults(ACTION, files_of(ACTION) | {"projects.csv": sheet})
    assert fault.startswith("projects.csv, row 6, value: ")


def test_every_way_of_writing_toml_is_traced_to_its_line():
    text = '''a = """
[[x]] # not a table
"""
[[paths]]
squares = [ # ]
  { "odd key" = "}", at = 1979-05-27 07:32:00 },
  { effects = [[1.5], [
     2]] },
]
[[paths]]
[paths.shortcut]
'b'.c = 1
[[paths.squares]]
d = 1'''
    lines = {
        ("paths", 0, "squares", 0, "odd key"): 6,
        ("paths", 0, "squares", 1, "effects", 1, 0): 8,
        ("paths", 1, "absent"): 10,
        ("paths", 1, "shortcut", "b", "c"): 12,
        ("paths", 1, "squares", 0, "d"): 14,
    }
    assert {where: Toml("a.toml", text).place(where).number for where in lines} == lines


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "fault"),
    [
        (ACTION, "projects.csv", "4,", "4.5,", "row 2, value: takes a whole number .*'4.5'"),
        (ACTION, "projects.csv", "4,", "=2+2,", "row 2, value: takes a whole number"),
        (ACTION, "projects.csv", "6,New", "4,New", "value 4"),
        (ACTION, "projects.csv", "Moonshot", "", "row 26, name: is missing"),
        (ACTION, "projects.csv", "Moonshot", "Moon, shot", "row 26, column C: 'shot' is under no"),
        (ACTION, "projects.csv", "The Great", '"The Great', "row 25: has a quotation mark"),
        (ACTION, "projects.csv", "Moonshot", "\x1b[2J", r"control character '\\x1b'"),
        (ACTION, "projects.csv", "value,name", "value,title", "row 1: has no column 'name'"),
        (ACTION, "projects.csv", "value,name\n", "", "has no header.*: value, name"),
        (ACTION, "projects.csv", "value,name", "value,name,Name", "name: is in the header twice"),
        (ACTION, "cards.toml", "= 200", "= “200”", r"line \d+: .*straight quotation marks"),
        (ACTION, "cards.toml", "= 200", "= 1,000", r"line \d+: .*plainly, like 1000"),
        (ACTION, "cards.toml", "= 200", "= 0", r"line \d+, prestige_price: .* 1 to 1,000,000"),
        (ACTION, "cards.toml", "= 200", "= true", "prestige_price: takes a whole number"),
        (ACTION, "cards.toml", "= 200", "= nan", "prestige_price: takes a whole number"),
        (ACTION, "cards.toml", "prestige_price = 200", "", "^prestige_price: is missing"),
        (ACTION, "cards.toml", "= 200", "= 200\nprojects = []", "same part of the pack as cards"),
        (ACTION, "pack.toml", ACTION, CAREERS, "line 2, game: this pack is for careers, not"),
        (ACTION, "pack.toml", ACTION, "carers", "Did you mean 'careers'"),
        (CAREERS, "experience.csv", ",steps,", ",step,", "row 1: 'step' .* mean 'steps'"),
        (CAREERS, "experience.csv", "exp-1,", "exp 1,", "row 2, id: .*Try 'exp-1'"),
        (CAREERS, "opportunity.csv", "Join,fmc", "GoTo,fmc", "row 2, path: GoTo does not use it"),
        (CAREERS, "opportunity.csv", "Join,fmc", ",", "row 2, action: is missing. It takes Join,"),
        (CAREERS, "opportunity.csv", "Join,fmc", "Join,ibm", "row 2, .*'ibm'"),
        (STRUGGLE, "cards.csv", "guard_dog,", "holiday_bonus,", "row 4, id: .* also in row 2"),
        (STRUGGLE, "cards.csv", "healthcare,,", "health,,", "id: belongs to no card"),
        (STRUGGLE, "cards.csv", "1 power", "power", "cards: 'power' needs a name and a value"),
        (STRUGGLE, "cards.csv", "1 power", "1 power; 2 Power", "cards: has 'power' twice"),
        (STRUGGLE, "board.toml", "= true", "= True", "Write true or false"),
        (STRUGGLE, "board.toml", "[rings]", "[rings]\nx = 1", "rings: takes a list for each ring"),
        (STRUGGLE, "board.toml", "upper = [", "top = [", "rings.top: 'top' is not a choice"),
    ],
)
def test_one_slip_gives_one_fault(game, file, old, new, fault):
    [found] = faults(game, edited(game, (file, old, new)))
    assert re.search(fault, found)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"projects.csv": None, "projects.xlsx": "PK"}, "is missing. Save projects.xlsx as CSV"),
        ({"projects.csv": None, "Pack - projects.csv": ""}, "Rename Pack - projects.csv"),
        ({"projects.csv": zipped({"xl": ""})}, "projects.csv: is a workbook"),
        ({"projects.csv": b"\x81\x8d"}, "projects.csv: is not text"),
        ({"projects.tsv": ""}, "projects.tsv: holds the same part of the pack as projects.csv"),
        ({"spare.toml": "fate = [0, 0]"}, "spare.toml, line 1, fate: is also set in cards.toml"),
        ({"\x1b[2J.toml": "x"}, r"\x1b[2J.toml, line 1"),
        ({"cards.toml": "", "pack.toml": "# to do"}, "no .toml file with anything in it"),
    ],
)
def test_a_muddled_folder_is_explained(changes, fault):
    files = {name: data for name, data in (files_of(ACTION) | changes).items() if data is not None}
    [found] = faults(ACTION, files)
    assert fault in found


def test_a_long_list_of_faults_is_cut_short():
    with pytest.raises(BadPack) as refusal:
        read(ACTION, files_of(ACTION) | {"projects.csv": "value,name\n" + "x,y\n" * 1000})
    heading, *lines = str(refusal.value).split("\n")
    assert (heading, len(lines)) == ("The pack has over 50 faults. The first 50:", limits.FAULTS)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({f"{n}.toml": "" for n in range(limits.FILES)}, "files, over the limit of 50"),
        ({f"{n}.png": "" for n in range(limits.ZIP_ENTRIES)}, "files, over the limit of 500"),
        ({"a.toml": "#" * (limits.FILE_BYTES + 1)}, "limit of 1,000,000 bytes for a file"),
        ({"a.png": "#" * limits.PACK_BYTES}, "unpacks to over the limit of 4,000,000 bytes"),
        ({"a.png": Random(1).randbytes(limits.ZIP_BYTES)}, "2,000,000 bytes for a zip"),
        ({"projects.csv": "value,name\n" + "1,a\n" * 2001}, "row 2002: is over the limit of 2,000"),
        ({"projects.csv": "value,name" + ",a" * 200}, "limit of 200 columns"),
        ({"projects.csv": "value,name\n1," + "a" * 2001}, "over the limit of 2,000"),
        ({"projects.csv": "value,name\n1," + "a" * 200_000}, "far too long"),
        ({"cards.toml": f"fate = {[0] * 2001}"}, "fate: has 2,001 entries, over the limit"),
        ({"cards.toml": "fate = " + "9" * 5000}, "far over the limit"),
        ({"cards.toml": "prestige_price = 0x" + "f" * 900_000}, "a number of over 20 digits"),
        ({"cards.toml": "fate = " + "[" * 5000}, "nests its brackets too deeply"),
        ({"cards.toml": "a." * 400_000 + "a = 1"}, "over 20 parts"),
    ],
)
def test_a_pack_past_a_limit_is_refused(changes, fault):
    assert any(fault in found for found in faults(ACTION, files_of(ACTION) | changes))


def test_a_folder_is_held_to_the_total_and_a_free_number_to_its_limit(tmp_path):
    saved(tmp_path, {f"{n}.toml": "#" * limits.FILE_BYTES for n in range(5)})
    with pytest.raises(ValueError, match="4,000,000 bytes in all"):
        breakroom.new(ACTION, 2, pack=tmp_path)
    [fault] = faults(STRUGGLE, edited(STRUGGLE, ("cards.csv", "6 | 8", "1000000001")))
    assert "over the limit of 1,000,000,000" in fault


def test_a_zip_that_cannot_be_used_says_why():
    files, game = files_of(ACTION), catalog.find(ACTION)
    whole = zipped(files)
    locked = bytearray(whole)
    locked[whole.index(b"PK\x01\x02") + 8] |= 1
    for data, fault in (
        (b"", "not a zip"),
        (whole[:-30], "not a zip, or is damaged"),
        (whole[:50] + bytes(20) + whole[70:], "cannot be read"),
        (bytes(locked), "has a password"),
        (zipped(files, zipfile.ZIP_BZIP2), "unusual compression"),
        (zipped({f"{top}/{n}": t for top in "ab" for n, t in files.items()}), "one pack: a and b"),
    ):
        with pytest.raises(BadPack, match=fault):
            catalog.read_pack_zip(game, data)


@pytest.mark.parametrize("game", breakroom.games())
def test_random_slips_of_the_hand_give_a_pack_or_faults_and_never_a_crash(game):
    rng, clean, refused = Random(game), files_of(game), 0
    del clean["README.txt"]
    for _ in range(40):
        name = rng.choice(sorted(clean))
        at, typed = rng.randrange(len(clean[name])), rng.choice([*'",=[]{}\n-0 x', "", "99"])
        try:
            read(game, clean | {name: clean[name][:at] + typed + clean[name][at + 2 :]})
        except BadPack:
            refused += 1
    assert 0 < refused < 40


def test_a_numbered_board_must_use_each_index_once():
    folder = Path(__file__).parent / "released" / STRUGGLE
    files = {file.name: file.read_text("utf-8") for file in folder.iterdir()}
    board = files["board.toml"].replace('"upper", index = 23', '"upper", index = 22')
    [fault] = faults(STRUGGLE, files | {"board.toml": board})
    assert re.match(r"board.toml, line 100, squares\[95\].index: .* but has no 23", fault)

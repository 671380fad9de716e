"""Files as people save them read like clean ones."""

import csv
import re
import unicodedata

import pytest

import breakroom
from breakroom import catalog
from tests.packs.kit import (
    ACTION,
    CAREERS,
    OFFICE,
    STRUGGLE,
    edited,
    faults,
    files_of,
    read,
    rows_of,
    saved,
    standard,
    text_of,
    zipped,
)

HABITS = {
    "semicolons": lambda rows: text_of(rows, delimiter=";"),
    "tabs": lambda rows: text_of(rows, delimiter="\t"),
    "sep line": lambda rows: "sep=;\n" + text_of(rows, delimiter=";"),
    "all quoted": lambda rows: text_of(rows, quoting=csv.QUOTE_ALL),
    "title": lambda rows: text_of([["My deck, v2; final"], [], *rows], delimiter=";"),
    "loud header": lambda rows: text_of(
        [[name.upper().replace("_", " ") for name in rows[0]], *rows[1:]]
    ),
    "spaces": lambda rows: text_of([[f" {cell}\u00a0 " for cell in row] for row in rows]),
    "empty rows": lambda rows: text_of([r for row in rows for r in (row, [""] * len(row), [])]),
    "empty columns": lambda rows: text_of([["", row[0], "", *row[1:], "", ""] for row in rows]),
    "columns reversed": lambda rows: text_of([row[::-1] for row in rows]),
    "own columns": lambda rows: text_of(
        [[*rows[0], "Remarks", "# name"], *([*row, "too strong?", "x"] for row in rows[1:])]
    ),
    "header repeated": lambda rows: text_of([*rows[:3], rows[0], *rows[3:]]),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("game", breakroom.games())
def test_a_sheet_reads_the_same_however_it_is_laid_out(game, habit):
    files = files_of(game)
    for name in files:
        if name.endswith(".csv"):
            files[name] = HABITS[habit](rows_of(files[name]))
    assert read(game, files) == standard(game)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_and_line_ending_will_do(encoding, newline):
    files = {n: t.replace("\n", newline).encode(encoding) for n, t in files_of(STRUGGLE).items()}
    pack = read(STRUGGLE, files)
    assert pack == standard(STRUGGLE)
    assert pack.cards["progressive_taxation"].name == "“Progressive” Taxation"


def test_a_row_that_adds_up_the_deck_is_not_a_card():
    files, size = files_of(OFFICE), len(standard(OFFICE).deck)
    summed = read(OFFICE, files | {"cards.csv": files["cards.csv"] + f"Total,{size}\n"})
    assert summed == standard(OFFICE)
    assert "Total" in read(OFFICE, files | {"cards.csv": files["cards.csv"] + "Total,2\n"}).deck


def test_accents_are_the_same_however_they_are_composed():
    files = edited(ACTION, ("projects.csv", "Moonshot", unicodedata.normalize("NFD", "Café")))
    assert read(ACTION, files).name(194) == "Caf\u00e9"


@pytest.mark.parametrize(
    "typed",
    ["1000", "$1,000", "1 000 €", "1,000.00", "1.000,00", "1000.0", "+1000", "1E+03", "1'000"],
)
def test_a_number_may_be_formatted(typed):
    files = edited(ACTION, ("projects.csv", "194,", f'"{typed}",'))
    assert read(ACTION, files).name(1000) == "Moonshot"


@pytest.mark.parametrize("typed", ["-2", "−2", "(2)", "-2.0", "'-2"])
def test_a_negative_number_may_be_formatted(typed):
    files = edited(CAREERS, ("experience.csv", "thoughts.,-2", f"thoughts.,{typed}"))
    assert read(CAREERS, files) == standard(CAREERS)


def test_a_separator_that_could_be_a_decimal_mark_is_not_guessed_at():
    fault = "projects.csv, row 26, value: '{}' could mean 1.25 or 1250. Write it with no separator."
    files = edited(ACTION, ("projects.csv", "194,", "1.250,"))
    assert faults(ACTION, files) == [fault.format("1.250")]
    semicolons = text_of(rows_of(files["projects.csv"]), delimiter=";").replace("1.250", "1,250")
    assert faults(ACTION, files | {"projects.csv": semicolons}) == [fault.format("1,250")]


def test_values_may_be_in_any_case_and_lists_parted_in_any_way():
    files = edited(
        STRUGGLE,
        ("cards.csv", "gold_rush,Gold Rush,lower", "Gold_Rush,Gold Rush,LOWER"),
        ("cards.csv", ",rare_metal,", ",Rare Metal,"),
        ("cards.csv", "LoseStakes", "lose stakes"),
        ("cards.csv", ",yes,", ",TRUE,"),
        ("cards.csv", "6 | 8", '"6,8"'),
        ("cards.csv", '"1 oil, 1 steel"', "Oil: 1; 1 x Steel"),
        ("cards.csv", '"hydro, nuclear, green"', "Hydro | nuclear|green"),
        ("board.toml", '"debt_trap"', '"Debt Trap"'),
        ("economy.toml", "flags = 20", 'Flags = "20"'),
        ("pack.toml", "class-struggle", "Class Struggle"),
    )
    assert read(STRUGGLE, files) == standard(STRUGGLE)


def test_a_column_of_tick_boxes_may_say_false_where_it_does_not_apply():
    files = files_of(CAREERS)
    header, *rows = rows_of(files["opportunity.csv"])
    for row in rows:
        row[at] = "TRUE" if row[at := header.index("expenses_paid")] else "FALSE"
    assert read(CAREERS, files | {"opportunity.csv": text_of([header, *rows])}) == standard(CAREERS)


def test_a_cards_further_effects_follow_it_or_name_it():
    files = files_of(STRUGGLE)
    unnamed = re.sub(r"(?m)^\w+,,,,,", ",,,,,", files["cards.csv"])
    assert unnamed != files["cards.csv"]
    assert read(STRUGGLE, files | {"cards.csv": unnamed}) == standard(STRUGGLE)
    header, *rows = rows_of(files["cards.csv"])
    by_name = text_of([header, *sorted(rows, key=lambda row: row[1] or "~")])
    assert read(STRUGGLE, files | {"cards.csv": by_name}).cards == standard(STRUGGLE).cards


@pytest.mark.parametrize(
    "name", ["Projects.CSV", "projects.tsv", "projects.txt", "projects.csv.csv"]
)
def test_a_folder_may_have_other_names_and_editors_litter(tmp_path, name):
    files = files_of(ACTION)
    files[name] = files.pop("projects.csv")
    litter = ["~$projects.csv", ".~lock.projects.csv#", "cards.toml~", "#cards.toml#", ".DS_Store"]
    litter += ["cards.toml.bak", "._cards.toml", "projects - Copy.csv", "projects.xlsx"]
    (tmp_path / "old.toml").mkdir()
    saved(tmp_path, files | dict.fromkeys(litter, b"\0\x81"))
    assert catalog.read_pack(catalog.find(ACTION), tmp_path) == standard(ACTION)


@pytest.mark.parametrize("top", ["", "My pack/", "a/b/", "./", "pack\\", "../"])
def test_a_zip_may_have_a_top_folder_and_a_macs_extras(tmp_path, top):
    files = {top + name: text for name, text in files_of(ACTION).items()}
    files |= {"__MACOSX/My pack/._cards.toml": "\0", f"{top}old/cards.toml": "broken"}
    (tmp_path / "pack.zip").write_bytes(zipped(files))
    match = breakroom.new(ACTION, 2, pack=tmp_path / "pack.zip")
    assert match.seat(0).pack == standard(ACTION)
    assert [file.name for file in tmp_path.iterdir()] == ["pack.zip"]

"""Exports, and the folders that were written before there were any."""

import re
from pathlib import Path

import msgspec
import pytest

import breakroom
from breakroom import catalog
from breakroom.packs import limits
from breakroom.packs.cells import plain_cell, safe_cell, write_cell
from breakroom.packs.export import export
from breakroom.packs.files import open_path
from breakroom.packs.layout import layouts
from breakroom.packs.reading import Draft
from tests.packs.kit import ACTION, CAREERS, STRUGGLE, files_of, read, rows_of, standard, text_of

RELEASED = Path(__file__).parent / "released"
MANUAL = (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8")
every_game = pytest.mark.parametrize("game", breakroom.games())


@every_game
def test_an_export_reads_back_as_the_standard_pack(game, tmp_path):
    export(catalog.find(game), tmp_path / "new/pack")
    pack = catalog.read_pack(catalog.find(game), tmp_path / "new/pack")
    # Equal dicts may differ in order, and the order of a deck decides the deal.
    assert msgspec.json.encode(pack) == msgspec.json.encode(standard(game))


@every_game
def test_decks_are_plain_sheets_whose_every_column_is_explained(game):
    files = files_of(game)
    decks = [layout for layout in layouts(catalog.find(game)).values() if layout.exported]
    assert decks
    for layout in decks:
        header, *rows = rows_of(files[layout.file])
        assert not any(re.match(r"[\[{=+@]|-\D", cell) for row in rows for cell in row)
        assert [column.name for column in layout.columns if not column.note] == []
        for name in header:
            assert f"\n  {name} " in files["README.txt"]
            assert f"`{name}`" in MANUAL


def test_comments_stay_with_their_settings_and_a_decks_go_to_the_readme():
    files = files_of(STRUGGLE)
    assert "# The most squares that one player may own.\nflags = 20" in files["economy.toml"]
    assert "cards.toml" not in files
    assert "the drawer robs one player" in files["README.txt"]
    files = files_of(ACTION)
    assert "lowest three cards" in files["README.txt"]
    assert "lowest three cards" not in files["cards.toml"]


def test_an_export_never_overwrites(tmp_path):
    (tmp_path / "projects.csv").write_text("mine")
    with pytest.raises(ValueError, match="already has files"):
        export(catalog.find(ACTION), tmp_path)
    with pytest.raises(ValueError, match="is a file"):
        export(catalog.find(ACTION), tmp_path / "projects.csv")
    with pytest.raises(ValueError, match="Cannot write"):
        export(catalog.find(ACTION), tmp_path / "projects.csv/pack")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("projects.csv", "mine")
    ]


@pytest.mark.parametrize("text", ["=1+1", "+2 Fame", "-x", "@home", "'=1", " =1", "\tx", "＝1"])
def test_text_like_a_formula_is_guarded_and_survives(text):
    assert safe_cell(text) == f"'{text}"
    files = files_of(ACTION)
    rows = rows_of(files["projects.csv"])
    rows[1][1] = write_cell(text)
    assert read(ACTION, files | {"projects.csv": text_of(rows)}).projects[0].name == text


def test_other_cells_are_left_alone():
    assert (write_cell(-3), safe_cell("'Tis done"), plain_cell("'Tis")) == (
        "-3",
        "'Tis done",
        "'Tis",
    )


@pytest.mark.parametrize("game", [ACTION, CAREERS, STRUGGLE])
def test_a_released_folder_is_recognised_and_played(game):
    draft = Draft(open_path(RELEASED / game))
    assert draft.game_id(map(catalog.find, breakroom.games())) == game
    assert breakroom.new(game, 3, 1, pack=RELEASED / game).waiting


def test_a_released_board_numbers_the_squares_that_the_rings_list():
    pack = catalog.read_pack(catalog.find(STRUGGLE), RELEASED / STRUGGLE)
    assert (pack.squares, pack.reconstructed) == (standard(STRUGGLE).squares, True)


def test_a_sheet_kept_beside_a_released_folder_changes_nothing():
    files = {"cards.toml": (RELEASED / ACTION / "cards.toml").read_bytes(), "projects.csv": "ideas"}
    assert read(ACTION, files).projects == standard(ACTION).projects


def test_the_manual_states_every_limit():
    table = MANUAL.split("## Limits")[1].split("\n## ")[0]
    stated = sorted(int(n.replace(",", "")) for n in re.findall(r"\| ([\d,]+) \|\n", table))
    assert stated == sorted(value for name, value in vars(limits).items() if name.isupper())

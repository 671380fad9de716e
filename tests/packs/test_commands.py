"""`pack export` and `pack check` as a designer uses them, and the trial matches."""

import re
import subprocess
import sys
from random import Random

import pytest

import breakroom
from breakroom import catalog
from breakroom.engine import Voice
from breakroom.packs import limits
from breakroom.packs.faults import BadPack
from breakroom.packs.trial import trials, try_out
from tests.packs.kit import (
    ACTION,
    OFFICE,
    RESOURCES,
    STRUGGLE,
    faults,
    files_of,
    read,
    saved,
    standard,
    zipped,
)


def run(folder, *words):
    command = [sys.executable, "-m", "breakroom", "pack", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_a_designer_exports_slips_corrects_and_plays(tmp_path):
    assert "projects.csv" in run(tmp_path, "export", ACTION, "my pack").stdout
    sheet = tmp_path / "my pack/projects.csv"
    clean = sheet.read_text("utf-8-sig")
    sheet.write_text(clean.replace("4,Rename", "fuor,Rename"), "utf-8")
    for words, said in (
        (("check", "my pack"), "projects.csv, row 2, value: "),
        (("export", ACTION, "my pack"), "already has files"),
        (("check", "my pack/projects.csv"), "Give the folder"),
    ):
        refusal = run(tmp_path, *words)
        assert (refusal.returncode, refusal.stdout) == (2, "")
        assert said in refusal.stderr
        assert "Traceback" not in refusal.stderr
    sheet.write_text(clean.replace("4,Rename the Shared Drive", "5,Café"), "cp1252")
    sheet.with_name("project.csv").write_text("")
    passed = run(tmp_path, "check", "my pack")
    assert (passed.returncode, passed.stdout[:9]) == (0, "No faults")
    assert "project.csv: is not read. Did you mean 'projects.csv'?" in passed.stderr
    assert "projects.csv: is read as Windows-1252" in passed.stderr
    assert breakroom.new(ACTION, 2, pack=sheet.parent).seat(0).pack.name(5) == "Café"


def test_check_works_out_the_game_of_a_zip_or_asks(tmp_path):
    files = files_of(ACTION)
    del files["pack.toml"]
    saved(tmp_path, {"pack.zip": zipped(files), "settings.toml": "volume = 11"})
    assert "suits Action the Project!" in run(tmp_path, "check", "pack.zip").stdout
    assert "does not say which game" in run(tmp_path, "check", ".").stderr


@pytest.mark.parametrize("game", breakroom.games())
def test_the_standard_pack_comes_through_its_trials(game):
    rules = catalog.find(game)
    assert {trial.players for trial in trials(rules)} >= {rules.min_players, rules.max_players}
    assert try_out(rules, standard(game)) >= 4


def test_a_trial_reports_rules_that_never_end_or_that_crash():
    class Endless(type(catalog.find(ACTION))):
        def flow(self, world):
            yield from ()

    class Brittle(type(catalog.find(ACTION))):
        def flow(self, world):
            world.state.round += 0 // (6 - world.players)
            return super().flow(world)

    class Dithering(type(catalog.find(ACTION))):
        def flow(self, world):
            question = next(super().flow(world))
            while True:
                yield question

    for looping in (Endless, Dithering):
        with pytest.raises(BadPack, match=r"\(2 players\) broke down: Play goes round in a loop"):
            try_out(looping(), standard(ACTION))
    with pytest.raises(BadPack, match=r"\(6 players\) broke down: ZeroDivisionError"):
        try_out(Brittle(), standard(ACTION))


def test_a_trial_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(limits, "TRIAL_SECONDS", -1)
    with pytest.raises(BadPack, match="play is so slow"):
        try_out(catalog.find(ACTION), standard(ACTION))


OWNERS_BOARD = """
reconstructed = false
[rings]
lower = [
    "Market", "Steel", "Oil", "Uranium", "Steel", "Rare Metal", "Oil Power",
    "Mystery", "Rare Metal", "Steel", "Oil", "Steel", "Uranium", "Oil Power",
    "Market", "Uranium", "Oil", "Steel", "Rare Metal", "Oil", "Oil Power",
    "Mystery", "Oil", "Steel", "Uranium", "Rare Metal", "Steel", "Oil Power",
]
middle = [
    "Mystery", "Widgets", "Hydro", "Munitions", "Microchips",
    "Market", "Debt Trap", "Widgets", "Struggle", "Munitions",
    "Mystery", "Microchips", "Nuclear", "Widgets", "Munitions",
    "Market", "Struggle", "Microchips", "Debt Trap", "Widgets",
]
upper = [
    "Market", "Automobiles", "Auction",
    "Mystery", "Weapons", "State Events",
    "Market", "Computers", "Green",
    "Mystery", "Automobiles", "World Events",
]
"""


def test_an_owner_types_in_a_smaller_board_and_it_is_played_to_a_win():
    rules, files = catalog.find(STRUGGLE), files_of(STRUGGLE)
    economy = re.sub(", reconstructed = true", "", files["economy.toml"])
    pack = read(STRUGGLE, files | {"board.toml": OWNERS_BOARD, "economy.toml": economy})
    assert (len(pack.sites), pack.sites["M2"].kind) == (60, "hydro")
    assert pack.sites["M0"].adjacent == ("L1", "L27")
    match = catalog.start(rules, 3, 1, {"short_game": True, "round_limit": 500}, pack)
    match, rng = breakroom.load(match.save()), Random(1)
    while match.result is None:
        match.play(match.waiting[0], rules.advise(match.seat(match.waiting[0]), rng))
    assert match.result.winners

    def drawn(match):
        return str(rules.sketch(match.view(0), Voice(match.seat(0).pack))).lower()

    assert "reconstructed" not in drawn(match)
    assert "reconstructed" in drawn(breakroom.new(STRUGGLE, 3))


def test_an_owner_types_in_patterns_as_pictures():
    rules, files = catalog.find(RESOURCES), files_of(RESOURCES)
    sheet = 'My set\nName;Points;Pattern\nTower;4,0;"X O X\nX . X"\nBench;2;x o x\n'
    files |= {"projects.csv": sheet, "projects.toml": "reconstructed = false"}
    pack = read(RESOURCES, files)
    assert (pack.cards["dark Tower"].pattern, pack.cards["dark Tower"].points) == ("DLD/D.D", 4)
    assert not pack.reconstructed
    assert try_out(rules, pack)
    files["Managers.xlsx"] = files.pop("managers.csv")
    assert faults(RESOURCES, files) == ["managers.csv: is missing. Save Managers.xlsx as CSV."]


def test_an_owner_types_in_a_deck_with_only_the_columns_it_needs():
    sheet = "Name,Count,Effects,Notes\nWork Late,60,You gain 2 career points.,p. 3\n"
    sheet += "Gossip,30,Target loses 1; you draw a card\n"
    files = files_of(OFFICE) | {"cards.csv": sheet, "cards.toml": "reconstructed = false"}
    pack = read(OFFICE, files)
    assert (len(pack.deck), pack.designs["Gossip"].aimed, pack.reconstructed) == (90, True, False)
    assert try_out(catalog.find(OFFICE), pack)
    [fault] = faults(OFFICE, files | {"cards.csv": sheet.replace("loses", "looses")})
    assert re.match("cards.csv, row 3, effects: 'looses' .* Did you mean 'lose'", fault)
    [fault] = faults(OFFICE, files | {"cards.csv": sheet.replace("Effects", "What it does")})
    assert re.match("cards.csv, row 1: 'What it does' is not a column.* effects", fault)

"""Listing games, starting matches and reading packs."""

import re
import subprocess
import sys
from importlib.resources import files

import pytest

import breakroom

GAME = "action-the-project"
CARDS = (files("breakroom.games.action_the_project") / "pack/cards.toml").read_text("utf-8")
CAFE = CARDS.replace("New Coffee Machine", "Café").replace("player = 100", "player = 7")


@pytest.mark.parametrize(
    "first", ["import breakroom.games.action_the_project", f"breakroom.new({GAME!r}, 2)"]
)
def test_games_can_still_be_called_after_a_game_is_imported(first):
    code = f"import breakroom; {first}; print(*breakroom.games())"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert GAME in run.stdout.split()
    assert run.stdout.split() == sorted(breakroom.games())


def test_a_seed_fixes_the_match_and_no_seed_does_not():
    def save(seed):
        return breakroom.new(GAME, 4, seed).save()

    assert save(7) == save(7)
    assert len({save(seed) for seed in (0, 7, -7, 10**5000, None, None)}) == 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "action the project"}, "Did you mean 'action-the-project'?"),
        ({"game": None}, "Unknown game None. The games are: action-the-project"),
        ({"game": [GAME]}, "Unknown game"),
        ({"players": 1}, "takes 2 to 6 players, not 1."),
        ({"players": 7}, "takes 2 to 6 players, not 7."),
        ({"players": "4"}, "not '4'."),
        ({"players": 4.0}, "not 4.0."),
        ({"seed": "7"}, "seed must be a whole number"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"options": {"fat": True}}, "Did you mean 'fate'?"),
        ({"options": "fate"}, "must be a mapping"),
        ({"pack": 3}, "path of a folder"),
        ({"pack": "no-such-folder"}, "no-such-folder is not a folder"),
        ({"pack": __file__}, "is not a folder"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        breakroom.new(**{"game": GAME, "players": 4} | arguments)


def with_pack(folder, contents):
    for name, data in contents.items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return breakroom.new(GAME, 2, 1, pack=folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_pack_is_read_however_it_was_saved(tmp_path, encoding, newline):
    match = with_pack(tmp_path, {"cards.toml": CAFE.replace("\n", newline).encode(encoding)})
    assert (match.seat(0).pack.name(6), match.view(0).players[0].purse.money) == ("Café", 14)


def test_a_pack_may_be_several_files_among_others(tmp_path):
    projects, rest = CAFE.split("fate =")
    contents = {"a.toml": projects, "B.TOML": f"fate ={rest}", "._a.toml": "\0", "notes.txt": "?"}
    assert with_pack(tmp_path, contents).seat(0).pack.name(6) == "Café"


def test_a_save_carries_its_pack_and_the_standard_one_is_untouched(tmp_path):
    save = with_pack(tmp_path, {"cards.toml": CAFE}).save()
    (tmp_path / "cards.toml").unlink()
    assert breakroom.load(save).seat(0).pack.name(6) == "Café"
    assert breakroom.new(GAME, 2).seat(0).pack.name(6) == "New Coffee Machine"

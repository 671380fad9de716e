"""Boards that the first release played, though a formula might never be met on them."""

import tomllib
from pathlib import Path

import pytest
import tomli_w
from typer.testing import CliRunner

import breakroom
from breakroom import catalog
from breakroom.cli import app
from breakroom.games.careers import GAME
from breakroom.games.careers.doubts import doubts

RELEASED = Path(__file__).parents[2] / "packs/released/careers"


def no_fame(data):
    data["border"][41]["effects"] = []


def a_wall_of_ambulances(data):
    border = data["border"]
    for square in border[10:21]:
        square["effects"] = [{"type": "Send", "to": "hospital"}]
    border[21], border[25] = border[20], border[21]
    border[3]["effects"] = []


@pytest.mark.parametrize(
    ("change", "warning"),
    [(no_fame, "gives Fame"), (a_wall_of_ambulances, "from Hospital back round to Payday")],
)
def test_the_board_plays_and_pack_check_warns(tmp_path, change, warning):
    data = {}
    for file in RELEASED.glob("*.toml"):
        data |= tomllib.loads(file.read_text("utf-8"))
    data["paths"], data["opportunity"] = [], []
    change(data)
    (tmp_path / "pack.toml").write_text(tomli_w.dumps(data), "utf-8")

    match = breakroom.new("careers", 2, 1, {"round_limit": 15}, tmp_path)
    bot = breakroom.bot("normal", 1)
    while match.result is None:
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    assert "round limit" in match.result.reason

    checked = CliRunner().invoke(app, ["pack", "check", str(tmp_path)])
    assert checked.exit_code == 0
    assert checked.stderr.startswith("Warning: pack.toml, line")
    assert warning in checked.stderr


def test_the_standard_board_raises_no_doubt():
    assert not list(doubts(catalog.standard_pack(GAME)))

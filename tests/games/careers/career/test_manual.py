import re
from pathlib import Path

import msgspec

import breakroom
from breakroom.games.careers import career

PAGE = (Path(__file__).parents[4] / "docs" / "characters.md").read_text(encoding="utf-8")


def test_the_example_plays_three_matches_of_a_career(capsys):
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    rhonda = names["rhonda"]
    assert (rhonda.matches, rhonda.lifetime.points > 0) == (3, True)
    assert "Promotion to Senior takes" in capsys.readouterr().out
    assert msgspec.convert(breakroom.to_data(rhonda), career.Character) == rhonda


def test_every_public_name_is_on_the_page():
    assert [name for name in career.__all__ if f"`{name}" not in PAGE] == []

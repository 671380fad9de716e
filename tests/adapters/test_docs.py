import re
from pathlib import Path

import breakroom
from breakroom import catalog
from breakroom.adapters.arena import Arena

PAGE = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")


def test_the_examples_play_to_the_end():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    assert names["table"].match.result.winners
    assert names["state"].match.result.winners


def test_the_sizes_are_the_real_ones():
    for game in breakroom.games():
        arena, title = Arena(game, None, None, None), catalog.find(game).title
        sizes = f"| {arena.players} | {len(arena.actions):,} | {arena.observations.size:,} |"
        assert f"| {title.removesuffix(' Hi-Tech')} {sizes}" in PAGE

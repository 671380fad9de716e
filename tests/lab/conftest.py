from importlib.metadata import EntryPoint

import pytest

from breakroom.games import installed
from breakroom.lab.playtest.general import measures_of


@pytest.fixture
def race(monkeypatch):
    """Installs the toy game, for this process only."""
    point = EntryPoint("race", "tests.lab.race:GAME", "breakroom.games")
    monkeypatch.setitem(installed(), "race", point)
    yield "race"
    measures_of.cache_clear()

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.live import Server

ROOT = Path(__file__).parent.parent


def pytest_addoption(parser):
    parser.addoption("--game", help="run the conformance suite on this game alone")


@pytest.fixture(scope="session")
def client_built():
    if "BREAKROOM_CLIENT" not in os.environ:
        subprocess.run([sys.executable, ROOT / "tools" / "client_build.py"], check=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory, client_built):
    """Shared by the tests that never stop it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path, client_built):
    with Server(tmp_path) as running:
        yield running

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.live import Server
from tests.postgres import Postgres, find_programs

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


@pytest.fixture(scope="session")
def postgres_server():
    if find_programs() is None and "CI" not in os.environ:
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture
def postgres(postgres_server):
    """The URL of an empty database."""
    return postgres_server.new_database()


@pytest.fixture
def two_servers(tmp_path_factory, postgres, client_built):
    """Two server processes on one PostgreSQL database."""
    with (
        Server(tmp_path_factory.mktemp("first"), database=postgres) as first,
        Server(tmp_path_factory.mktemp("second"), database=postgres) as second,
    ):
        yield first, second

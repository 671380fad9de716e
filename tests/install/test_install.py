"""The committed project, installed each way that the README offers. Needs the package indexes."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import breakroom
from tests.live import BOT, Person, Server

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")


@pytest.fixture(autouse=True)
def no_borrowed_client(monkeypatch):
    monkeypatch.delenv("BREAKROOM_CLIENT", raising=False)


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "a clone")
    return tmp_path / "a clone"


def install(folder, what):
    run(sys.executable, "-m", "venv", folder / "venv")
    scripts = folder / "venv" / "bin"
    run(scripts / "pip", "install", "--quiet", "--constraint", ROOT / "requirements-dev.txt", what)
    return scripts


def check_it_serves(folder, command):
    with Server(folder, (command,)) as server:
        script = re.search(r'src="(/assets/[^"]+\.js)"', server.http.get("/").text)[1]
        assert "Start the game" in server.http.get(script).text
        games = server.http.get("/api/games").json()
        assert [game["id"] for game in games] == breakroom.games()
        for game in games:
            assert server.http.get(f"/api/games/{game['id']}/manual").status_code == 200
            host = Person(server)
            host.open(host.create([BOT] * game["min_players"], game["id"]), None)
            host.send("speed", speed="instant")
            host.until(lambda host: len(host.lines) > 20)
            host.close()


def test_play_opens_the_lobby_from_a_fresh_clone(tmp_path, clone):
    check_it_serves(tmp_path, clone / "play")
    assert run("git", "status", "--porcelain", cwd=clone) == ""


def test_a_wheel_serves_outside_the_checkout(tmp_path, clone):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
    shutil.rmtree(clone)
    scripts = install(tmp_path, next((tmp_path / "dist").glob("*.whl")))
    check_it_serves(tmp_path, scripts / "breakroom")
    assert list(scripts.parent.glob("lib/*/site-packages/breakroom/py.typed"))


def test_a_git_url_serves_outside_the_checkout(tmp_path):
    check_it_serves(tmp_path, install(tmp_path, f"git+{ROOT.as_uri()}") / "breakroom")


def test_a_missing_node_is_said_plainly(clone):
    done = subprocess.run(
        [sys.executable, clone / "tools" / "client_build.py"],
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "needs Node.js 20.19 or newer" in done.stderr
    assert "Traceback" not in done.stderr

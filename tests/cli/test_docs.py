"""The Python API page's examples run, and both pages name all that is public."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import breakroom
from breakroom.cli import app
from breakroom.lab import Report

DOCS = Path(__file__).parents[2] / "docs"
API = (DOCS / "python-api.md").read_text(encoding="utf-8")
COMMANDS = (DOCS / "command-line.md").read_text(encoding="utf-8")


def test_the_examples_run(capsys):
    examples, names = re.findall(r"```python\n(.*?)```", API, re.DOTALL), {}
    assert examples
    for example in examples:
        exec(example, names)
    assert "cannot bid more prestige" in capsys.readouterr().out


def test_every_public_name_is_on_the_api_page():
    members = [f"match.{name}" for name in vars(breakroom.Match) if name[0] != "_"]
    members.remove("match.start")
    assert [name for name in breakroom.__all__ + members if name not in API] == []


@pytest.mark.parametrize("name", get_command(app).commands)
def test_every_flag_is_on_the_command_line_page(name):
    section = COMMANDS.split(f"\n## {name}\n")[1].split("\n## ")[0]
    flags = [flag for param in get_command(app).commands[name].params for flag in param.opts]
    assert [flag for flag in flags if flag.startswith("--") and f"`{flag}" not in section] == []


def test_every_json_key_is_on_the_command_line_page():
    assert [key for key in Report.__struct_fields__ if f"`{key}`" not in COMMANDS] == []


def test_the_ten_line_bot_takes_a_seat_from_the_command_line(tmp_path):
    source = next(e for e in re.findall(r"```python\n(.*?)```", API, re.DOTALL) if "Gambler" in e)
    assert len([line for line in source.splitlines() if line]) <= 10
    (tmp_path / "gambler.py").write_text(source)
    line = re.search(r"^breakroom (simulate .*gambler:Gambler.*)$", API, re.MULTILINE)[1]
    command = [Path(sys.executable).with_name("breakroom"), *line.split(), "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    gambler, rival = json.loads(done.stdout)["bots"]
    assert "legal move was played" not in done.stderr
    assert gambler["win_share"] > rival["win_share"]

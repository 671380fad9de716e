"""The Python API page's examples run, and both pages name all that is public."""

import re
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

"""The `breakroom` command."""

import io
import sys

from breakroom.cli import hosting, lab, packs, play  # noqa: F401 (they add their commands)
from breakroom.cli.app import app

_GENERAL_FLAGS = ("-h", "--help", "--version")


def main() -> None:
    # A terminal that lacks a character should show a question mark, not end the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in _GENERAL_FLAGS):
        args = ["serve", *args]
    app(args, prog_name="breakroom")

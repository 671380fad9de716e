"""The commands that start and verify a pack."""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from breakroom import catalog
from breakroom.cli.app import app, refusals
from breakroom.games import installed
from breakroom.packs import export as exporting
from breakroom.packs.files import open_path
from breakroom.packs.reading import Draft
from breakroom.packs.trial import try_out

pack = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Start and verify your own board and cards."
)
app.add_typer(pack, name="pack")


@pack.command()
def export(
    game: Annotated[str, Argument(metavar="GAME", help="The game whose pack to start from.")],
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a game's board and cards as files to edit."""
    with refusals():
        names = exporting.export(catalog.find(game), folder)
    typer.echo(f"Wrote {', '.join(names)} to {folder}.")
    typer.echo(f"Edit them, then run: breakroom pack check {shlex.quote(str(folder))}")


@pack.command()
def check(
    path: Annotated[Path, Argument(metavar="DIR", help="A pack's folder, or a zip of it.")],
) -> None:
    """List a pack's faults, and play a few short matches with it."""
    with refusals():
        draft = Draft(open_path(path))
        try:
            game = catalog.find(draft.game_id(map(catalog.find, installed())))
            checked = draft.pack(game)
            draft.doubt(game, checked)
        finally:
            for warning in draft.warnings:
                typer.echo(f"Warning: {warning}", err=True)
        matches = try_out(game, checked, draft.source.name)
    typer.echo(f"No faults: {path} suits {game.title} and came through {matches} trial matches.")

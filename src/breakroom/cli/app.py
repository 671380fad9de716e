"""What the commands share. Each imports its layer late, so none waits for another's libraries."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

OptionFlags = Annotated[
    list[str] | None, Option("--option", metavar="K=V", help="A game option. May be repeated.")
]
PackFlag = Annotated[
    Path | None, Option("--pack", metavar="DIR", help="Use this pack: a folder or a zip.")
]
Seed = Annotated[int | None, Option(metavar="S", help="Fixes the dice, the cards and the bots.")]


@contextmanager
def refusals() -> Iterator[None]:
    """The layers below refuse bad input with a ValueError that is ready to be read."""
    try:
        yield
    except ValueError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"breakroom {version('breakroom')}")
        raise typer.Exit


@app.callback()
def breakroom(
    _version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Tabletop games about working life. With no command, runs `serve`."""

"""The commands. Each imports its own layer, so that none waits for another's libraries."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated

import typer
from typer import Option

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@contextmanager
def _refusals() -> Iterator[None]:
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


@app.command()
def serve(
    host: Annotated[
        str, Option(metavar="H", help="Address to listen on; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="P", min=0, max=65535, help="Port to listen on.")] = 8765,
    database: Annotated[
        str | None, Option(metavar="URL", help="Where tables are kept; SQLite by default.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the lobby.")] = False,
) -> None:
    """Run the server and open the lobby in a browser."""
    from breakroom import server

    with _refusals():
        server.serve(host, port, database, open_browser=not no_browser)

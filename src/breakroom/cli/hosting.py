"""The commands for whoever hosts the server."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from breakroom.cli.app import app, refusals

DatabaseFlag = Annotated[
    str | None, Option(metavar="URL", help="Where tables are kept; SQLite by default.")
]


@app.command()
def serve(
    host: Annotated[
        str, Option(metavar="H", help="Address to listen on; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="P", min=0, max=65535, help="Port to listen on.")] = 8765,
    database: DatabaseFlag = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the lobby.")] = False,
    origin: Annotated[
        list[str] | None,
        Option(metavar="URL", help="A public address, such as a proxy's. May be repeated."),
    ] = None,
) -> None:
    """Run the server and open the lobby in a browser."""
    from breakroom.server import serve as run_server

    with refusals():
        run_server(host, port, database, open_browser=not no_browser, origins=origin or ())


@app.command()
def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The copy to make.")],
    database: DatabaseFlag = None,
) -> None:
    """Copy the SQLite database, even while the server is running."""
    from breakroom.store.backup import back_up

    with refusals():
        source = back_up(database, file)
    echo(f"Copied {source} to {file}")

"""The commands for whoever hosts the server."""

from typing import Annotated

from typer import Option

from breakroom.cli.app import app, refusals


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
    from breakroom.server import serve as run_server

    with refusals():
        run_server(host, port, database, open_browser=not no_browser)

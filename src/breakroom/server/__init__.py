"""The browser's door: REST to make and join tables, a WebSocket to play."""

from collections.abc import Sequence


def serve(
    host: str, port: int, database: str | None, open_browser: bool, origins: Sequence[str] = ()
) -> None:
    """Serve until interrupted. ValueError says why the server cannot start."""
    # Imported here so that the bots' worker processes do not load the web framework.
    from breakroom.server.launch import launch

    launch(host, port, database, open_browser, origins)

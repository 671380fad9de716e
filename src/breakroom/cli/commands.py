"""The commands. Each imports its own layer, so that none waits for another's libraries."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from random import randrange
from typing import Annotated

import typer
from typer import Argument, Option

from breakroom import catalog

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

OptionFlags = Annotated[
    list[str] | None, Option("--option", metavar="K=V", help="A game option. May be repeated.")
]
Seed = Annotated[int | None, Option(metavar="S", help="Fixes the dice, the cards and the bots.")]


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
    from breakroom.server import serve as run_server

    with _refusals():
        run_server(host, port, database, open_browser=not no_browser)


@app.command()
def play(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="The game's id.")] = None,
    seats: Annotated[
        str | None,
        Option(metavar="LIST", help="me, me:NAME or a bot level for each seat: me,normal,expert."),
    ] = None,
    seed: Seed = None,
    option: OptionFlags = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save after every move.")] = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on from this save.")] = None,
) -> None:
    """Play in the terminal. Ctrl-C keeps the game."""
    from breakroom import terminal
    from breakroom.cli.arguments import read_option_flags, read_seats

    with _refusals():
        players = None if seats is None else read_seats(seats)
        terminal.play(
            game, players, seed, lambda rules: read_option_flags(rules, option or ()), save, resume
        )


@app.command()
def simulate(
    game: Annotated[str, Argument(metavar="GAME", help="The game's id.")],
    seats: Annotated[
        str | None,
        Option(metavar="LIST", help="random, easy, normal, expert or expert:N for each seat."),
    ] = None,
    games: Annotated[int, Option(metavar="N", help="How many matches to play.")] = 100,
    seed: Seed = None,
    jobs: Annotated[int, Option(metavar="J", help="How many processes play them.")] = 1,
    option: OptionFlags = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, rotating them through the seats."""
    from breakroom.cli.arguments import read_option_flags, read_seats
    from breakroom.lab import display, plan

    with _refusals():
        rules = catalog.find(game)
        levels = ["normal"] * rules.usual_players if seats is None else read_seats(seats)
        seed = randrange(1_000_000) if seed is None else seed
        options = read_option_flags(rules, option or ())
        display.run(plan(game, levels, games, seed, options), jobs, as_json)

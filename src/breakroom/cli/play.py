"""The command that plays in the terminal."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from breakroom.cli.app import OptionFlags, PackFlag, Seed, app, refusals


@app.command()
def play(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="The game's id.")] = None,
    seats: Annotated[
        str | None,
        Option(metavar="LIST", help="me, me:NAME, a bot level or module:Class for each seat."),
    ] = None,
    seed: Seed = None,
    option: OptionFlags = None,
    pack: PackFlag = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save after every move.")] = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on from this save.")] = None,
) -> None:
    """Play in the terminal. Ctrl-C keeps the game."""
    from breakroom import terminal
    from breakroom.cli.arguments import read_option_flags, read_seats

    with refusals():
        players = None if seats is None else read_seats(seats)
        terminal.play(
            game,
            players,
            seed,
            lambda rules: read_option_flags(rules, option or ()),
            save,
            resume,
            pack=pack,
        )

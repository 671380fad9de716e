"""The commands that play bots against each other."""

from random import randrange
from typing import Annotated

from typer import Argument, Option

from breakroom import catalog
from breakroom.cli.app import OptionFlags, Seed, app, refusals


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

    with refusals():
        rules = catalog.find(game)
        levels = ["normal"] * rules.usual_players if seats is None else read_seats(seats)
        seed = randrange(1_000_000) if seed is None else seed
        options = read_option_flags(rules, option or ())
        display.run(plan(game, levels, games, seed, options), jobs, as_json)

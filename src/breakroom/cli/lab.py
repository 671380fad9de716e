"""The commands that play bots against each other."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import randrange
from typing import Annotated

from typer import Argument, Option

from breakroom import catalog
from breakroom.cli.app import OptionFlags, PackFlag, Seed, app, refusals
from breakroom.engine import AnyGame

GameId = Annotated[str, Argument(metavar="GAME", help="The game's id.")]
Seats = Annotated[
    str | None,
    Option(metavar="LIST", help="random, easy, normal, expert or expert:N for each seat."),
]
Jobs = Annotated[
    int | None, Option(metavar="J", help="How many processes play. By default, one a core.")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
]


@app.command()
def simulate(
    game: GameId,
    seats: Seats = None,
    games: Annotated[int, Option(metavar="N", help="How many matches to play.")] = 100,
    seed: Seed = None,
    jobs: Jobs = None,
    option: OptionFlags = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    pack: PackFlag = None,
    cluster: Cluster = None,
) -> None:
    """Play bots against each other, rotating them through the seats."""
    from breakroom.cli.arguments import read_option_flags
    from breakroom.lab import display, plan

    with refusals():
        rules = catalog.find(game)
        options = read_option_flags(rules, option or ())
        planned = plan(game, _levels(rules, seats), games, _seed(seed), options, pack)
        display.run(planned, jobs, as_json, cluster)


@app.command()
def playtest(
    game: GameId,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The page to write: GAME-playtest.html.")
    ] = None,
    pack: PackFlag = None,
    option: OptionFlags = None,
    compare: Annotated[
        list[str] | None,
        Option(
            metavar="DIR|K=V",
            help="Also play with this pack or option, on the same seeds. May be repeated.",
        ),
    ] = None,
    players: Annotated[int | None, Option(metavar="N", help="How many normal bots play.")] = None,
    seats: Seats = None,
    games: Annotated[
        int | None,
        Option(metavar="N", help="How many matches. By default, up to a minute's worth."),
    ] = None,
    expert: Annotated[
        int, Option(metavar="N", help="Add this many slow matches of an expert to the ladder.")
    ] = 0,
    seed: Seed = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each match.")] = None,
    parts_csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write a row for each card, square or path.")
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Write a designer's report on a game, or compare two packs or sets of options."""
    from breakroom.cli.arguments import read_option_flags
    from breakroom.lab import plan
    from breakroom.lab.playtest import command
    from breakroom.lab.playtest.general import measures_of
    from breakroom.lab.playtest.study import Study, Variant

    with refusals():
        rules = catalog.find(game)
        levels, fixed = _levels(rules, seats, players), _seed(seed)
        count = measures_of(game).matches if games is None else games
        options = {**rules.usual_options, **read_option_flags(rules, option or ())}

        def variant(
            pack: Path | None, flags: Sequence[str], options: Mapping[str, object]
        ) -> Variant:
            name = ", ".join([str(pack or "Standard pack"), *flags])
            return Variant(name, plan(game, levels, count, fixed, options, pack))

        variants = [variant(pack, (), options)]
        if compare:
            other, flags = _comparison(compare)
            variants.append(
                variant(other or pack, flags, options | read_option_flags(rules, flags))
            )
        if not 0 <= expert <= count:
            raise ValueError(f"--expert must be from 0 to the number of games, {count:,}.")
        page = out or Path(f"{game}-playtest.html")
        command.run(Study(tuple(variants), expert), page, csv, parts_csv, jobs, cluster)


def _seed(seed: int | None) -> int:
    return randrange(1_000_000) if seed is None else seed


def _levels(rules: AnyGame, seats: str | None, players: int | None = None) -> list[str]:
    from breakroom.cli.arguments import read_seats

    if seats is None:
        rules.check_players(players := rules.usual_players if players is None else players)
        return ["normal"] * players
    levels = read_seats(seats)
    if players not in (None, len(levels)):
        raise ValueError(f"--players is {players}, but --seats lists {len(levels)}. Give one.")
    return levels


def _comparison(values: Sequence[str]) -> tuple[Path | None, list[str]]:
    """The pack and the option flags among the values of --compare."""
    if not all(value.strip() for value in values):
        raise ValueError("--compare takes a pack's folder, or an option such as round_limit=50.")
    packs = [value for value in values if "=" not in value or os.path.exists(value)]
    if len(packs) > 1:
        raise ValueError(
            "--compare takes one pack. To set two side by side, give the first as --pack."
        )
    return Path(packs[0]) if packs else None, [value for value in values if value not in packs]

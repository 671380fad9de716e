"""How long matches of normal bots last, and how they end. The seeds run from 0."""

from argparse import ArgumentParser

from common import heading, row

from breakroom import catalog, lab
from breakroom.cli.arguments import read_option_flags

# Each game, its player counts and its option flags.
STANDARD: list[tuple[str, list[int], list[str]]] = [
    ("action-the-project", [2, 4, 6], []),
    ("careers", [2, 4, 6], []),
    ("careers", [3], ["points=60"]),
    ("class-struggle", [3, 4, 5, 6, 7, 8], []),
    ("class-struggle", [3, 4, 5, 6, 7, 8], ["short_game=true"]),
]


def measure(game: str, players: int, flags: list[str], games: int, jobs: int) -> None:
    options = read_option_flags(catalog.find(game), flags)
    report = lab.simulate(lab.plan(game, ["normal"] * players, games, 0, options), jobs)
    rounds = report.rounds
    row(
        game,
        players,
        ", ".join(flags) or "standard",
        f"{report.finished} of {report.games}",
        f"{rounds.median:g}",
        f"{rounds.least} to {rounds.most}",
        "; ".join(f"{reason} ({count})" for reason, count in report.endings.items()),
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", help="leave out for the standard set")
    parser.add_argument("--players", type=int, nargs="+")
    parser.add_argument("--option", action="append", default=[], metavar="K=V")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if not args.game and (args.players or args.option):
        parser.error("--players and --option need a game")
    try:
        runs = STANDARD
        if args.game:
            runs = [
                (args.game, args.players or [catalog.find(args.game).usual_players], args.option)
            ]
        heading("Game", "Players", "Options", "Finished", "Median rounds", "Range", "Endings")
        for game, counts, flags in runs:
            for players in counts:
                measure(game, players, flags, args.games, args.jobs)
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()

"""One bot against a table of a weaker level, rotating through the seats, with 95% intervals."""

from argparse import ArgumentParser
from time import perf_counter

from common import heading, row

import breakroom
from breakroom import catalog, lab

SEATS = 4
OPTIONS: dict[str, dict[str, object]] = {
    "careers": {"points": 60},
    "class-struggle": {"short_game": True},
}
# Each bot, whom it plays, and how many matches by default.
RUNGS = {
    "easy": ("random", 400),
    "normal": ("random", 400),
    "expert:50": ("normal", 400),
    "expert": ("normal", 100),
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=breakroom.games())
    parser.add_argument("--bot", action="append", help=f"by default {', '.join(RUNGS)}")
    parser.add_argument("--games", type=int, help="matches for each row")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    heading("Game", "Bot", "Against", "Matches", "Win share", "× fair share", "Seconds")
    try:
        for game in args.game:
            players = min(SEATS, catalog.find(game).max_players)
            for level in args.bot or RUNGS:
                weaker, games = RUNGS.get(level, RUNGS["expert"])
                games, start = args.games or games, perf_counter()
                levels = [level] + [weaker] * (players - 1)
                plan = lab.plan(game, levels, games, args.seed, OPTIONS.get(game))
                bot = lab.simulate(plan, args.jobs).bots[0]
                figures = (bot, f"{bot.win_share * players:.2f}", f"{perf_counter() - start:.0f}")
                row(game, level, f"{players - 1} {weaker}", games, *figures)
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()

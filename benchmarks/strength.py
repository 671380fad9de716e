"""How often one bot of each level wins at a table of the level below, with a 95% interval."""

from argparse import ArgumentParser
from itertools import pairwise

from common import heading, row

import breakroom
from breakroom import catalog, lab
from breakroom.bots import LEVELS


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=breakroom.games())
    parser.add_argument("--players", type=int, help="the game's fewest by default")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--expert", default="expert:48", help="the level that stands for expert")
    parser.add_argument("--expert-games", type=int, default=60, help="0 leaves expert out")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    heading("Game", "Players", "Bot", "Against", "Matches", "Finished", "Win share", "Even share")
    try:
        for game in args.game:
            players = args.players or catalog.find(game).min_players
            for weaker, level in pairwise(LEVELS):
                bot, games = (
                    (args.expert, args.expert_games) if level == "expert" else (level, args.games)
                )
                if games:
                    plan = lab.plan(game, [bot] + [weaker] * (players - 1), games, seed=0)
                    report = lab.simulate(plan, args.jobs)
                    figures = (games, report.finished, report.bots[0], f"{1 / players:.1%}")
                    row(game, players, bot, weaker, *figures)
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()

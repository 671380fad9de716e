"""Kills the server with SIGKILL under load, again and again, then looks for every move.

Players reconnect and resend what was not answered. One move in five is a side move, such as a
gift, which no question's id protects from counting twice. Exits with 1 if anything is amiss.
"""

import argparse
import asyncio
import json
import random
import tempfile
from contextlib import closing
from pathlib import Path

from load import seeding
from load.players import Players, Tally
from load.serving import Server
from msgspec import structs

import breakroom
from breakroom.store.database import Database

MOVES_BETWEEN_KILLS = (50, 400)


async def crash(folder: Path, args: argparse.Namespace) -> bool:
    location, tally = args.database or str(folder / "crashes.db"), Tally()
    with closing(Database(location)) as database:
        seeded = await seeding.live_tables(database, args.games, args.tables)
    server = Server(folder, location)
    server.start()
    try:
        async with asyncio.TaskGroup() as group:
            tables = [Players(each, server.port, tally, side_moves=0.2) for each in seeded]
            playing = [group.create_task(table.play_through_crashes()) for table in tables]
            for _ in range(args.kills):
                await more_moves(tally)
                server.kill()
                await asyncio.to_thread(server.start)
            await more_moves(tally)
            for task in playing:
                task.cancel()
    finally:
        server.kill()
    with closing(Database(location)) as database:
        audit = seeding.audit(database, tally.acknowledged, tally.refused)
    moves = sum(map(len, tally.acknowledged.values()))
    print(json.dumps({"kills": args.kills, "acknowledged_moves": moves} | structs.asdict(audit)))
    return audit.clean


async def more_moves(tally: Tally) -> None:
    enough = len(tally.delays) + random.randint(*MOVES_BETWEEN_KILLS)
    while len(tally.delays) < enough:
        await asyncio.sleep(random.uniform(0, 0.02))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=breakroom.games())
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--database", help="an empty one to use, in place of SQLite")
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not asyncio.run(crash(Path(folder), parser.parse_args())))


if __name__ == "__main__":
    main()

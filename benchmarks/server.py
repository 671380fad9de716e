"""The server under load: real matches over real WebSockets on loopback, every move stored.

Steady: each table moves at even intervals, from a random start. A move's delay runs until it is
acknowledged and every other seat has its update. Saturated: 100 tables move as fast as they can,
by turns with boardgame.io. The server is then killed, and every acknowledged move is looked for in
the database.
"""

import argparse
import asyncio
import gc
import json
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean, median
from typing import Protocol

import uvloop
from common import heading, row
from load import rival, seeding
from load.players import Players, Tally, open_socket
from load.serving import Server, allow_many_sockets, cpu_seconds
from msgspec import structs

import breakroom
from breakroom.store.database import Database

SATURATED_TABLES = 100
SATURATED_FIGURES = ("moves_per_s", "cpu_ms_per_move")
# Seconds for which each server is saturated, and in how many turns.
FLAT_OUT, TURNS = 30, 10
EXPERT_TABLES = 20


class Table(Protocol):
    async def sit_down(self) -> None: ...
    async def move(self) -> None: ...
    def hang_up(self) -> None: ...


async def seat(tables: Sequence[Table]) -> None:
    for first in range(0, len(tables), 50):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + 50]))


async def measure(
    tables: Sequence[Table], tally: Tally, pid: int, seconds: float, rate: float | None = None
) -> dict[str, float]:
    """Play at `rate` moves a second in all, or as fast as they are answered."""
    # The driver's own collections would be counted as the server's delay.
    gc.collect()
    gc.disable()
    tally.delays.clear()
    interval, start, cpu = len(tables) / rate if rate else 0, time.perf_counter(), cpu_seconds(pid)

    async def play(table: Table) -> None:
        due = start + random.uniform(0, interval)
        while max(due, now := time.perf_counter()) < start + seconds:
            if due > now:
                await asyncio.sleep(due - now)
            await table.move()
            due += interval

    await asyncio.gather(*map(play, tables))
    spent, delays = max(seconds, time.perf_counter() - start), sorted(tally.delays)
    gc.enable()
    return {
        "moves_per_s": len(delays) / spent,
        "p50_ms": 1000 * median(delays),
        "p99_ms": 1000 * delays[int(0.99 * len(delays))],
        "cpu_ms_per_move": 1000 * (cpu_seconds(pid) - cpu) / len(delays),
    }


def named(prefix: str, figures: dict[str, float], *names: str) -> dict[str, float]:
    return {f"{prefix}_{name}": figures[name] for name in names}


async def against_rival(
    folder: Path, ours: Sequence[Table], tally: Tally, pid: int, seconds: float
) -> dict[str, float]:
    """The two saturated by turns, since a shared machine's speed changes from minute to minute."""
    with rival.serving(folder) as (their_pid, port):
        their_tally = Tally()
        theirs = [rival.Racers(port, their_tally) for _ in ours]
        await seat(theirs)
        # Node compiles as it runs, so it gets a start that is not counted.
        await measure(theirs, their_tally, their_pid, seconds / 6)
        sides = {"saturated": (ours, tally, pid), "boardgame_io": (theirs, their_tally, their_pid)}
        turns = [
            {side: await measure(*playing, seconds / TURNS) for side, playing in sides.items()}
            for _ in range(TURNS)
        ]
    found = {
        f"{side}_{name}": fmean(turn[side][name] for turn in turns)
        for side in sides
        for name in SATURATED_FIGURES
    }
    times = found["saturated_moves_per_s"] / found["boardgame_io_moves_per_s"]
    return found | {"times_boardgame_io": times}


async def figures(folder: Path, args: argparse.Namespace) -> dict[str, float]:
    location, tally = args.database or str(folder / "load.db"), Tally()
    if not args.quick:
        rival.install(folder)
    with closing(Database(location)) as database:
        veteran = await seeding.finished_tables(database, args.stored)
        seeded = await seeding.live_tables(database, args.games, args.tables)
        experts = await seeding.live_tables(database, ["human-resources"], EXPERT_TABLES, "expert")
    server, start = Server(folder, location), time.perf_counter()
    server.start()
    try:
        found = {"stored_matches": args.stored, "start_s": time.perf_counter() - start}
        for name, path in (("lobby_ms", "/api/tables"), ("records_ms", "/api/records")):
            found[name] = 1000 * median(server.seconds_for(path, veteran) for _ in range(5))
        tables, pid = [Players(each, server.port, tally) for each in seeded], server.process.pid
        await seat(tables)
        found["tables"] = len(tables)
        found |= await measure(tables, tally, pid, args.seconds, args.rate)
        found["rss_mb"] = server.megabytes()
        if args.quick:
            flat_out = await measure(tables[:SATURATED_TABLES], tally, pid, args.seconds / 2)
            found |= named("saturated", flat_out, *SATURATED_FIGURES)
        else:
            found |= await against_rival(folder, tables[:SATURATED_TABLES], tally, pid, FLAT_OUT)
            # Experts play each other, watched through sockets that are never read.
            stalled = []
            for each in experts:
                stalled.append(
                    await open_socket(f"ws://127.0.0.1:{server.port}/api/tables/{each.id}/socket")
                )
                await stalled[-1].send('{"type": "hello"}')
            beside = await measure(tables, tally, pid, args.seconds, args.rate)
            found |= named("beside_experts", beside, "moves_per_s", "p99_ms")
            found["beside_experts_thinking_cores"] = server.workers_seconds() / args.seconds
            found["beside_experts_rss_mb"] = server.megabytes()
    finally:
        server.kill()
    with closing(Database(location)) as database:
        audit = seeding.audit(database, tally.acknowledged, tally.refused)
    return found | {"refused_moves": len(tally.refused)} | structs.asdict(audit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=breakroom.games())
    parser.add_argument("--quick", action="store_true", help="under a minute: no rival, no experts")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=500, help="moves a second, when steady")
    parser.add_argument("--seconds", type=float, help="of each steady run: 30, or 12 if quick")
    parser.add_argument("--stored", type=int, help="finished matches: 100,000, or 500 if quick")
    parser.add_argument("--database", help="an empty one to use, in place of SQLite")
    args = parser.parse_args()
    args.seconds = args.seconds or (12 if args.quick else 30)
    args.stored = args.stored or (500 if args.quick else 100_000)
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        found = uvloop.run(figures(Path(folder), args))
    found = {name: round(figure, 2) for name, figure in found.items()}
    if args.json:
        print(json.dumps(found))
        return
    heading("Figure", "Value")
    for name, figure in found.items():
        row(f"`{name}`", f"{figure:,}")


if __name__ == "__main__":
    main()

"""Fills a database with real matches, and reads back which moves it holds."""

import time
from collections import Counter
from collections.abc import Sequence
from random import Random

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection, insert, select

import breakroom
from breakroom import catalog
from breakroom.engine import Match, saves
from breakroom.server import stored
from breakroom.store import matches, schema, tables
from breakroom.store.database import Database
from breakroom.store.profiles import create_profile, find_profile
from breakroom.store.tables import SeatRecord, TableRecord

TABLES_A_PROFILE = 20
LONGEST_OPENING = 200


class Seeded(Struct):
    id: str
    secrets: list[str]


def _played(game: str, rng: Random, decisions: int, to_the_end: bool = False) -> Match:
    match = breakroom.new(game, max(2, catalog.find(game).min_players), rng.getrandbits(32))
    for made in range(decisions):
        match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))
        if match.result:
            return match if to_the_end else _played(game, rng, rng.randint(0, made))
    return match


def _store(to: Connection, match: Match, host: str, seats: Sequence[SeatRecord]) -> str:
    header, result = stored.header_of(match), match.result
    record = TableRecord(
        tables.new_id(),
        header.game,
        host,
        header.options,
        tuple(seats),
        time.time(),
        stage="over" if result else "playing",
        speed="instant",
        waiting=match.waiting,
        winners=result.winners if result else (),
    )
    tables.add_table(to, record)
    matches.set_header(to, record.id, header)
    matches.add_step(to, record.id, 0, matches.Step(None, saves.part_json(match).decode()))
    return record.id


async def _people(database: Database, count: int) -> dict[str, str]:
    """Profiles' ids, by their secrets."""
    secrets = [await create_profile(database, "") for _ in range(count)]
    return {secret: await find_profile(database, secret) or "" for secret in secrets}


async def live_tables(
    database: Database, games: Sequence[str], count: int, bot: str | None = None
) -> list[Seeded]:
    """Matches of each game in turn, up to 200 random decisions old, with the fewest seats."""
    rng, seeded = Random(count), []
    most_seats = max(2, *(catalog.find(game).min_players for game in games))
    for first in range(0, count, TABLES_A_PROFILE):
        people = await _people(database, most_seats)
        owners = list(people.values())
        with database.engine.begin() as connection:
            for number in range(first, min(count, first + TABLES_A_PROFILE)):
                match = _played(games[number % len(games)], rng, rng.randrange(LONGEST_OPENING))
                seats = [SeatRecord(f"P{at}", owners[at], bot) for at in range(match.players)]
                table = _store(connection, match, owners[0], seats)
                seeded.append(Seeded(table, list(people)[: match.players]))
    return seeded


async def finished_tables(database: Database, count: int, per_profile: int = 500) -> str:
    """Copies of one finished match of Action the Project!. Returns a player's secret."""
    match = _played("action-the-project", Random(0), 10_000, to_the_end=True)
    for first in range(0, count, per_profile):
        ((secret, owner),) = (await _people(database, 1)).items()
        with database.engine.begin() as connection:
            seats = [SeatRecord("P0", owner), SeatRecord("P1", bot="normal")]
            model = _store(connection, match, owner, seats)
            ids = [tables.new_id() for _ in range(min(per_profile, count - first) - 1)]
            for key in (schema.tables.c.id, schema.seats.c.table_id, schema.steps.c.table_id):
                rows = connection.execute(select(key.table).where(key == model)).mappings().all()
                if copies := [{**row, key.name: table} for table in ids for row in rows]:
                    connection.execute(insert(key.table), copies)
    return secret


class Audit(Struct):
    """Of the moves that were acknowledged, how many are not stored, or stored twice."""

    lost_moves: int
    doubled_moves: int
    # Moves that are stored although they were refused.
    phantom_moves: int
    # Tables whose stored steps do not play out to the events that they hold.
    broken_tables: int

    @property
    def clean(self) -> bool:
        return not any(structs.astuple(self))


def audit(database: Database, acknowledged: dict[str, set[str]], refused: set[str]) -> Audit:
    found = Audit(0, 0, 0, 0)
    with database.engine.connect() as source:
        for table, keys in acknowledged.items():
            steps, header = matches.steps_of(source, table), matches.header_of(source, table)
            held = Counter(step.key.partition(":")[2] for step in steps if step.key)
            found.lost_moves += len(keys - held.keys())
            found.doubled_moves += held.total() - len(held)
            found.phantom_moves += len(refused & held.keys())
            assert header is not None
            parts = stored.read_parts(step.part for step in steps)
            match = stored.restore(header, parts)
            restarted = b'"Restarted"' in msgspec.json.encode(match.log(None))
            found.broken_tables += (
                restarted or saves.mark_of(match).inputs != stored.extent(parts).inputs
            )
    return found

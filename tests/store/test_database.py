import asyncio
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec import structs
from sqlalchemy import event, insert, select
from sqlalchemy.exc import IntegrityError

from breakroom.store import (
    characters,  # noqa: F401 (it declares its own tables)
    packs,
    tables,
)
from breakroom.store.database import Database
from breakroom.store.matches import Step, steps_of
from breakroom.store.plain_steps import PlainStep
from breakroom.store.profiles import create_profile, find_profile
from breakroom.store.schema import metadata, profiles, steps
from breakroom.store.tables import SeatRecord, Stale, TableRecord
from tests.live import PATIENCE


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    path = str(tmp_path / "a new folder" / "100% fun.db")
    opened = Database(path if request.param == "sqlite" else request.getfixturevalue("postgres"))
    yield opened
    opened.close()


def test_the_migrations_build_exactly_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert asyncio.run(database.read(differences)) == []


def test_a_failed_write_does_not_fail_those_that_share_its_commit(database):
    def adding(name):
        row = {"id": name, "secret_hash": name, "created_at": 0}
        return database.write(lambda connection: connection.execute(insert(profiles), row))

    async def crowd():
        outcomes = await asyncio.gather(*map(adding, "abcbd"), return_exceptions=True)
        stored = await database.read(lambda source: source.scalars(select(profiles.c.id)).all())
        return [type(outcome) for outcome in outcomes], sorted(stored)

    fine = type(None)
    assert asyncio.run(crowd()) == ([fine, fine, fine, IntegrityError, fine], list("abcd"))


async def new_table(database, **settings):
    host = await find_profile(database, await create_profile(database, "s" * 32))
    record = TableRecord(tables.new_id(), "game", host, {}, (SeatRecord(),), 0, **settings)
    await database.write(lambda connection: tables.add_table(connection, record))
    return record


def test_a_stale_step_is_refused_alone_among_those_written_with_it(database):
    async def race():
        first, second = await new_table(database), await new_table(database)
        # This keeps the writer busy until the others are all waiting.
        gate = threading.Event()
        writes = [database.write(lambda _: gate.wait())]
        for old, key in ((first, "a"), (first, "late"), (second, "b")):
            step = PlainStep(old, structs.replace(old, version=1), 0, Step(key, "{}"))
            writes.append(database.write(step, old.id))
        everything = asyncio.gather(*writes, return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        outcomes = await everything
        keys = await database.read(lambda source: source.scalars(select(steps.c.key)).all())
        return [isinstance(outcome, Stale) for outcome in outcomes[1:]], sorted(keys)

    assert asyncio.run(race()) == ([False, True, False], ["a", "b"])


def test_a_plain_step_stores_all_that_a_move_can_change(database):
    async def move():
        old, statements = await new_table(database), []
        changes = {"version": 1, "updated_at": 7.5, "clock_period": 2, "clock_left": 1.5}
        new = structs.replace(old, stage="over", waiting=(1,), winners=(0,), seen=(9,), **changes)
        event.listen(database.engine, "before_cursor_execute", lambda *made: statements.append(1))
        await database.write(PlainStep(old, new, 0, Step("key", "{}")), old.id)
        # SQLite's shortcut would otherwise fail unseen, since the long way gives the same rows.
        assert bool(statements) == database.shared
        assert await database.read(lambda source: tables.find_table(source, old.id)) == new
        return await database.read(lambda source: steps_of(source, old.id))

    assert asyncio.run(move()) == [Step("key", "{}")]


def test_the_log_is_copied_into_the_sqlite_file_with_no_further_write(tmp_path):
    async def write_and_wait(database):
        table = (await new_table(database)).id.encode()
        async with asyncio.timeout(PATIENCE):
            while table not in (held := (tmp_path / "db").read_bytes()):
                await asyncio.sleep(0.05)
        return table, held

    with closing(Database(str(tmp_path / "db"))) as database:
        table, held = asyncio.run(write_and_wait(database))
    assert table in held


def test_old_uploads_are_dropped_unless_a_table_uses_them(database):
    async def upload():
        host = (await new_table(database, pack="0")).host
        for pack in map(str, range(13)):
            await database.write(lambda to, p=pack: packs.add_upload(to, p, "game", host, "{}"))
        return await database.read(lambda to: [n for n in range(13) if not packs.find(to, str(n))])

    assert asyncio.run(upload()) == [1, 2]


@pytest.mark.parametrize(
    ("location", "cause"),
    [("sqlite://", "needs a file"), ("://x", "malformed"), ("abacus://x/y", "abacus")],
)
def test_a_bad_location_is_named(location, cause):
    with pytest.raises(ValueError, match=cause):
        Database(location)

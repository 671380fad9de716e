import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from breakroom.store import characters  # noqa: F401 (it declares its own tables)
from breakroom.store.database import Database
from breakroom.store.schema import metadata, profiles


@pytest.fixture
def database(tmp_path):
    opened = Database(str(tmp_path / "a new folder" / "100% fun.db"))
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


@pytest.mark.parametrize(
    ("location", "cause"),
    [("sqlite://", "needs a file"), ("://x", "malformed"), ("abacus://x/y", "abacus")],
)
def test_a_bad_location_is_named(location, cause):
    with pytest.raises(ValueError, match=cause):
        Database(location)

"""A profile is a browser's identity: a random secret, of which only the hash is kept."""

import hashlib
import re
import secrets
import time

from sqlalchemy import Connection, insert, select

from breakroom.store.database import Database
from breakroom.store.schema import profiles


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _owner(connection: Connection, secret: str) -> str | None:
    query = select(profiles.c.id).where(profiles.c.secret_hash == _hash(secret))
    found: str | None = connection.scalar(query)
    return found


async def create_profile(database: Database, held: str) -> str:
    """The secret of a new profile. One that is `held` from another database is kept."""
    secret = held if re.fullmatch("[A-Za-z0-9_-]{32}", held) else secrets.token_urlsafe(24)
    row = {"id": secrets.token_hex(8), "secret_hash": _hash(secret), "created_at": time.time()}
    await database.write(lambda to: _owner(to, secret) or to.execute(insert(profiles), row))
    return secret


async def find_profile(database: Database, secret: str) -> str | None:
    """The id of the profile with this secret."""
    return await database.read(lambda connection: _owner(connection, secret))

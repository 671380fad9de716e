"""A profile is a browser's identity: a random secret, of which only the hash is kept."""

import hashlib
import secrets
import time

from sqlalchemy import insert, select

from breakroom.store.database import Database
from breakroom.store.schema import profiles


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


async def create_profile(database: Database) -> str:
    """The secret of a new profile."""
    secret = secrets.token_urlsafe(24)
    row = {"id": secrets.token_hex(8), "secret_hash": _hash(secret), "created_at": time.time()}
    await database.write(lambda connection: connection.execute(insert(profiles), row))
    return secret


async def find_profile(database: Database, secret: str) -> str | None:
    """The id of the profile with this secret."""
    query = select(profiles.c.id).where(profiles.c.secret_hash == _hash(secret))
    found: str | None = await database.read(lambda connection: connection.scalar(query))
    return found

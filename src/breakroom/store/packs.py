"""Packs as JSON: those that people upload, and those that matches keep."""

import secrets
import time
from hashlib import sha256

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.dialects import postgresql, sqlite

from breakroom.store.schema import packs, tables

# A profile's uploads that no table uses are dropped, but for the latest few.
MOST_UNUSED = 10

_KEEP = {
    "postgresql": postgresql.insert(packs).on_conflict_do_nothing(),
    "sqlite": sqlite.insert(packs).on_conflict_do_nothing(),
}


def new_upload_id() -> str:
    return secrets.token_hex(16)


def add_upload(connection: Connection, pack: str, game: str, uploader: str, data: str) -> None:
    row = {"id": pack, "game": game, "uploader": uploader, "created_at": time.time(), "data": data}
    connection.execute(insert(packs), row)
    used = select(tables.c.pack).where(tables.c.host == uploader, tables.c.pack.is_not(None))
    unused = select(packs.c.id).where(packs.c.uploader == uploader, packs.c.id.not_in(used))
    surplus = unused.order_by(packs.c.created_at.desc()).offset(MOST_UNUSED)
    connection.execute(delete(packs).where(packs.c.id.in_(surplus)))


def find_upload(connection: Connection, pack: str, game: str, uploader: str) -> str | None:
    wanted = (packs.c.id == pack, packs.c.game == game, packs.c.uploader == uploader)
    data: str | None = connection.scalar(select(packs.c.data).where(*wanted))
    return data


def id_of(data: str) -> str:
    return sha256(data.encode()).hexdigest()


def keep(connection: Connection, game: str, data: str) -> str:
    """Store a match's pack, once for all the matches that have it. Returns its id."""
    pack = id_of(data)
    row = {"id": pack, "game": game, "created_at": time.time(), "data": data}
    connection.execute(_KEEP[connection.dialect.name], row)
    return pack


def find(connection: Connection, pack: str) -> str | None:
    data: str | None = connection.scalar(select(packs.c.data).where(packs.c.id == pack))
    return data

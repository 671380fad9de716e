"""Keeps Careers characters and their reviews. A match counts once, however often it is settled."""

import secrets
import time
from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Select,
    String,
    Table,
    Text,
    UniqueConstraint,
    delete,
    func,
    insert,
    select,
    update,
)

from breakroom.games.careers import career
from breakroom.games.careers.career import LEVELS, Character, Outcome, Review
from breakroom.store.schema import metadata, profiles

characters = Table(
    "characters",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", ForeignKey("profiles.id"), nullable=False, index=True),
    # The name as it is compared. A character that starts again hands it to its successor.
    Column("name_key", Text, unique=True),
    Column("successor", String(32)),
    Column("created_at", Double, nullable=False),
    Column("character", Text, nullable=False),
    # Copied from the character, for the standings.
    Column("retired", Boolean, nullable=False),
    Column("level", Integer, nullable=False),
    Column("lifetime_points", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Index("ix_characters_standing", "retired", "level", "lifetime_points"),
)

# The table is no foreign key, since a career outlasts the tables that it was made at.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("character_id", ForeignKey("characters.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("review", Text, nullable=False),
    UniqueConstraint("character_id", "number"),
)


class CharacterRecord(Struct, frozen=True):
    id: str
    owner: str
    character: Character
    # The character that this one became, by starting again.
    successor: str | None = None


class ReviewRecord(Struct, frozen=True):
    table: str
    seat: int
    character_id: str
    created_at: float
    review: Review


def new_id() -> str:
    return secrets.token_hex(8)


def find_characters(
    connection: Connection, ids: Collection[str], lock: bool = False
) -> dict[str, CharacterRecord]:
    """With `lock`, no other process can change them until this transaction ends."""
    # Always in one order, so that two matches with the same characters cannot deadlock.
    query = select(characters).where(characters.c.id.in_(ids)).order_by(characters.c.id)
    found = _records(connection, query.with_for_update(key_share=True) if lock else query)
    return {record.id: record for record in found}


def characters_of(connection: Connection, profile: str) -> list[CharacterRecord]:
    """Those still working first, then the oldest."""
    query = select(characters).where(characters.c.owner == profile)
    return _records(connection, query.order_by(characters.c.retired, characters.c.created_at))


def count_working(connection: Connection, profile: str) -> int:
    """The count holds until this transaction ends."""
    connection.execute(
        select(profiles.c.id).where(profiles.c.id == profile).with_for_update(key_share=True)
    )
    working = (characters.c.owner == profile) & ~characters.c.retired
    return connection.execute(select(func.count()).where(working)).scalar_one()


def standings(connection: Connection, retired: bool, most: int) -> list[CharacterRecord]:
    """Those that have played, by level and then lifetime points."""
    query = (
        select(characters)
        .where(characters.c.retired == retired, characters.c.matches > 0)
        .order_by(
            characters.c.level.desc(), characters.c.lifetime_points.desc(), characters.c.created_at
        )
    )
    return _records(connection, query.limit(most))


def add_character(connection: Connection, record: CharacterRecord, name_key: str) -> None:
    """IntegrityError if the name is taken."""
    row = {"id": record.id, "owner": record.owner, "name_key": name_key, "created_at": time.time()}
    connection.execute(insert(characters), row | _columns(record.character))


def change_character(connection: Connection, record: CharacterRecord) -> None:
    """Lock the character before reading what this change is based on."""
    this = characters.c.id == record.id
    connection.execute(update(characters).where(this), _columns(record.character))


def add_successor(connection: Connection, old: str, new: CharacterRecord) -> None:
    """Keep the old record whole, and pass its name on."""
    this = characters.c.id == old
    name_key = connection.execute(select(characters.c.name_key).where(this)).scalar_one()
    connection.execute(update(characters).where(this), {"name_key": None, "successor": new.id})
    add_character(connection, new, name_key)


def remove_character(connection: Connection, character: str) -> None:
    """If it had taken over a retired character's name, that one has the name back."""
    this = characters.c.id == character
    name_key = connection.scalar(select(characters.c.name_key).where(this))
    connection.execute(delete(reviews).where(reviews.c.character_id == character))
    connection.execute(delete(characters).where(this))
    former = update(characters).where(characters.c.successor == character)
    connection.execute(former, {"name_key": name_key, "successor": None})


def settle(connection: Connection, table: str, seats: Mapping[int, tuple[str, Outcome]]) -> None:
    """Review each seat's character, unless this table has been settled already."""
    held = find_characters(connection, [character for character, _ in seats.values()], lock=True)
    # Asked under the lock, so that a rival's settlement of this table is seen.
    if reviews_at(connection, table):
        return
    for seat, (character, outcome) in seats.items():
        if record := held.get(character):
            review = career.review(record.character, outcome)
            earlier = select(func.count()).where(reviews.c.character_id == character)
            row = {
                "table_id": table,
                "seat": seat,
                "character_id": character,
                "number": connection.scalar(earlier),
                "created_at": time.time(),
                "review": msgspec.json.encode(review).decode(),
            }
            connection.execute(insert(reviews), row)
            change_character(connection, msgspec.structs.replace(record, character=review.after))


def reviews_at(connection: Connection, table: str) -> list[ReviewRecord]:
    query = select(reviews).where(reviews.c.table_id == table)
    return _reviews(connection, query.order_by(reviews.c.seat))


def reviews_of(connection: Connection, character: str, most: int) -> list[ReviewRecord]:
    """The latest reviews, oldest first."""
    query = select(reviews).where(reviews.c.character_id == character)
    return _reviews(connection, query.order_by(reviews.c.number.desc()).limit(most))[::-1]


def _columns(character: Character) -> dict[str, Any]:
    return {
        "character": msgspec.json.encode(character).decode(),
        "retired": character.retired,
        "level": LEVELS.index(character.level),
        "lifetime_points": character.lifetime.points,
        "matches": character.matches,
    }


def _records(connection: Connection, query: Select[Any]) -> list[CharacterRecord]:
    return [
        CharacterRecord(
            row.id, row.owner, msgspec.json.decode(row.character, type=Character), row.successor
        )
        for row in connection.execute(query)
    ]


def _reviews(connection: Connection, query: Select[Any]) -> list[ReviewRecord]:
    return [
        ReviewRecord(
            row.table_id,
            row.seat,
            row.character_id,
            row.created_at,
            msgspec.json.decode(row.review, type=Review),
        )
        for row in connection.execute(query)
    ]

"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()

profiles = Table(
    "profiles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(100), nullable=False),
    Column("host", ForeignKey("profiles.id"), nullable=False, index=True),
    Column("options", JSON, nullable=False),
    Column("stage", String(16), nullable=False),
    Column("speed", String(16), nullable=False),
    Column("waiting", JSON, nullable=False),
    Column("winners", JSON, nullable=False),
    Column("clock_period", Integer),
    Column("clock_left", Double),
    Column("rematch", String(32)),
    Column("updated_at", Double, nullable=False),
    # The match's save header, once it has started. Its pack is inline, or an id in `packs`.
    Column("header", Text),
    Column("version", Integer, nullable=False, server_default="0"),
    Column("hints", Boolean, nullable=False, server_default=false()),
    Column("turn_seconds", Integer),
    Column("seed", BigInteger),
    Column("pack", String(64)),
    Column("house_rules", JSON, nullable=False, server_default="[]"),
    Column("imported", Boolean, nullable=False, server_default=false()),
    Column("seen", JSON, nullable=False, server_default="[]"),
)

# Uploads, under random ids; and the packs that matches keep, each stored once under its hash.
packs = Table(
    "packs",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("game", String(100), nullable=False),
    Column("uploader", ForeignKey("profiles.id"), index=True),
    Column("created_at", Double, nullable=False),
    Column("data", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("owner", ForeignKey("profiles.id"), index=True),
    Column("bot", String(32)),
    Column("standing_order", String(32)),
    Column("order_round", Integer),
    Column("character", String(32)),
)

# One row for each input, holding the part of the save that it added.
steps = Table(
    "steps",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", String(128)),
    Column("part", Text, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", String(128), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("recipient", Integer),
    Column("text", Text, nullable=False),
)

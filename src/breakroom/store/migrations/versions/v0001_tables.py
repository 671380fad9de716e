"""Profiles, tables, seats, steps and messages."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("secret_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(100), nullable=False),
        sa.Column("host", sa.String(32), sa.ForeignKey("profiles.id"), nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("stage", sa.String(16), nullable=False),
        sa.Column("speed", sa.String(16), nullable=False),
        sa.Column("waiting", sa.JSON, nullable=False),
        sa.Column("winners", sa.JSON, nullable=False),
        sa.Column("clock_period", sa.Integer),
        sa.Column("clock_left", sa.Double),
        sa.Column("rematch", sa.String(32)),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("header", sa.Text),
    )
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("owner", sa.String(32), sa.ForeignKey("profiles.id"), index=True),
        sa.Column("bot", sa.String(32)),
        sa.Column("standing_order", sa.String(32)),
        sa.Column("order_round", sa.Integer),
    )
    op.create_table(
        "steps",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.String(128)),
        sa.Column("part", sa.Text, nullable=False),
    )
    op.create_table(
        "messages",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.String(128), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("recipient", sa.Integer),
        sa.Column("text", sa.Text, nullable=False),
    )

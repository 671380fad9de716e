"""A table's settings and version, and packs stored once."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("game", sa.String(100), nullable=False),
        sa.Column("uploader", sa.String(32), sa.ForeignKey("profiles.id"), index=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    columns: list[sa.Column[Any]] = [
        sa.Column("version", sa.Integer, nullable=False, server_default="0"),
        sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("turn_seconds", sa.Integer),
        sa.Column("seed", sa.BigInteger),
        sa.Column("pack", sa.String(64)),
        sa.Column("house_rules", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("seen", sa.JSON, nullable=False, server_default="[]"),
    ]
    for column in columns:
        op.add_column("tables", column)
    op.add_column("seats", sa.Column("character", sa.String(32)))
    op.create_index("ix_tables_host", "tables", ["host"])

"""Careers characters and their reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "characters",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.String(32), sa.ForeignKey("profiles.id"), nullable=False, index=True),
        sa.Column("name_key", sa.Text, unique=True),
        sa.Column("successor", sa.String(32)),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("character", sa.Text, nullable=False),
        sa.Column("retired", sa.Boolean, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("lifetime_points", sa.Integer, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
    )
    op.create_index("ix_characters_standing", "characters", ["retired", "level", "lifetime_points"])
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("character_id", sa.String(32), sa.ForeignKey("characters.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("review", sa.Text, nullable=False),
        sa.UniqueConstraint("character_id", "number"),
    )

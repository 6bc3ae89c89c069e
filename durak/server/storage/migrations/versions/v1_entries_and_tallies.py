"""Format 1 of the score database."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "entries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("day", sa.String(10), nullable=False),
        sa.Column("level", sa.String(6), nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("status", sa.String(8), nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("leased_until", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("one_a_day", "entries", ["player", "day"], unique=True)
    op.create_index("queue", "entries", ["status", sa.text("score DESC"), "id"])
    op.create_index("board", "entries", ["day", "level", "status", sa.text("score DESC"), "id"])
    op.create_table(
        "tallies",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("level", sa.String(6), primary_key=True),
        sa.Column("score", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
    )

"""Format 4: the finished rounds of tables."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "rounds",
        sa.Column("table_id", sa.String(24), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("namesake", sa.Integer, nullable=False),
        sa.Column("portrait", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
    )
    op.create_index("rounds_of_player", "rounds", ["player", "ended"])
    op.create_index("rounds_ended", "rounds", ["ended"])

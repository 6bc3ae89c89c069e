"""Format 3: tables and circles for friends."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(24), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_index("tables_due", "tables", ["due"])
    op.create_index("tables_updated", "tables", ["updated"])
    op.create_table(
        "seats",
        sa.Column("table_id", sa.String(24), primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_index("seats_of_player", "seats", ["player"])
    op.create_table(
        "circles",
        sa.Column("id", sa.String(24), primary_key=True),
        sa.Column("invitation", sa.String(24), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
    )
    op.create_index("invitations", "circles", ["invitation"], unique=True)
    op.create_table(
        "members",
        sa.Column("id", sa.String(24), primary_key=True),
        sa.Column("circle", sa.String(24), nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
    )
    op.create_index("members_of_circle", "members", ["circle", "player"], unique=True)
    op.create_index("circles_of_player", "members", ["player"])

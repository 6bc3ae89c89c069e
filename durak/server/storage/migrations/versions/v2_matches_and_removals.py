"""Format 2: entries with the same record share one check and one row, and removals are kept."""

from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _create_tables() -> None:
    op.create_table(
        "matches",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("day", sa.String(10), nullable=False),
        sa.Column("level", sa.String(6), nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("status", sa.String(8), nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("entry", sa.Integer, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("sender", sa.Integer, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("leased_until", sa.Double, nullable=False),
    )
    best_first = sa.text("score DESC"), "entry"
    op.create_index("queue", "matches", ["status", "turn", "entry"])
    op.create_index("senders_queue", "matches", ["status", "sender", "turn"])
    op.create_index("board", "matches", ["day", "level", "listed", *best_first])
    op.create_index(
        "senders_rows", "matches", ["day", "level", "sender", "status", "listed", *best_first]
    )
    op.create_table(
        "removals",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("fingerprint", sa.String(64), primary_key=True),
    )
    op.create_table("deletions", sa.Column("player", sa.String(64), primary_key=True))
    op.create_table("probes", sa.Column("filler", sa.LargeBinary, nullable=False))


def _fill_digests(connection: sa.Connection) -> None:
    batch = sa.text("SELECT id, record FROM entries WHERE id > :last ORDER BY id LIMIT 1000")
    fill, last = sa.text("UPDATE entries SET digest = :digest WHERE id = :id"), 0
    while rows := connection.execute(batch, {"last": last}).all():
        connection.execute(fill, [{"id": row.id, "digest": _hash(row.record)} for row in rows])
        last = rows[-1].id


def _fill_matches() -> None:
    # As text, verified > refused > pending, so a verdict on any copy is the greatest status.
    op.execute("""
        INSERT INTO matches
        SELECT digest, day, level, score, max(status), max(reason), min(id), count(*),
            0, max(status) = 'verified', min(id), 0
        FROM entries WHERE status != 'removed' GROUP BY digest, day, level, score""")
    op.execute("""
        UPDATE entries SET (status, reason) =
            (SELECT status, reason FROM matches WHERE matches.digest = entries.digest)
        WHERE status = 'pending'""")
    op.execute("DELETE FROM tallies")
    op.execute("""
        INSERT INTO tallies
        SELECT day, level, score, sum(players), count(*)
        FROM matches WHERE listed GROUP BY day, level, score""")


def _fill_removals(connection: sa.Connection) -> None:
    removed = sa.text("SELECT day, player, digest, name FROM entries WHERE status = 'removed'")
    add = sa.text("INSERT INTO removals VALUES (:day, :fingerprint) ON CONFLICT DO NOTHING")
    for day, player, digest, name in connection.execute(removed).all():
        for text in (day + player, digest + name):
            connection.execute(add, {"day": day, "fingerprint": _hash(text)})


def upgrade() -> None:
    op.drop_index("queue", "entries")
    op.drop_index("board", "entries")
    op.drop_column("entries", "leased_until")
    op.add_column("entries", sa.Column("digest", sa.String(64), nullable=False, server_default=""))
    op.add_column("tallies", sa.Column("listed", sa.Integer, nullable=False, server_default="0"))
    _create_tables()
    _fill_digests(op.get_bind())
    op.create_index("copies", "entries", ["digest", "id"])
    _fill_matches()
    _fill_removals(op.get_bind())

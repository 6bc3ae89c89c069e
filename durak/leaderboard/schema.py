"""The tables as they are today. A change here needs a migration too."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, String, Table, Text

PENDING, VERIFIED, REFUSED, REMOVED = "pending", "verified", "refused", "removed"

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("day", String(10), nullable=False),
    Column("level", String(6), nullable=False),
    Column("player", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("status", String(8), nullable=False),
    Column("reason", Text),
    Column("record", Text, nullable=False),
    Column("leased_until", Double, nullable=False),  # pending entries are the verifiers' queue
    sqlite_autoincrement=True,  # a deleted entry's id must not pass to another player
)
Index("one_a_day", entries.c.player, entries.c.day, unique=True)
Index("queue", entries.c.status, entries.c.score.desc(), entries.c.id)
Index(
    "board", entries.c.day, entries.c.level, entries.c.status, entries.c.score.desc(), entries.c.id
)

# Verified entries counted by score, so that reading a board never scans it.
tallies = Table(
    "tallies",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("level", String(6), primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

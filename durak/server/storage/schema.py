"""The tables as they are today. A change here needs a migration too."""

from typing import Final

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

PENDING: Final = "pending"
VERIFIED: Final = "verified"
REFUSED: Final = "refused"
REMOVED: Final = "removed"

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
    Column("digest", String(64), nullable=False, server_default=""),  # of the record
    sqlite_autoincrement=True,  # a deleted entry's id must not pass to another player
)
Index("one_a_day", entries.c.player, entries.c.day, unique=True)
Index("copies", entries.c.digest, entries.c.id)

# Each distinct record. Pending ones are the verifiers' queue, and listed ones are the boards' rows.
matches = Table(
    "matches",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("day", String(10), nullable=False),
    Column("level", String(6), nullable=False),
    Column("score", Integer, nullable=False),
    Column("status", String(8), nullable=False),
    Column("reason", Text),
    Column("entry", Integer, nullable=False),  # the earliest that has this record
    Column("players", Integer, nullable=False),
    Column("sender", Integer, nullable=False),  # see networks.sender_of
    Column("listed", Boolean, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("leased_until", Double, nullable=False),
)
_board, _best_first = (matches.c.day, matches.c.level), (matches.c.score.desc(), matches.c.entry)
Index("queue", matches.c.status, matches.c.turn, matches.c.entry)
Index("senders_queue", matches.c.status, matches.c.sender, matches.c.turn)
Index("board", *_board, matches.c.listed, *_best_first)
Index("senders_rows", *_board, matches.c.sender, matches.c.status, matches.c.listed, *_best_first)

# Verified entries and listed rows counted by score, so that reading a board never scans it.
tallies = Table(
    "tallies",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("level", String(6), primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
    Column("listed", Integer, nullable=False, server_default="0"),
)

# Hashes by which an entry that the host removed is known again, after its player has deleted it.
removals = Table(
    "removals",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("fingerprint", String(64), primary_key=True),
)

# Players who deleted their entries and have not posted since.
deletions = Table("deletions", metadata, Column("player", String(64), primary_key=True))

# Empty, except while a health check tries a write.
probes = Table("probes", metadata, Column("filler", LargeBinary, nullable=False))

tables = Table(
    "tables",
    metadata,
    Column("id", String(24), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),  # JSON: see friends/stored.py
    Column("due", Double),  # when the server is to move
    Column("updated", Double, nullable=False),
)
Index("tables_due", tables.c.due)
Index("tables_updated", tables.c.updated)

seats = Table(
    "seats",
    metadata,
    Column("table_id", String(24), primary_key=True),
    Column("player", String(64), primary_key=True),
    Column("seen", Double, nullable=False),
)
Index("seats_of_player", seats.c.player)

# A finished round, once for each person who was dealt it.
rounds = Table(
    "rounds",
    metadata,
    Column("table_id", String(24), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("namesake", Integer, nullable=False),
    Column("portrait", Text, nullable=False),
    Column("state", Text, nullable=False),  # JSON: see friends/history.py
    Column("ended", Double, nullable=False),
)
Index("rounds_of_player", rounds.c.player, rounds.c.ended)
Index("rounds_ended", rounds.c.ended)

circles = Table(
    "circles",
    metadata,
    Column("id", String(24), primary_key=True),
    Column("invitation", String(24), nullable=False),
    Column("title", Text, nullable=False),
)
Index("invitations", circles.c.invitation, unique=True)

members = Table(
    "members",
    metadata,
    Column("id", String(24), primary_key=True),
    Column("circle", String(24), nullable=False),
    Column("player", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("place", Integer, nullable=False),  # in the order of joining
)
Index("members_of_circle", members.c.circle, members.c.player, unique=True)
Index("circles_of_player", members.c.player)

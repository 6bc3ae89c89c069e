"""The order in which matches are verified: in rounds, each with one match of every sender."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, update

from durak.server.storage.schema import PENDING, entries, matches

LEASE_SECONDS = 120  # after this, a match that a dead verifier took goes back in the queue

_pending = matches.c.status == PENDING
_TURNS = select(
    select(matches.c.turn)
    .where(_pending, matches.c.leased_until == 0)
    .order_by(matches.c.turn)
    .limit(1)
    .scalar_subquery(),
    select(func.max(matches.c.turn))
    .where(_pending, matches.c.sender == bindparam("sender"))
    .scalar_subquery(),
)
_NEXT = (
    select(matches.c.digest, matches.c.entry, entries.c.record)
    .join(entries, entries.c.id == matches.c.entry)
    .where(_pending, matches.c.leased_until <= bindparam("now"))
    .order_by(matches.c.turn, matches.c.entry)
    .limit(1)
)
_LEASE = update(matches).where(matches.c.digest == bindparam("match"))


class Job(NamedTuple):
    digest: str
    entry: int
    record: str


def next_turn(connection: Connection, sender: int) -> int:
    """Nothing joins the round under way, so every round ends and every match's turn comes."""
    under_way, senders_last = connection.execute(_TURNS, {"sender": sender}).one()
    return 1 + max(under_way or 0, senders_last or 0)


def claim(connection: Connection, now: float) -> Job | None:
    """The oldest match of the earliest round that no other verifier holds."""
    row = connection.execute(_NEXT, {"now": now}).first()
    if row is None:
        return None
    connection.execute(_LEASE, {"match": row.digest, "leased_until": now + LEASE_SECONDS})
    return Job(*row)


def release(connection: Connection, job: Job) -> None:
    connection.execute(_LEASE, {"match": job.digest, "leased_until": 0})

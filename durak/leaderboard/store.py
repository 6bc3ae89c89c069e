"""Every change to the entries. The tallies change in the same transaction."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from durak.engine.errors import InputError

from .database import Database
from .schema import PENDING, REFUSED, REMOVED, VERIFIED, entries, tallies
from .submission import Submission

LEASE_SECONDS = 120  # after this, an entry that a dead verifier took goes back in the queue


class Job(NamedTuple):
    id: int
    record: str


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._add = database.insert(entries).on_conflict_do_nothing().returning(entries.c.id)

    def submit(self, new: Submission) -> str:
        """Returns the entry's status. Sending the same match again changes nothing."""
        row = {**new._asdict(), "status": PENDING, "leased_until": 0}
        with self.database.writing() as connection:
            if connection.execute(self._add, row).first():
                return PENDING
            own = (entries.c.player == new.player) & (entries.c.day == new.day)
            old = connection.execute(select(entries).where(own)).first()
        if old is None or old.record != new.record:
            raise InputError("duplicate", f"this player already has another entry for {new.day}")
        if old.status in (REFUSED, REMOVED):
            raise InputError("refused", f"this entry was refused: {old.reason}")
        return str(old.status)

    def claim(self, now: float) -> Job | None:
        """The best pending score that no other verifier holds."""
        waiting = (
            select(entries.c.id, entries.c.record)
            .where(entries.c.status == PENDING, entries.c.leased_until <= now)
            .order_by(entries.c.score.desc(), entries.c.id)
            .limit(1)
            .with_for_update(skip_locked=True)
        )
        with self.database.writing() as connection:
            row = connection.execute(waiting).first()
            if row is None:
                return None
            self._lease(connection, row.id, now + LEASE_SECONDS)
        return Job(*row)

    def release(self, job: Job) -> None:
        with self.database.writing() as connection:
            self._lease(connection, job.id, 0)

    def _lease(self, connection: Connection, entry: int, until: float) -> None:
        connection.execute(update(entries).where(entries.c.id == entry).values(leased_until=until))

    def settle(self, job: Job, fault: str | None) -> None:
        """Only the first verdict on an entry counts."""
        change = (
            update(entries)
            .where(entries.c.id == job.id, entries.c.status == PENDING)
            .values(status=REFUSED if fault else VERIFIED, reason=fault)
            .returning(entries.c.day, entries.c.level, entries.c.score)
        )
        with self.database.writing() as connection:
            row = connection.execute(change).first()
            if row and not fault:
                self._count(connection, row.day, row.level, row.score, 1)

    def _count(self, connection: Connection, day: str, level: str, score: int, more: int) -> None:
        first = self.database.insert(tallies).values(
            day=day, level=level, score=score, players=more
        )
        total = {"players": tallies.c.players + more}
        connection.execute(
            first.on_conflict_do_update(index_elements=tallies.primary_key, set_=total)
        )

    def forget(self, player: str) -> int:
        """Deletes a player's entries, and returns how many there were."""
        change = delete(entries).where(entries.c.player == player).returning(entries)
        with self.database.writing() as connection:
            rows = connection.execute(change).all()
            for row in rows:
                if row.status == VERIFIED:
                    self._count(connection, row.day, row.level, row.score, -1)
        return len(rows)

    def remove_entry(self, entry: int) -> None:
        """The row stays, unranked, so that a retry cannot bring it back."""
        chosen = entries.c.id == entry
        with self.database.writing() as connection:
            row = connection.execute(select(entries).where(chosen).with_for_update()).first()
            if row is None:
                raise InputError("no_entry", f"there is no entry {entry}")
            gone = {"status": REMOVED, "reason": "the host removed it"}
            connection.execute(update(entries).where(chosen).values(gone))
            if row.status == VERIFIED:
                self._count(connection, row.day, row.level, row.score, -1)

    def remove_name(self, name: str) -> int:
        """Blanks a name wherever it is used. The scores stay."""
        with self.database.writing() as connection:
            blank = update(entries).where(entries.c.name == name).values(name="")
            return connection.execute(blank).rowcount

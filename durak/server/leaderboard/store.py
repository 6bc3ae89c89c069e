"""Every change to the entries. Their matches and the tallies change in the same transaction."""

from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from durak.engine.errors import InputError
from durak.server.messages import LostEntries, Status
from durak.server.networks import NO_SENDER
from durak.server.storage.database import Database
from durak.server.storage.schema import (
    PENDING,
    REFUSED,
    REMOVED,
    VERIFIED,
    deletions,
    entries,
    matches,
    removals,
)

from . import queue, ranking
from .days import first_open_day
from .queue import Job
from .submission import Submission

REMOVED_BY_HOST = "the host removed it"

# Built once, since building a statement takes longer than running it.
_OWN_ENTRY = select(entries).filter_by(player=bindparam("player"), day=bindparam("day"))
_MATCH = select(matches).filter_by(digest=bindparam("digest"))
_REMOVAL = select(removals).where(
    removals.c.day == bindparam("day"),
    removals.c.fingerprint.in_([bindparam("of_player"), bindparam("of_match")]),
)
_ADD_ENTRY, _ADD_MATCH = insert(entries).returning(entries.c.id), insert(matches)
_CLEAR_DELETION = delete(deletions).filter_by(player=bindparam("player"))


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _fingerprints(day: str, player: str, digest: str, name: str) -> dict[str, str]:
    """The moves alone would also shut out an honest player who happened to make the same."""
    return {"of_player": _hash(day + player), "of_match": _hash(digest + name)}


def _add(connection: Connection, new: Submission, sender: int) -> tuple[str, str | None]:
    """Returns the status and its reason. A copy of a known match takes that match's verdict."""
    digest = _hash(new.record)
    fingerprints = _fingerprints(new.day, new.player, digest, new.name)
    if connection.execute(_REMOVAL, {"day": new.day, **fingerprints}).first():
        return REMOVED, REMOVED_BY_HOST
    match = connection.execute(_MATCH, {"digest": digest}).first()
    status, reason = (match.status, match.reason) if match else (PENDING, None)
    verdict = {"digest": digest, "status": status, "reason": reason}
    entry = connection.scalar(_ADD_ENTRY, {**new._asdict(), **verdict})
    connection.execute(_CLEAR_DELETION, {"player": new.player})
    if match is None:
        row = {"day": new.day, "level": new.level, "score": new.score, "entry": entry, "players": 1}
        waiting = {"turn": queue.next_turn(connection, sender), "leased_until": 0, "listed": False}
        connection.execute(_ADD_MATCH, {**row, **verdict, **waiting, "sender": sender})
    else:
        joined = update(matches).filter_by(digest=digest).values(players=match.players + 1)
        connection.execute(joined)
        if status == VERIFIED:
            ranking.tally(connection, match, players=1)
        ranking.share(connection, match, sender)
    return status, reason


def _leave(connection: Connection, digest: str) -> None:
    """Takes one player from a match, after their entry was deleted or removed."""
    match = connection.execute(_MATCH, {"digest": digest}).one()
    if match.status == VERIFIED:
        ranking.tally(connection, match, players=-1)
    if match.players > 1:
        others = select(entries.c.id).where(entries.c.digest == digest, entries.c.status != REMOVED)
        earliest = others.order_by(entries.c.id).limit(1).scalar_subquery()
        change = update(matches).filter_by(digest=digest)
        connection.execute(change.values(players=match.players - 1, entry=earliest))
    else:
        connection.execute(delete(matches).filter_by(digest=digest))
        if match.listed:
            ranking.vacate(connection, match)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def submit(self, new: Submission, sender: int = NO_SENDER) -> Status:
        """Returns the entry's status. Sending the same match again changes nothing."""
        with self.database.writing() as connection:
            old = connection.execute(_OWN_ENTRY, {"player": new.player, "day": new.day}).first()
            status, reason = (old.status, old.reason) if old else _add(connection, new, sender)
        if old and old.record != new.record:
            raise InputError("duplicate", f"this player already has another entry for {new.day}")
        if status in (REFUSED, REMOVED):
            raise InputError("refused", f"this entry was refused: {reason}")
        return VERIFIED if status == VERIFIED else PENDING

    def claim(self, now: float) -> Job | None:
        with self.database.writing() as connection:
            return queue.claim(connection, now)

    def release(self, job: Job) -> None:
        with self.database.writing() as connection:
            queue.release(connection, job)

    def settle(self, job: Job, fault: str | None) -> None:
        """Only the first verdict on a match counts. It holds for every entry with those moves."""
        waiting = {"digest": job.digest, "status": PENDING}
        verdict = {"status": REFUSED if fault else VERIFIED, "reason": fault}
        with self.database.writing() as connection:
            connection.execute(update(entries).filter_by(**waiting).values(verdict))
            change = update(matches).filter_by(**waiting).values(verdict).returning(matches)
            match = connection.execute(change).first()
            if match and not fault:
                ranking.add(connection, match)

    def forget(self, player: str) -> int:
        """Deletes a player's entries, and returns how many there were."""
        change = delete(entries).filter_by(player=player).returning(entries)
        with self.database.writing() as connection:
            rows = connection.execute(change).all()
            for row in rows:
                if row.status != REMOVED:
                    _leave(connection, row.digest)
            if rows:  # or any made-up secret could grow the table
                connection.execute(insert(deletions), {"player": player})
        return len(rows)

    def rename(self, player: str, name: str) -> None:
        """What the host has blanked or removed stays as it is."""
        own = entries.c.player == player, entries.c.name != "", entries.c.status != REMOVED
        with self.database.writing() as connection:
            connection.execute(update(entries).where(*own).values(name=name))

    def lost_entries(self, player: str) -> LostEntries:
        theirs = select(entries.c.day).filter_by(player=player).order_by(entries.c.day)
        refused = theirs.where(entries.c.status.in_((REFUSED, REMOVED)))
        with self.database.reading() as connection:
            deleted = connection.scalar(select(deletions).filter_by(player=player))
            return {"deleted": bool(deleted), "refused": list(connection.scalars(refused))}

    def remove_entry(self, entry: int, *, copies: bool = False) -> int:
        """With `copies`, every entry that has the same moves goes too. Returns how many."""
        digest = select(entries.c.digest).filter_by(id=entry).correlate(None).scalar_subquery()
        count = self._remove(entries.c.digest == digest if copies else entries.c.id == entry)
        if not count:
            raise InputError("no_entry", f"there is no entry {entry}")
        return count

    def remove_entries(self, name: str) -> int:
        return self._remove(entries.c.name == name)

    def _remove(self, chosen: ColumnElement[bool]) -> int:
        """The entries stay, unranked, so that their players can be told why."""
        gone = update(entries).values(status=REMOVED, reason=REMOVED_BY_HOST)
        remember = self.database.insert(removals).on_conflict_do_nothing()
        with self.database.writing() as connection:
            rows = connection.execute(select(entries).where(chosen)).all()
            # Latest first, so that a shared row seldom has to look for a new earliest entry.
            for row in sorted(rows, key=lambda row: -row.id):
                if row.status != REMOVED:
                    connection.execute(gone.filter_by(id=row.id))
                    _leave(connection, row.digest)
                for value in _fingerprints(row.day, row.player, row.digest, row.name).values():
                    connection.execute(remember, {"day": row.day, "fingerprint": value})
        return len(rows)

    def remove_name(self, name: str) -> int:
        """Blanks a name wherever it is used. The scores stay."""
        with self.database.writing() as connection:
            blank = update(entries).where(entries.c.name == name).values(name="")
            return connection.execute(blank).rowcount

    def tidy(self, now: float) -> None:
        """Erases what only an open day needs: who sent a match, and what the host removed."""
        day = first_open_day(now)
        # While any of a sender's matches wait, its rows still count towards its limit.
        waiting = select(matches.c.sender).where(matches.c.status == PENDING, matches.c.day < day)
        done = matches.c.sender.not_in(waiting.correlate(None))
        settled = matches.c.day < day, matches.c.sender != NO_SENDER, done
        with self.database.writing() as connection:
            connection.execute(update(matches).where(*settled).values(sender=NO_SENDER))
            connection.execute(delete(removals).where(removals.c.day < day))

"""Tables in the database. A change is stored only over the version that it was made from."""

import secrets
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from durak.engine.errors import InputError
from durak.server.storage.database import Database
from durak.server.storage.schema import seats, tables

from .history import History
from .table import Round

CHANNEL = "durak_tables"
MAX_TABLES = 200  # that one player sits at
VISITOR = "visitor"  # has a row among the seats while someone without one has the link open
_AT_ONCE = 500
_MOST_NOTIFIED = 7_900  # PostgreSQL takes 8,000 bytes

# Built once, since building a statement takes longer than running it.
_READ = select(tables.c.version, tables.c.state).filter_by(id=bindparam("name"))
_REPLACE = update(tables).where(
    tables.c.id == bindparam("name"), tables.c.version == bindparam("old")
)
_OWN_SEAT = seats.c.table_id == bindparam("name"), seats.c.player == bindparam("who")
_SEEN = update(seats).where(*_OWN_SEAT)


class Change(NamedTuple):
    table: str
    version: int  # 1 for a new table
    state: str
    now: float
    due: float | None  # when the server is to move
    came: Collection[str] = ()
    left: Collection[str] = ()
    finished: Sequence[Round] = ()


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database, self.history = database, History(database)
        self.instance = secrets.token_hex(4)

    def read(self, table: str) -> tuple[int, str] | None:
        with self.database.reading() as connection:
            row = connection.execute(_READ, {"name": table}).first()
        return (row.version, row.state) if row else None

    def _write(self, connection: Connection, change: Change) -> bool | InputError:
        for player in {*change.came} - {VISITOR}:
            count = connection.scalar(select(func.count()).where(seats.c.player == player))
            if (count or 0) >= MAX_TABLES:
                return InputError("too_many", f"the limit is {MAX_TABLES} tables for one player")
        name = change.table
        row = {
            "version": change.version,
            "state": change.state,
            "due": change.due,
            "updated": change.now,
        }
        if change.version == 1:
            connection.execute(insert(tables), {"id": name, **row})
        elif not connection.execute(
            _REPLACE, {"name": name, "old": change.version - 1, **row}
        ).rowcount:
            return False
        for player in change.came:
            connection.execute(
                insert(seats), {"table_id": name, "player": player, "seen": change.now}
            )
        for player in change.left:
            connection.execute(delete(seats).where(*_OWN_SEAT), {"name": name, "who": player})
        for finished in change.finished:
            self.history.add(connection, name, finished, change.now)
        return True

    def _news_of(self, change: Change) -> str:
        """With the new state if it fits, which saves every other instance a read."""
        state = change.state if len(change.state) < _MOST_NOTIFIED else ""
        return f"{self.instance} {change.table} {change.version} {state}"

    def write(self, changes: Sequence[Change]) -> list[bool | InputError]:
        """In one transaction, and in one order, so that two instances cannot block each other."""
        counts_seats = any(one.came for one in changes)
        with self.database.writing(alone=counts_seats) as connection:
            done = {
                one.table: self._write(connection, one)
                for one in sorted(changes, key=lambda one: one.table)
            }
            news = (self._news_of(one) for one in changes if done[one.table] is True)
            self.database.notify(connection, CHANNEL, *news)
        return [done[one.table] for one in changes]

    def note_seen(self, seen: dict[tuple[str, str], float]) -> None:
        rows = [{"name": name, "who": who, "seen": seen[name, who]} for name, who in sorted(seen)]
        with self.database.writing(alone=False) as connection:
            connection.execute(_SEEN, rows)

    def attendance(
        self, names: Collection[str], since: float, until: float
    ) -> dict[str, tuple[int, set[str]]]:
        """Each table's version, and its players who were not last seen between these times."""
        found: dict[str, tuple[int, set[str]]] = {}
        rest = iter(names)
        query = select(tables.c.id, tables.c.version, seats.c.player).outerjoin(
            seats, (seats.c.table_id == tables.c.id) & ~seats.c.seen.between(since, until)
        )
        with self.database.reading() as connection:
            while batch := list(islice(rest, _AT_ONCE)):
                for name, version, player in connection.execute(
                    query.where(tables.c.id.in_(batch))
                ):
                    found.setdefault(name, (version, set()))[1].update([player] if player else [])
        return found

    def overdue(self, since: float, until: float) -> list[tuple[str, int]]:
        """With their versions. A duty due after `until` was planned before the clock went back."""
        query = select(tables.c.id, tables.c.version).where(
            (tables.c.due < since) | (tables.c.due > until)
        )
        with self.database.reading() as connection:
            return [(name, version) for name, version in connection.execute(query)]

    def tables_of(self, player: str) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(select(seats.c.table_id).filter_by(player=player)))

    def remove(self, name: str, version: int) -> None:
        with self.database.writing(alone=False) as connection:
            if connection.execute(delete(tables).filter_by(id=name, version=version)).rowcount:
                connection.execute(delete(seats).filter_by(table_id=name))

    def idle(self, since: float) -> list[str]:
        """Some of the tables that have had neither a change nor a visit since then."""
        visited = select(seats).where(seats.c.table_id == tables.c.id, seats.c.seen >= since)
        query = select(tables.c.id).where(tables.c.updated < since, ~visited.exists())
        with self.database.reading() as connection:
            return list(connection.scalars(query.limit(_AT_ONCE)))

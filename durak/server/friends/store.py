"""Tables in the database. A change is stored only over the version that it was made from."""

import json
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from durak.engine.errors import InputError
from durak.server.storage.database import Database
from durak.server.storage.schema import seats, tables

CHANNEL = "durak_tables"
MAX_TABLES = 200  # that one player sits at
_AT_ONCE = 500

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
    state: object
    now: float
    due: float | None  # when the server is to move
    came: Collection[str] = ()
    left: Collection[str] = ()


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def read(self, table: str) -> tuple[int, str] | None:
        with self.database.reading() as connection:
            row = connection.execute(_READ, {"name": table}).first()
        return (row.version, row.state) if row else None

    def check_room_for(self, player: str) -> None:
        with self.database.reading() as connection:
            count = connection.scalar(select(func.count()).where(seats.c.player == player))
        if (count or 0) >= MAX_TABLES:
            raise InputError("too_many", f"the limit is {MAX_TABLES} tables for one player")

    def _write(self, connection: Connection, change: Change) -> bool:
        name, state = change.table, json.dumps(change.state)
        row = {"version": change.version, "state": state, "due": change.due, "updated": change.now}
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
        self.database.notify(connection, CHANNEL, f"{name} {change.version}")
        return True

    def write(self, changes: Sequence[Change]) -> list[bool]:
        """In one transaction, and in one order, so that two instances cannot block each other."""
        with self.database.writing(alone=False) as connection:
            done = {
                one.table: self._write(connection, one)
                for one in sorted(changes, key=lambda one: one.table)
            }
        return [done[one.table] for one in changes]

    def note_seen(self, seen: dict[tuple[str, str], float]) -> None:
        rows = [{"name": name, "who": who, "seen": seen[name, who]} for name, who in sorted(seen)]
        with self.database.writing(alone=False) as connection:
            connection.execute(_SEEN, rows)

    def attendance(self, names: Collection[str], since: float) -> dict[str, tuple[int, set[str]]]:
        """Each table's version, and its players who were last seen before `since`."""
        found: dict[str, tuple[int, set[str]]] = {}
        rest = iter(names)
        query = select(tables.c.id, tables.c.version, seats.c.player).outerjoin(
            seats, (seats.c.table_id == tables.c.id) & (seats.c.seen < since)
        )
        with self.database.reading() as connection:
            while batch := list(islice(rest, _AT_ONCE)):
                for name, version, player in connection.execute(
                    query.where(tables.c.id.in_(batch))
                ):
                    found.setdefault(name, (version, set()))[1].update([player] if player else [])
        return found

    def overdue(self, before: float) -> list[str]:
        query = select(tables.c.id).where(tables.c.due < before).order_by(tables.c.due)
        with self.database.reading() as connection:
            return list(connection.scalars(query.limit(_AT_ONCE)))

    def tables_of(self, player: str) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(select(seats.c.table_id).filter_by(player=player)))

    def _remove(self, *conditions: ColumnElement[bool]) -> None:
        with self.database.writing(alone=False) as connection:
            gone = connection.scalars(
                delete(tables).where(*conditions).returning(tables.c.id)
            ).all()
            connection.execute(delete(seats).where(seats.c.table_id.in_(gone)))

    def remove(self, name: str, version: int) -> None:
        self._remove(tables.c.id == name, tables.c.version == version)

    def expire(self, before: float) -> list[str]:
        """A few at a time, so that no move waits long."""
        idle = select(tables.c.id).where(tables.c.updated < before).limit(_AT_ONCE)
        with self.database.reading() as connection:
            names = list(connection.scalars(idle))
        if names:
            self._remove(tables.c.id.in_(names), tables.c.updated < before)
        return names

"""Taking a name out of circles and tables, for `durak scores remove-name`."""

import json
import time

from sqlalchemy import select, update

from durak.server.storage.database import Database
from durak.server.storage.schema import members, rounds, tables

from . import seats
from .people import REMOVED_NAME
from .store import Change, TableStore
from .stored import table_from_text, table_to_text


def _remove_at_table(store: TableStore, table_id: str, name: str) -> int:
    """It is done again if a running server changes the table meanwhile."""
    while (row := store.read(table_id)) and (table := table_from_text(row[1])):
        now = time.time()
        named = {one.player for one in table.people + table.players if one and one.name == name}
        for player in named:
            seats.rename(table, player, REMOVED_NAME)
        due = now if table.duty else None
        change = Change(
            table_id, row[0] + 1, table_to_text(table), now, due, (), (), table.finished
        )
        if not named or store.write([change]) == [True]:
            return len(named)
    return 0


def remove_name(database: Database, name: str) -> int:
    """Returns how many members and seats had it."""
    mention = tables.c.state.contains(json.dumps(name), autoescape=True)
    with database.reading() as connection:
        found = list(connection.scalars(select(tables.c.id).where(mention)))
    count = sum(_remove_at_table(TableStore(database), table, name) for table in found)
    with database.writing() as connection:
        for kept in (members, rounds):
            blank = update(kept).filter_by(name=name).values(name=REMOVED_NAME)
            count += connection.execute(blank).rowcount
    return count

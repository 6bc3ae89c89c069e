"""A copy of the whole database, for the host."""

import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData, insert, select, text

from durak.engine.errors import InputError
from durak.server.storage import revisions
from durak.server.storage.database import Database
from durak.server.storage.schema import entries

_LAST_ID = {
    "sqlite": "SELECT seq FROM sqlite_sequence WHERE name = 'entries'",
    "postgresql": "SELECT last_value FROM entries_id_seq WHERE is_called",
}


def _copy_last_id(reader: Connection, writer: Connection) -> None:
    """The newest entries may have been deleted, and their ids must not pass to other players."""
    last = reader.scalar(text(_LAST_ID[reader.dialect.name])) or 0
    writer.execute(text("INSERT INTO sqlite_sequence VALUES ('entries', :last)"), {"last": last})


def back_up(source: Database, target: Path) -> int:
    """Writes a SQLite file, at the source's revision, and returns its number of entries."""
    if target.exists():
        raise InputError("exists", f"{target} already exists")
    if not target.parent.is_dir():
        raise InputError("no_folder", f"there is no folder {target.parent}")
    count = 0
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch, "backup.sqlite")
        with closing(Database(str(partial), upgrade=False)) as copy:
            with source.reading() as reader, copy.writing() as writer:
                revisions.upgrade(writer, revisions.current(reader))
                _copy_last_id(reader, writer)
                tables = MetaData()
                tables.reflect(writer, only=lambda name, _: name != "alembic_version")
                for table in tables.sorted_tables:
                    rows = reader.execute(select(table).execution_options(yield_per=1000))
                    for batch in rows.mappings().partitions():
                        writer.execute(insert(table), [dict(row) for row in batch])
                        count += len(batch) * (table.name == entries.name)
            copy.checkpoint()
        partial.replace(target)
    return count

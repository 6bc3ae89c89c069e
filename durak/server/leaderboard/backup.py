"""A copy of the whole database, for the host."""

import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, insert, select

from durak.engine.errors import InputError
from durak.server.storage import revisions
from durak.server.storage.database import Database
from durak.server.storage.schema import entries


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

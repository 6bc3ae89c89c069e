"""Copies for the host: a backup of everything, and the boards as static files."""

import json
import tempfile
from datetime import date
from pathlib import Path

from sqlalchemy import func, insert, select

from durak.engine.errors import InputError
from durak.engine.jsontext import Json
from durak.engine.match import LEVELS

from . import boards
from .database import Database
from .days import today
from .schema import entries, metadata


def back_up(source: Database, target: Path) -> int:
    """Writes a SQLite file, whatever the source, and returns its number of entries."""
    if target.exists():
        raise InputError("exists", f"{target} already exists")
    count = 0
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch, "backup.sqlite")
        copy = Database(str(partial))
        with source.reading() as reader, copy.writing() as writer:
            for table in metadata.sorted_tables:
                rows = reader.execute(select(table).execution_options(yield_per=1000)).mappings()
                for batch in rows.partitions():
                    writer.execute(insert(table), [dict(row) for row in batch])
                    count += len(batch) * (table is entries)
        copy.close()
        partial.replace(target)
    return count


def _write(path: Path, data: Json | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(data), encoding="utf-8")
    partial.replace(path)


def export(database: Database, folder: Path, now: float) -> int:
    """Writes boards and replays at the paths that the routes have. Returns the number of days."""
    with database.reading() as connection:
        first = connection.scalar(select(func.min(entries.c.day)))
    # Days with no entries get their empty boards too, and so does tomorrow.
    start, end = (date.fromisoformat(day).toordinal() for day in (first or today(now), today(now)))
    days = [date.fromordinal(day).isoformat() for day in range(start, end + 2)]
    replays = set()
    for day in days:
        for level in LEVELS:
            board = boards.board(database, day, level, now)
            _write(folder / f"api/boards/{day}/{level}.json", board)
            for row in board["entries"] if board["closed"] else ():
                path = folder / f"api/replays/{day}/{level}/{row['id']}.json"
                _write(path, boards.replay_of(database, day, level, row["id"], now))
                replays.add(path)
    # What was removed or deleted since an earlier export must go from the copy too.
    for path in set(folder.glob("api/replays/*/*/*.json")) - replays:
        path.unlink()
    for path in folder.glob("api/boards/*/*.json"):
        if path.parent.name not in days:
            path.unlink()
    return len(days)

"""Copies for the host: a backup of everything, and the boards as static files."""

import json
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from sqlalchemy import MetaData, func, insert, select

from durak.bots.versions import LEVELS
from durak.engine.errors import InputError
from durak.formats.jsontext import Json
from durak.match.daily import is_date

from . import boards, revisions
from .database import Database
from .days import today
from .schema import entries, matches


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


def _holds(path: Path, data: Json) -> bool:
    return path.is_file() and path.read_bytes() == json.dumps(data).encode()


def _write(path: Path, data: Json) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(data), encoding="utf-8")
    partial.replace(path)


def _export_board(database: Database, folder: Path, day: str, level: str, now: float) -> int:
    board = boards.board(database, day, level, now)
    path, replays = folder / f"api/boards/{day}/{level}.json", folder / f"api/replays/{day}/{level}"
    wanted = {f"{row['id']}.json": row["id"] for row in board["entries"] if board["closed"]}
    present, same = {file.name for file in replays.glob("*.json")}, _holds(path, board)
    # An entry's record never changes, so an unchanged board needs only its missing replays.
    doubtful = [entry for name, entry in wanted.items() if not (same and name in present)]
    records = boards.records_of(database, doubtful) if doubtful else {}
    files = {replays / f"{entry}.json": record for entry, record in records.items()}
    changed = {file: data for file, data in files.items() if not _holds(file, data)}
    if not same:
        changed[path] = board  # last, so that it never names a replay that is not yet there
    for file, data in changed.items():
        _write(file, data)
    # What was removed or deleted since an earlier export must go from the copy too.
    stale = present - wanted.keys()
    for name in stale:
        (replays / name).unlink()
    return len(changed) + len(stale)


def export(database: Database, folder: Path, now: float) -> int:
    """Puts boards and replays at the routes' paths. Returns the number of files that changed."""
    with database.reading() as connection:
        first = connection.scalar(select(func.min(matches.c.day))) or today(now)
    # Days with no entries get their empty boards too, and so does tomorrow.
    start, end = (date.fromisoformat(day).toordinal() for day in (first, today(now)))
    days = {date.fromordinal(day).isoformat() for day in range(min(start, end), end + 2)}
    # A day that was exported before may have lost all its entries since.
    days |= {path.name for path in folder.glob("api/*/*") if is_date(path.name)}
    places = ((day, level) for day in sorted(days) for level in LEVELS)
    return sum(_export_board(database, folder, day, level, now) for day, level in places)

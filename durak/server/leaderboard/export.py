"""The boards, and the replays of closed days, as static files."""

import json
from datetime import date
from pathlib import Path

from sqlalchemy import func, select

from durak.bots.versions import LEVELS
from durak.match.daily import is_date
from durak.server.storage.database import Database
from durak.server.storage.schema import matches

from . import boards
from .days import latest_day, today


def _holds(path: Path, data: object) -> bool:
    return path.is_file() and path.read_bytes() == json.dumps(data).encode()


def _write(path: Path, data: object) -> None:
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
    to_compare = [entry for name, entry in wanted.items() if not (same and name in present)]
    records = boards.records_of(database, to_compare) if to_compare else {}
    files = {replays / f"{entry}.json": record for entry, record in records.items()}
    changed: dict[Path, object] = {
        file: data for file, data in files.items() if not _holds(file, data)
    }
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
    # Days with no entries get their empty boards too, and so does the next to begin.
    start, end = (date.fromisoformat(day).toordinal() for day in (first, latest_day(now)))
    days = {date.fromordinal(day).isoformat() for day in range(min(start, end), end + 2)}
    # A day that was exported before may have lost all its entries since.
    days |= {path.name for path in folder.glob("api/*/*") if is_date(path.name)}
    places = ((day, level) for day in sorted(days) for level in LEVELS)
    return sum(_export_board(database, folder, day, level, now) for day, level in places)

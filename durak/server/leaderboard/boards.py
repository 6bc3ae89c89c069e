"""Reading boards, a player's standing and replays."""

import json
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select, true

from durak.bots.versions import version_on
from durak.formats.records import GameRecord
from durak.server.messages import Board, Standing
from durak.server.storage.database import Database
from durak.server.storage.schema import REFUSED, REMOVED, VERIFIED, entries, matches, tallies

from .days import is_closed

TOP = 100


class _Tally(NamedTuple):
    score: int
    players: int
    listed: int


def _tallies(connection: Connection, day: str, level: str) -> list[_Tally]:
    query = (
        select(tallies.c.score, tallies.c.players, tallies.c.listed)
        .where(tallies.c.day == day, tallies.c.level == level, tallies.c.players > 0)
        .order_by(tallies.c.score)
    )
    return [_Tally(*row) for row in connection.execute(query)]


def _rank(counts: list[_Tally], score: int) -> int:
    """Rows are counted, not players, so that copies push nobody down."""
    return 1 + sum(tally.listed for tally in counts if tally.score > score)


def board(database: Database, day: str, level: str, now: float) -> Board:
    top = (
        select(entries.c.id, entries.c.name, matches.c.score, matches.c.players)
        .join_from(matches, entries, entries.c.id == matches.c.entry)
        .where(matches.c.day == day, matches.c.level == level, matches.c.listed == true())
        .order_by(matches.c.score.desc(), matches.c.entry)
        .limit(TOP)
    )
    with database.reading() as connection:
        best, counts = connection.execute(top).all(), _tallies(connection, day, level)
    ranks = {score: _rank(counts, score) for score in {row.score for row in best}}
    return {
        "format": 1,
        "date": day,
        "level": level,
        "opponent": version_on(day),
        "closed": is_closed(day, now),
        "players": sum(tally.players for tally in counts),
        "histogram": [
            {"score": score, "players": players, "rows": rows} for score, players, rows in counts
        ],
        "entries": [
            {"rank": ranks[score], "name": name, "score": score, "id": entry, "count": players}
            for entry, name, score, players in best
        ],
    }


def standing(database: Database, player: str, day: str) -> Standing | None:
    own = (
        select(entries, matches.c.entry, matches.c.listed)
        .outerjoin(matches, matches.c.digest == entries.c.digest)
        .where(entries.c.player == player, entries.c.day == day)
    )
    with database.reading() as connection:
        row = connection.execute(own).first()
        if row is None:
            return None
        counts = _tallies(connection, day, row.level)
    found: Standing = {
        "id": row.id,
        "name": row.name,
        "level": row.level,
        "score": row.score,
        "row": None,
        "status": row.status,
    }
    if row.status in (REFUSED, REMOVED):
        return {**found, "status": REFUSED, "reason": row.reason}
    if row.status != VERIFIED:
        return found
    rank, rows = _rank(counts, row.score), sum(tally.listed for tally in counts) + (not row.listed)
    return {
        **found,
        "row": row.entry,
        "rank": rank,
        "players": sum(tally.players for tally in counts),
        "rows": rows,
        "percentile": 100 * (rows - rank + 1) // rows,  # the share that scored this much or less
    }


def records_of(database: Database, ids: Collection[int]) -> dict[int, GameRecord]:
    query = select(entries.c.id, entries.c.record).where(entries.c.id.in_(ids))
    with database.reading() as connection:
        return {entry: json.loads(record) for entry, record in connection.execute(query)}


def replay_of(
    database: Database, day: str, level: str, entry: int, now: float
) -> GameRecord | None:
    """A top entry's record, once its day has closed."""
    shown = board(database, day, level, now)
    if not shown["closed"] or all(row["id"] != entry for row in shown["entries"]):
        return None
    return records_of(database, [entry]).get(entry)

"""Reading boards, a player's standing and replays."""

import json

from sqlalchemy import Connection, select

from durak.ai.versions import version_on
from durak.engine.jsontext import Json

from .database import Database
from .days import is_closed
from .schema import REFUSED, REMOVED, VERIFIED, entries, tallies

TOP = 100


def _histogram(connection: Connection, day: str, level: str) -> dict[int, int]:
    query = (
        select(tallies.c.score, tallies.c.players)
        .where(tallies.c.day == day, tallies.c.level == level, tallies.c.players > 0)
        .order_by(tallies.c.score)
    )
    return {row.score: row.players for row in connection.execute(query)}


def _rank(histogram: dict[int, int], score: int) -> int:
    return 1 + sum(players for other, players in histogram.items() if other > score)


def board(database: Database, day: str, level: str, now: float) -> Json:
    top = (
        select(entries.c.id, entries.c.name, entries.c.score)
        .where(entries.c.day == day, entries.c.level == level, entries.c.status == VERIFIED)
        .order_by(entries.c.score.desc(), entries.c.id)
        .limit(TOP)
    )
    with database.reading() as connection:
        rows, histogram = connection.execute(top).all(), _histogram(connection, day, level)
    ranks = {score: _rank(histogram, score) for score in {row.score for row in rows}}
    return {
        "format": 1,
        "date": day,
        "level": level,
        "opponent": version_on(day),
        "closed": is_closed(day, now),
        "players": sum(histogram.values()),
        "histogram": [{"score": score, "players": players} for score, players in histogram.items()],
        "entries": [
            {"rank": ranks[score], "name": name, "score": score, "id": entry}
            for entry, name, score in rows
        ],
    }


def standing(database: Database, player: str, day: str) -> Json | None:
    own = select(entries).where(entries.c.player == player, entries.c.day == day)
    with database.reading() as connection:
        row = connection.execute(own).first()
        if row is None:
            return None
        histogram = _histogram(connection, day, row.level)
    found = {"id": row.id, "level": row.level, "score": row.score, "status": row.status}
    if row.status in (REFUSED, REMOVED):
        return {**found, "status": REFUSED, "reason": row.reason}
    if row.status != VERIFIED:
        return found
    rank, players = _rank(histogram, row.score), sum(histogram.values())
    percentile = 100 * (players - rank + 1) // players  # the share that scored this much or less
    return {**found, "rank": rank, "players": players, "percentile": percentile}


def replay_of(database: Database, day: str, level: str, entry: int, now: float) -> Json | None:
    """A top entry's record, once its day has closed."""
    shown = board(database, day, level, now)
    if not shown["closed"] or all(row["id"] != entry for row in shown["entries"]):
        return None
    with database.reading() as connection:
        record = connection.scalar(select(entries.c.record).where(entries.c.id == entry))
    return json.loads(record) if record else None

"""Which verified matches are rows of a board, and the tallies that ranks are read from."""

from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, insert, select, update

from .networks import NO_SENDER
from .schema import VERIFIED, matches, tallies

ROWS_PER_SENDER = 40  # a whole class, and well under half of a board

MatchRow: TypeAlias = Row[*tuple[Any, ...]]


def tally(connection: Connection, match: MatchRow, *, players: int = 0, listed: int = 0) -> None:
    place = {"day": match.day, "level": match.level, "score": match.score}
    totals = {"players": tallies.c.players + players, "listed": tallies.c.listed + listed}
    if not connection.execute(update(tallies).filter_by(**place).values(totals)).rowcount:
        connection.execute(insert(tallies), {**place, "players": players, "listed": listed})


def _set_listed(connection: Connection, match: MatchRow, listed: bool) -> None:
    connection.execute(update(matches).filter_by(digest=match.digest).values(listed=listed))
    tally(connection, match, listed=1 if listed else -1)


def _senders_best(connection: Connection, match: MatchRow, *, listed: bool) -> list[MatchRow]:
    """Of the same sender's matches on the same board, the listed ones or the best other."""
    query = (
        select(matches)
        .filter_by(day=match.day, level=match.level, sender=match.sender)
        .filter_by(status=VERIFIED, listed=listed)
        .order_by(matches.c.score.desc(), matches.c.entry)
    )
    return list(connection.execute(query if listed else query.limit(1)))


def add(connection: Connection, match: MatchRow) -> None:
    """Counts a match that was just verified. At its limit, a sender keeps its best rows."""
    tally(connection, match, players=match.players)
    held = [] if match.sender == NO_SENDER else _senders_best(connection, match, listed=True)
    if len(held) >= ROWS_PER_SENDER:
        if match.score <= held[-1].score:
            return
        _set_listed(connection, held[-1], False)
    _set_listed(connection, match, True)


def vacate(connection: Connection, match: MatchRow) -> None:
    """Passes the row of a listed match that is gone to its sender's next best."""
    tally(connection, match, listed=-1)
    if match.sender != NO_SENDER:
        for successor in _senders_best(connection, match, listed=False):
            _set_listed(connection, successor, True)
